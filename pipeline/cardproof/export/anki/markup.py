"""Texts as Anki's fields hold them: HTML in which nothing of the author's is live."""

import re

from cardproof.export.html_writer import HtmlWriter
from cardproof.export.speech import Utterance
from cardproof.text import Gap, Text
from cardproof.text.html import Dialect, escape, token_class
from cardproof.text.nodes import Formula
from cardproof.text.plain import to_plain

# Anki's own syntax is written with these stand-ins, and spelt out after the author's text has been
# escaped. They are noncharacters, which no card can hold.
_OPEN, _HINT, _CLOSE, _SOUND, _SOUND_END = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3", "\ufdd4"
_TTS = "\ufdd5"

# Only brackets that Anki acts on: escaping them all would hide `E[X]` from its search.
_LIVE_BRACKET = re.compile(r"\[(?=anki:|sound:|\[type:|\$\$?\]|(?i:latex)\])")
_LIVE_CLOZE = re.compile(r"\{\{c(?=[\d,])")
# What would end a gap, start its hint, make it an image mask, or seem to end a formula.
_LIVE_IN_CLOZE = re.compile(
    rf"\}}(?=[}}{_CLOSE}])|:(?=[:{_HINT}])|(?<=image-occlusion):|(?<=[^\\]\\\\)[])]"
)
# Only these are escaped: Anki's MathJax prints any other command in `\text` literally.
_ESCAPED_IN_TEXT = re.compile(r"[\\{}$]")
_ONE_TOKEN = re.compile(r"[-+=<>]|\\[a-zA-Z]+")
_LIVE_IN_SPEECH = re.compile(r"[\[\]{}:\\$]")
_SOUNDS = re.compile(f"{_SOUND}([^{_SOUND_END}]*){_SOUND_END}")
_CLOZE_SYNTAX = str.maketrans({_OPEN: "{{c", _HINT: "::", _CLOSE: "}}"})


class FieldWriter(HtmlWriter):
    def __init__(self) -> None:
        super().__init__(
            Dialect(sound=lambda file: f"{_SOUND}{file.name}{_SOUND_END}", token=token_class)
        )

    def write(self, text: Text) -> str:
        if not text.gaps:
            return self.html(text, None, True)
        return _LIVE_IN_CLOZE.sub(_entity, self.html(text, self._gap, True))

    def _gap(self, gap: Gap, content: str) -> str:
        numbers = ",".join(map(str, gap.numbers))
        # A lone sign such as = in braces loses its spacing, unless `{}` stands on each side.
        edge = "{}" if _ONE_TOKEN.fullmatch(content) else ""
        if gap.hint:
            content += _HINT + (_maths_hint(gap.hint) if gap.in_maths else self.write(gap.hint))
        cloze = f"{_OPEN}{numbers}{_HINT}{content}{_CLOSE}"
        if not gap.in_maths:
            return cloze
        classes = " ".join(f"cp-c{number}" for number in gap.numbers)
        return f"{{{edge}\\class{{{classes}}}{{{cloze}}}{edge}}}"


def _maths_hint(hint: Text) -> str:
    return "".join(
        f"{{{node.latex}}}"
        if isinstance(node, Formula)
        else "\\text{" + _ESCAPED_IN_TEXT.sub(r"\\\g<0>", to_plain(Text((node,)))) + "}"
        for node in hint.nodes
    )


def spoken_gap(gap: Gap, content: str) -> str:
    """A cloze, so that each card of the note keeps quiet about its own gap."""
    return f"{_OPEN}{','.join(map(str, gap.numbers))}{_HINT}{content}{_CLOSE}"


def tts_tag(utterance: Utterance) -> str:
    words = _LIVE_IN_SPEECH.sub(_entity, escape(utterance.words))
    voice = utterance.language.replace("-", "_")
    return f'<div class="cp-voice">{_TTS} lang={voice}]{words}[/anki:tts]</div>'


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def with_manual_sounds(html: str) -> str:
    """With sounds that wait for a tap. Anki would play every tag, even in a closed hint."""
    if _SOUND not in html:
        return html
    return _SOUNDS.sub(r'<audio controls preload="none" src="\1"></audio>', html)


def with_anki_syntax(fields: str) -> str:
    """A note's joined fields, with cardproof's sounds, speech and clozes live, and nothing else."""
    if "[" in fields:
        fields = _LIVE_BRACKET.sub("&#91;", fields).replace(_TTS, "[anki:tts")
    if "{{" in fields:
        fields = _LIVE_CLOZE.sub("{&#123;c", fields)
    if _SOUND in fields:
        fields = _SOUNDS.sub(r"[sound:\1]", fields)
    return fields.translate(_CLOZE_SYNTAX) if _OPEN in fields else fields
