"""The layout `obsidian-to-anki`: notes between `START` and `END`, or tagged `#flashcard`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardproof.diagnostics import counted
from cardproof.importers.apps.inline import outside_code, plain_markdown, with_gaps
from cardproof.importers.document import ParsedText, TextLine, paragraphs, text_of
from cardproof.importers.draft import Notes, split_tags
from cardproof.importers.ledger import Ledger
from cardproof.importers.recognise import GAP
from cardproof.importers.samples import excerpt
from cardproof.importers.source import Source
from cardproof.importers.tables.names import names_answer, names_aside

_INLINE = re.compile(r"STARTI *\[([^\[\]]*+)\]((?>(?!STARTI|ENDI).)*+)ENDI")
_STOCK = ("Front", "Back", "Text", "Back Extra", "Extra", "Add Reverse", "Tags")
_INLINE_FIELD = re.compile(rf"(?<!Back) (?=(?:{'|'.join(_STOCK)}):)")
_FIELD = re.compile(r"([^\W\d][\w -]{0,30}):(?!//)(.*)")
_SETTING = re.compile(r"(TARGET DECK|FILE TAGS)(?:: *(.*))?")
_FROZEN = re.compile(r"FROZEN - (.*):")
_ID = re.compile(r"(?:<!--)?ID: \d+(?:-->)?|DELETE")
_CURLY = re.compile(r"(?<!\{)\{(?:c?(?P<number>\d{1,3})[:|])?(?P<hidden>[^{}]++)\}")
_HIGHLIGHT = re.compile(r"==(?:c(?P<number>\d{1,3})::)?(?P<hidden>(?>(?!==).)++)==")
_TAGGED = re.compile(r" #(?:flashcard|card)(?P<reverse>[-/]reverse)?(?P<tags>(?> #\S++)*+)$")


class _Note(NamedTuple):
    lines: list[TextLine]
    type: str
    body: list[TextLine]


def evidence(source: Source) -> str:
    text = source.text
    notes = list(_notes(source.document)) if "START" in text else []
    # In a code block, a note is only an example unless the plugin has given it an id.
    if found := sum(not one.lines[0].fenced or "ID: " in text_of(one.lines) for one in notes):
        return f"{counted(found, 'note')} between START and END"
    if ("#flashcard" in text or "#card" in text) and (found := len(list(_tagged(source.document)))):
        return f"{counted(found, 'question')} tagged as a card"
    return ""


def read(source: Source) -> Notes:
    ledger = Ledger(source)
    _read_settings(ledger)
    notes = list(_notes(ledger.document))
    names = _field_names(notes)
    frozen = {note.type: note for note in _frozen(ledger.document)}
    for note in notes:
        fields = _fields(note.body, names[note.type])
        if shared := frozen.get(note.type):
            ledger.take(shared.lines)
            for name, text in _fields(shared.body, names[note.type]).items():
                fields[name] = f"{fields.get(name, '')} {text}"
        fields = {name: plain_markdown(text) for name, text in fields.items()}
        _add(ledger, note, fields, _answer_field(source, ledger, note, fields))
    for lines, at, tag in _tagged(ledger.document) if not notes else ():
        front = text_of([*lines[:at], lines[at].saying(lines[at].words[: tag.start()])])
        back = plain_markdown(text_of(lines[at + 1 :]))
        if draft := ledger.add(lines, plain_markdown(front), back):
            draft.tags = split_tags(tag["tags"])
            draft.settings |= (
                {"reverse": "true"} if tag["reverse"] and draft.type == "basic" else {}
            )
    return ledger.close(among_notes=True)


def _read_settings(ledger: Ledger) -> None:
    for line, below in pairwise([*ledger.document.lines, TextLine(0, "")]):
        if found := _SETTING.fullmatch(line.words):
            value = found[2] or below.words
            ledger.take([line] if found[2] else [line, below])
            if found[1] == "FILE TAGS":
                ledger.notes.tags += split_tags(value)
            else:
                ledger.notes.title = value


def _notes(document: ParsedText) -> Iterator[_Note]:
    inside: list[TextLine] = []
    for line in document.lines:
        if line.words == "START":
            inside = [line]
        elif inside:
            inside.append(line)
            if line.words == "END" and len(inside) > 3:
                yield _Note(inside, inside[1].words, inside[2:-1])
                inside = []
        elif "STARTI" in line.words:
            for kind, body in _INLINE.findall(line.words):
                parts = _INLINE_FIELD.split(re.sub(r"ID: \d+", "", body))
                yield _Note([line], kind, [line.saying(part) for part in parts])


def _frozen(document: ParsedText) -> Iterator[_Note]:
    """Text that the plugin adds to the fields of every note of a type."""
    for block in paragraphs(document.lines):
        if found := _FROZEN.fullmatch(block[0].words):
            yield _Note(block, found[1], block[1:])


def _field_names(notes: list[_Note]) -> dict[str, set[str]]:
    """By note type. Only Anki knows a type's own names, so they are those that its notes repeat."""
    labels: dict[str, Counter[str]] = defaultdict(Counter)
    for note in notes:
        found = (_FIELD.match(line.text) for line in note.body)
        labels[note.type].update({label[1] for label in found if label})
    sizes = Counter(note.type for note in notes)
    return {
        kind: {*_STOCK}
        if kind.startswith(("Basic", "Cloze")) or "Back" in used
        else {*_STOCK, *(name for name, times in used.items() if times * 2 > sizes[kind])}
        for kind, used in labels.items()
    }


def _fields(body: list[TextLine], names: set[str]) -> dict[str, str]:
    """In the note's order. The first field, which needs no label, is `Front`."""
    fields: dict[str, list[TextLine]] = {"Front": []}
    current = fields["Front"]
    for line in body:
        if (found := _FIELD.match(line.text)) and found[1] in names:
            is_first = not text_of(fields["Front"]) and found[1] not in ("Back", "Tags")
            current = fields.setdefault("Front" if is_first else found[1], [])
            current.append(line.saying(found[2].strip()))
        elif not _ID.fullmatch(line.words):
            current.append(line)
    return {name: text_of(lines) for name, lines in fields.items()}


def _answer_field(source: Source, ledger: Ledger, note: _Note, fields: dict[str, str]) -> str:
    """Only Anki has the template, so among several fields, a name must show which is the answer."""
    names = [name for name in fields if name not in ("Front", "Tags", "Add Reverse")]
    given = {item.lower().replace(" ", "") for item in source.options.columns}
    is_cloze = "cloze" in note.type.lower() or GAP.search(fields["Front"])
    for fitting in (
        [name for name in names if f"answer={name}".lower().replace(" ", "") in given],
        [name for name in names if name == "Back"],
        [name for name in names if names_answer(name)],
        [name for name in names if not names_aside(name)],
        (names[:1] if is_cloze else names) or [""],
    ):
        if len(fitting) == 1:
            return fitting[0]
    raise ledger.place(note.lines[0]).refusal(
        f"it is not clear which field of `{note.type}` is the answer, so nothing was written",
        "Import again with --layout obsidian-to-anki --columns answer=FIELD",
        "\n".join(f"{name}: {excerpt(fields[name])}" for name in names),
    )


def _add(ledger: Ledger, note: _Note, fields: dict[str, str], answer: str) -> None:
    front, tags, kind = fields.pop("Front"), fields.pop("Tags", ""), note.type.lower()
    is_reversed = bool(fields.pop("Add Reverse", "optional" not in kind)) and "reverse" in kind
    back = fields.pop(answer, "")
    if "cloze" in kind and not GAP.search(front):
        front = with_gaps(_CURLY, re.sub("</?mark>", "==", front))
        front = front if GAP.search(front) else with_gaps(_HIGHLIGHT, front)
    if draft := ledger.add(note.lines, front, back):
        draft.tags, draft.fields = split_tags(tags), fields
        draft.settings |= {"reverse": "true"} if is_reversed and draft.type == "basic" else {}


def _tagged(document: ParsedText) -> Iterator[tuple[list[TextLine], int, re.Match[str]]]:
    """Each paragraph with a tagged line, and that line's place. In a list, it would be Logseq's."""
    listed = {item.first for item in document.items}
    for block, following in pairwise([*paragraphs(document.lines), []]):
        for at, line in enumerate(block):
            tag = _TAGGED.search(outside_code(line.words)) if "#" in line.words else None
            if tag and not line.fenced and block[0].number not in listed:
                below = following if line is block[-1] else []
                is_answer = not any(one.level or _TAGGED.search(one.words) for one in below)
                yield block + below * is_answer, at, tag
                break
