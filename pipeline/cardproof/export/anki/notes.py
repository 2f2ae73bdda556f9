"""A question as an Anki note: its fields, tags and cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardproof.export.anki.language import language_field
from cardproof.export.anki.markup import FieldWriter, with_anki_syntax, with_manual_sounds
from cardproof.export.anki.notetypes import CLOZE_ID, PLAIN_ID
from cardproof.export.anki.speech import speech_tags
from cardproof.export.anki_lock import guid, note_name
from cardproof.export.web.face import Face, alternatives, face, reverse_face
from cardproof.question import (
    Choose,
    Enter,
    EnterFormula,
    Gaps,
    Match,
    Occlusion,
    Order,
    Question,
    Reveal,
    Variant,
)
from cardproof.text.html import escape

SEPARATOR = "\x1f"
_bare_language = lru_cache(maxsize=256)(language_field)
_NO_FACE = Face("", "", "", "")


class NoteRow(NamedTuple):
    name: str
    guid: str
    model: int
    fields: str
    """Joined, in the order of `notetypes.FIELDS`. The last is left empty for the receipt."""
    tags: str
    cards: tuple[int, ...]
    """Template or cloze numbers, counted from 1."""

    @property
    def content(self) -> str:
        """All that `anki.lock` watches for a change."""
        return self.guid + self.tags + self.fields


def to_note(question: Question, writer: FieldWriter) -> NoteRow:
    variant = question.variants[0]
    response = variant.parts[0].response
    cards: tuple[int, ...]
    match response:
        case Gaps():
            model, cards = CLOZE_ID, response.numbers
        case Reveal(occlusion=Occlusion(masks=masks)):
            model, cards = CLOZE_ID, tuple(sorted(mask.id for mask in masks))
        case Reveal() | Choose() | Enter() | EnterFormula() | Order() | Match():
            model, cards = PLAIN_ID, (1,) if variant.reverse is None else (1, 2)
    name = note_name(question.topic.bank, question.id, model == CLOZE_ID)
    identity = guid(name)
    if isinstance(response, Reveal) and _is_bare(question, response):
        # The same as `_content` gives, in a third of the time. Most cards are of this kind.
        content = (writer.write(variant.prompt), writer.write(response.answer), *[""] * 7)
        language = _bare_language(question.topic.words)
    else:
        content = tuple(field.replace(SEPARATOR, "") for field in _content(question, writer))
        language = language_field(question.words, content, len(question.variants) > 1)
    fields = with_anki_syntax(
        SEPARATOR.join((*content, escape(question.id), identity, "", language, ""))
    )
    tags = _tags(question.tags, question.topic.bank, question.type, question.priority)
    return NoteRow(name, question.anki_guid or identity, model, fields, tags, cards)


def _is_bare(question: Question, response: Reveal) -> bool:
    variant, topic = question.variants[0], question.topic
    return len(question.variants) == len(variant.parts) == 1 and not (
        response.accept
        or response.mistakes
        or response.occlusion
        or variant.parts[0].ask
        or variant.hints
        or variant.remarks
        or variant.reverse
        or question.translations
        or question.role == "term"
        or topic.prompt_language
        or topic.answer_language
    )


def _content(question: Question, writer: FieldWriter) -> tuple[str, ...]:
    """The fields from Question to More answers."""
    variants, write = question.variants, writer.write
    prompts, tasks, answers, remarks = zip(
        *(_face(question, v, writer) for v in variants), strict=True
    )
    reverses = [reverse_face(question, variant, write) or _NO_FACE for variant in variants]
    speech, is_cloze = speech_tags(question), question.is_cloze
    has_reverse = variants[0].reverse is not None
    return (
        prompts[0],
        answers[0],
        with_manual_sounds(_with_others(tasks)),
        speech.answer * is_cloze + _with_others(remarks),
        _with_others([reverse.prompt for reverse in reverses]) + speech.answer * has_reverse,
        _with_others([reverse.answer for reverse in reverses]) + speech.prompt * has_reverse,
        _with_others([reverse.task for reverse in reverses]),
        # Later variants and speech have their own fields, which Anki's browser does not show.
        _others(prompts) + speech.prompt,
        _others(answers) + speech.answer * (not is_cloze),
    )


def _face(question: Question, variant: Variant, writer: FieldWriter) -> Face:
    if not variant.occlusion:
        return face(question, variant, writer.write)
    from cardproof.export.anki.occlusion import occlusion_face

    return occlusion_face(question, variant, writer)


def _others(versions: Sequence[str]) -> str:
    # Variants share their sounds, and Anki plays the first variant's whichever is showing.
    return with_manual_sounds(alternatives(versions)) if len(versions) > 1 else ""


def _with_others(versions: Sequence[str]) -> str:
    return versions[0] + _others(versions)


def bank_tag(bank: str) -> str:
    return "_".join(f"bank::{bank}".split())


@lru_cache(maxsize=1024)
def _tags(own: tuple[str, ...], bank: str, kind: str, priority: int) -> str:
    tags = (*own, bank_tag(bank), f"type::{kind}", f"priority::{priority}")
    # A space would split a tag in two. Sorted, so that reordering tags changes no note.
    return f" {' '.join(sorted({'_'.join(tag.split()) for tag in tags}))} "
