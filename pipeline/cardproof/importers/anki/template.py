"""One side of a card template: its own words, and the fields that it shows between them."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from html import escape, unescape
from typing import NamedTuple

from cardproof.importers.anki.look import MARK, FieldLook

_TAG = re.compile(r"\{\{([^{}]*)\}\}")
_UNSHOWN = re.compile(r"<script\b.*?(?:</script>|\Z)|<!--.*?(?:-->|\Z)", re.S | re.I)
_FILE = re.compile(r"""<img\b[^<>]*\bsrc=["']?\{\{([^{}]+)\}\}[^<>]*>|\[sound:\{\{([^{}]+)\}\}\]""")
_SPOKEN = re.compile(r"\[anki:tts lang=(\w+)[^\[\]]*\]([^\[\]]*)\[/anki:tts\]")
_READING = re.compile(
    r" ?(\{\{c\d+::[^{}\[\]]++\}\}|[^ >\[\]{}:]{1,100}?)\[(?!sound:|/?\$|/?latex\])([^\[\]\n]++)\]"
)
_READING_AS = {"furigana": r"<ruby>\1<rt>\2</rt></ruby>", "kanji": r"\1", "kana": r"\2"}
_ONLY_SIMPLE = re.compile(r"(?>[^<]|<br ?/?>|<hr id=[\"']?answer[\"']?>)*+")


class FieldTag(NamedTuple):
    """A tag such as `{{furigana:Word}}`."""

    name: str
    filters: tuple[str, ...]
    look: FieldLook = FieldLook()

    @property
    def voice(self) -> str:
        """The language in which it is spoken, as `fr-FR`."""
        options = next((one.split() for one in self.filters if one.startswith("tts ")), ["", ""])
        return options[1].replace("_", "-")

    @property
    def is_shown(self) -> bool:
        return not (self.voice or {"type", "hint"} & set(self.filters))

    def filled(self, values: Mapping[str, str]) -> str:
        text = values.get(self.name, "")
        for name in reversed(self.filters):
            if name in _READING_AS:
                text = _READING.sub(_READING_AS[name], text.replace("&nbsp;", " "))
            elif name == "text":
                text = escape(unescape(re.sub(r"<[^<>]*>", "", text)), quote=False)
            elif name == "file" and text:
                text = f'<img src="{escape(unescape(text))}">'
        return text


class TemplateSide(NamedTuple):
    pieces: tuple[str | FieldTag, ...]
    """HTML and slots in turn, without what the style hides."""
    slots: tuple[FieldTag, ...]

    def shown(self, values: Collection[str]) -> list[FieldTag]:
        return [slot for slot in self.slots if slot.name in values and slot.is_shown]

    def through(self, name: str) -> list[str]:
        return [slot.name for slot in self.slots if name in slot.filters]

    def filled(self, values: Mapping[str, str]) -> str:
        return "".join(
            piece if isinstance(piece, str) else piece.filled(values) * piece.is_shown
            for piece in self.pieces
        ).strip()


def face_of(template: str, css: str, filled: Collection[str]) -> TemplateSide:
    """For a note that has these fields filled."""
    return _face(template, css, frozenset(name for name in tested(template) if name in filled))


@lru_cache(maxsize=1024)
def tested(template: str) -> frozenset[str]:
    tags = map(str.strip, _split(template)[1::2])
    return frozenset(tag[1:].strip() for tag in tags if tag.startswith(("#", "^")))


@lru_cache(maxsize=1024)
def _split(template: str) -> list[str]:
    template = _UNSHOWN.sub("", template)
    if "{{=<% %>=}}" in template:
        template = template.replace("{{=<% %>=}}", "").replace("<%", "{{").replace("%>", "}}")
    template = _FILE.sub(lambda found: f"{{{{file:{found[1] or found[2]}}}}}", template)
    template = _SPOKEN.sub(
        lambda found: "".join(f"{{{{tts {found[1]}:{tag}}}}}" for tag in _TAG.findall(found[2])),
        template,
    )
    return _TAG.split(template)


@lru_cache(maxsize=4096)
def _face(template: str, css: str, filled: frozenset[str]) -> TemplateSide:
    html, slots = _marked(template, filled)
    if _ONLY_SIMPLE.fullmatch(html) and not any("furigana" in slot.filters for slot in slots):
        rule = html.find("<hr")
        looks = {one[0]: FieldLook(is_below=0 <= rule < one.start()) for one in MARK.finditer(html)}
    else:
        from cardproof.importers.anki.style import styled

        html, looks = styled(html, css)
    pieces: list[str | FieldTag] = []
    parts = MARK.split(re.sub(r"</?ruby>|<rt>cardproof\d+reading</rt>|<rt></rt>", "", html))
    for words, number in zip(parts[::3], parts[1::3], strict=False):
        pieces.append(words)
        if int(number) < len(slots):
            pieces.append(_as_seen(slots[int(number)], number, looks))
    seen = [piece for piece in pieces if isinstance(piece, FieldTag) and piece.look.size]
    # What is spoken is heard though its place is hidden.
    return TemplateSide((*pieces, parts[-1]), (*seen, *(slot for slot in slots if slot.voice)))


def _marked(template: str, filled: frozenset[str]) -> tuple[str, list[FieldTag]]:
    html: list[str] = []
    slots: list[FieldTag] = []
    shown = [True]
    for index, piece in enumerate(_split(template)):
        tag = piece.strip()
        if index % 2 == 0:
            html.append(piece * shown[-1])
        elif tag.startswith(("#", "^")):
            shown.append(shown[-1] and (tag[1:].strip() in filled) == (tag[0] == "#"))
        elif tag.startswith("/"):
            del shown[max(1, len(shown) - 1) :]
        elif shown[-1]:
            *filters, name = map(str.strip, tag.split(":"))
            mark = f"cardproof{len(slots)}"
            ruby = f"<ruby>{mark}slot<rt>{mark}reading</rt></ruby>"
            html.append(ruby if "furigana" in filters else f"{mark}slot")
            slots.append(FieldTag(name, tuple(filters)))
    return "".join(html), slots


def _as_seen(slot: FieldTag, number: str, looks: dict[str, FieldLook]) -> FieldTag:
    """One within a tag, as in a link's address, has no size."""
    look, filters = looks.get(f"cardproof{number}slot", FieldLook(size=0)), slot.filters
    if f"cardproof{number}reading" not in looks:
        filters = tuple("kanji" if name == "furigana" else name for name in filters)
    return FieldTag(slot.name, (*["hint"] * look.is_folded, *filters), look)
