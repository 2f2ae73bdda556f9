"""Work a sat exam out again from today's cards, for each paper's recorded numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardproof.diagnostics import Problem
from cardproof.exams.correction import Mismatch, corrected, key_in_words
from cardproof.exams.record import ExamRecord, RecordedQuestion
from cardproof.exams.recording import recorded
from cardproof.outputs import OUTPUTS, Progress
from cardproof.question import Question
from cardproof.text import Media, Text
from cardproof.variants.data_tables import with_tables
from cardproof.verify.given import work_out
from cardproof.verify.task import Given
from cardproof.verify.verifier import VerifiedDeck

_Case = tuple[str, str, str]
"""A bank, an id and the values, which papers may share."""


class KeyChange(NamedTuple):
    """One part of one paper is now marked differently."""

    paper: str
    bank: str
    id: str
    part: str
    before: str
    after: str


class HeldKey(NamedTuple):
    """Today's card does not answer what these papers asked, so their recorded key stands."""

    bank: str
    id: str
    papers: list[str]
    reason: str

    def __str__(self) -> str:
        return f"`{self.id}` keeps its recorded key, as {self.reason}"


class Reworked(NamedTuple):
    record: ExamRecord
    """With today's keys, mistakes and reasons. All that was printed stays, as do the boxes."""
    changes: list[KeyChange]
    held: list[HeldKey]
    media: dict[str, Media]
    """What the cards show at those numbers. A name holds a hash, so it is never another picture."""


def reworked(
    record: ExamRecord,
    decks: Iterable[VerifiedDeck],
    seconds: float,
    progress: Progress = lambda done, papers: None,
) -> Reworked:
    worked = _worked(record, decks, seconds, lambda *_: progress(0, len(record.papers)))

    @cache
    def today(case: _Case) -> RecordedQuestion | Problem | None:
        found = worked.get(case)
        return _as_printed(found) if isinstance(found, Question) else found

    variants = tuple(q.variants for q in worked.values() if not isinstance(q, Problem))
    media = {file.name: file for file in _media(variants)}
    papers, changes = [], list[KeyChange]()
    held: dict[tuple[str, str, str], list[str]] = {}
    for paper in record.papers:
        questions = []
        for printed in paper.questions:
            try:
                question = _corrected(printed, today(_case(printed)))
            except Mismatch as mismatch:
                held.setdefault((printed.bank, printed.id, str(mismatch)), []).append(paper.paper)
                question = printed
            changes += _changes(paper.paper, printed, question)
            questions.append(question)
        papers.append(replace(paper, questions=tuple(questions)))
        progress(len(papers), len(record.papers))
    kept = [HeldKey(bank, id_, labels, reason) for (bank, id_, reason), labels in held.items()]
    return Reworked(replace(record, papers=tuple(papers)), changes, kept, media)


def _case(question: RecordedQuestion) -> _Case:
    return question.bank, question.id, repr(question.values)


def _worked(
    record: ExamRecord, decks: Iterable[VerifiedDeck], seconds: float, progress: Progress
) -> dict[_Case, Question | Problem]:
    cards = {(card.topic.bank, card.id): card for deck in decks for card in deck.cards}
    cases: dict[tuple[str, str], dict[_Case, Given]] = {}
    for question in (question for paper in record.papers for question in paper.questions):
        if (name := (question.bank, question.id)) in cards:
            cases.setdefault(name, {})[_case(question)] = Given(recorded=question.values)
    wanted = [(cards[name], [*own.values()]) for name, own in cases.items()]
    worked = work_out(wanted, seconds, progress)
    return {
        case: outcome
        for own, outcomes in zip(cases.values(), worked, strict=True)
        for case, outcome in zip(own, outcomes, strict=True)
    }


def _as_printed(question: Question) -> RecordedQuestion:
    [question] = with_tables([question], OUTPUTS["exam"])
    return recorded(question, question.variants[0])


def _media(value: object) -> Iterator[Media]:
    """Of all the texts in a variant, or in any tuple."""
    if isinstance(value, Text):
        yield from value.media
    elif isinstance(value, tuple):
        for each in value:
            yield from _media(each)


def _corrected(
    printed: RecordedQuestion, today: RecordedQuestion | Problem | None
) -> RecordedQuestion:
    if today is None:
        raise Mismatch("the card is no longer in the deck")
    if isinstance(today, Problem):
        raise Mismatch(f"the card cannot be worked out for the printed numbers: {today.message}")
    return corrected(printed, today)


def _changes(paper: str, old: RecordedQuestion, new: RecordedQuestion) -> Iterator[KeyChange]:
    for before, after in zip(old.parts, new.parts, strict=True) if old != new else ():
        if key_in_words(before) != key_in_words(after):
            yield KeyChange(
                paper, old.bank, old.id, before.name, key_in_words(before), key_in_words(after)
            )
