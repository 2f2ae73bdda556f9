"""A cloze as a question with a part for each gap, and all the gaps hidden at once."""

import re
from collections.abc import Hashable, Iterable

from cardproof.export.conversion.choices import among
from cardproof.export.conversion.distractors import Candidate, DistractorPool, meaning_key
from cardproof.export.conversion.gaps import outer_gaps
from cardproof.export.conversion.labels import in_a_row
from cardproof.export.conversion.notices import Notify
from cardproof.export.conversion.numerals import written_number
from cardproof.export.conversion.spelling import short_spelling
from cardproof.question import Choose, Gaps, Part, Question, Reveal, Variant
from cardproof.text import Gap, Text, literal
from cardproof.text.html import to_html
from cardproof.text.plain import to_plain, to_typed

_WORD_OR_LETTER = re.compile(r"[^\W\d_]{3,}|[^\W\d_]")


def gap_pool(questions: Iterable[Question]) -> DistractorPool:
    """The gaps that may become choices."""
    pool = DistractorPool()
    for question in questions:
        prompt = question.variants[0].prompt
        for gap in outer_gaps(prompt):
            accept = _spellings(question, prompt, gap)
            offered = [] if _is_one_word(accept) else [_candidate(gap.answer, accept)]
            pool.add(question, _group(question, gap), offered, gap.position)
    return pool


def gaps_as_parts(question: Question, pool: DistractorPool, notify: Notify) -> Question:
    def converted(variant: Variant) -> Variant:
        gaps = outer_gaps(variant.prompt)
        parts = (
            Part(
                _response(question, variant, gap, pool, notify),
                f"gap-{number}",
                gap.hint and in_a_row(literal(question.words.label("hint")), gap.hint),
                variant.parts[0].points / len(gaps),
            )
            for number, gap in enumerate(gaps, 1)
        )
        return variant._replace(parts=tuple(parts))

    return question._replace(variants=tuple(map(converted, question.variants)))


def _response(
    question: Question, variant: Variant, gap: Gap, pool: DistractorPool, notify: Notify
) -> Reveal | Choose:
    accept = _spellings(question, variant.prompt, gap)
    if listed := _listed_options(variant, gap):
        return among(gap.answer, listed)
    if not _is_one_word(accept):
        right, group = _candidate(gap.answer, accept), _group(question, gap)
        shown = _words(variant.prompt)
        if distractors := pool.distractors(question, group, right, gap.position, shown):
            notify("formulas and phrases in gaps became choices among nearby gaps; see `wrong`")
            return among(gap.answer, distractors)
    return Reveal(gap.answer, accept=accept)


def _listed_options(variant: Variant, gap: Gap) -> list[Text]:
    """One may read like the key: in some variants, or in one of the gaps that share a number."""
    gaps = variant.parts[0].response
    assert isinstance(gaps, Gaps)
    options = {_as_shown(text): text for number, text in gaps.wrong if number in gap.numbers}
    if options:
        options.pop(_as_shown(gap.answer), None)
    return list(options.values())


def _as_shown(text: Text) -> str:
    """Capitals and fonts count, as an author may list an option that differs only so."""
    return "".join(to_html(text, inline=True).split())


def _spellings(question: Question, prompt: Text, gap: Gap) -> tuple[str, ...]:
    if written_number(gap.answer, prompt, question.signs) is None:
        return short_spelling(gap.answer).accept
    plain = to_typed(gap.answer)
    return tuple(dict.fromkeys([plain, "".join(plain.split())]))


def _is_one_word(accept: tuple[str, ...]) -> bool:
    """A phrase can be put in other words, so it is typed only if it cannot be made a choice."""
    return any(" " not in spelling for spelling in accept)


def _group(question: Question, gap: Gap) -> Hashable:
    """A formula is offered among the formulas of its file, and so on."""
    return question.topic, gap.in_maths, gap.answer.has_maths, bool(gap.answer.media)


def _candidate(answer: Text, accept: tuple[str, ...]) -> Candidate:
    keys = [meaning_key(answer), *(meaning_key(literal(spelling)) for spelling in accept)]
    return Candidate(answer, frozenset(keys), words=_words(answer))


def _words(text: Text) -> frozenset[str]:
    """A run of one or two letters, such as `np`, counts letter by letter."""
    return frozenset(_WORD_OR_LETTER.findall(to_plain(text)))
