"""Speech by Anki's own voices, which needs nothing of the note type."""

from collections.abc import Sequence
from typing import NamedTuple

from cardproof.export.anki.markup import spoken_gap, tts_tag
from cardproof.export.conversion.notices import Notices
from cardproof.export.speech import Utterance, utterances
from cardproof.question import Question

_VARIES = "speech that differs between variants or masks is left out, as Anki would read them all"


class SpeechTags(NamedTuple):
    prompt: str = ""
    answer: str = ""
    varies: bool = False


_SILENT = SpeechTags()


def speech_tags(question: Question) -> SpeechTags:
    if not question.speech:
        return _SILENT
    sides = zip(*(utterances(question, v, spoken_gap) for v in question.variants), strict=True)
    prompts, answers = map(set, sides)
    if question.is_cloze and question.speech.prompt:
        answers = {None}  # The back repeats the front, with its gaps filled.
    if question.variants[0].occlusion:
        answers.add(None)  # One card must not read out the labels of all the others.
    return SpeechTags(_tag(prompts), _tag(answers), len(prompts) > 1 or len(answers) > 1)


def varying_speech(questions: Sequence[Question]) -> tuple[str, ...]:
    notices = Notices()
    for question in questions:
        variants = question.variants
        may_vary = question.speech and (len(variants) > 1 or variants[0].occlusion)
        if may_vary and speech_tags(question).varies:
            notices.add(_VARIES, question)
    return notices.lines()


def _tag(versions: set[Utterance | None]) -> str:
    first, *others = versions
    return tts_tag(first) if first and not others else ""
