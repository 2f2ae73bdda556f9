"""Work cards out for given values, and run their checks on those."""

from collections.abc import Sequence
from typing import NamedTuple

from cardproof.diagnostics import Problem, Refused, has_errors
from cardproof.outputs import Progress
from cardproof.question import Question, Status
from cardproof.verify.scheduler import in_worker, run_tasks
from cardproof.verify.task import Given
from cardproof.verify.verified import Pool, VerifiedCard

OUT_OF_RANGE = "out of range"
"""Checks can hold for nonsense, so only values like the card's own earn a status."""


class Calculation(NamedTuple):
    """A card, worked for a user's own numbers."""

    question: Question
    status: str
    """What the evidence earns at these values, or `OUT_OF_RANGE`."""
    evidence: tuple[str, ...]
    notes: tuple[str, ...]
    substituted: tuple[str, ...]
    """What each key comes to, where symbols were given values."""


def calculate(card: VerifiedCard, given: Given, seconds: float) -> Calculation:
    """As `work_out`, with the evidence weighed again. Raises Refused where there is no sound key.

    Typed values may be of any size, so the work is done in a worker of the current supervisor.
    """
    if not card.results or card.status is Status.FAILED:
        errors = [problem for problem in card.problems if has_errors([problem])]
        raise Refused(*errors or [card.place.error(f"`{card.id}` has no vars to give values to")])
    task = card.task(Pool(0, 1), False, None, weigh=True)._replace(given=(given,))
    result = in_worker(task, seconds)
    if errors := [card.place.problem(f) for f in result.faults if f.severity == "error"]:
        raise Refused(*map(_for_the_user, errors))
    if isinstance(question := card.worked(result.variants[0]), Problem):
        raise Refused(question)
    notes = (*result.departures, *result.notes, *(fault.message for fault in result.faults))
    status = OUT_OF_RANGE if result.departures else result.status
    return Calculation(question, status, result.evidence, notes, result.substituted)


def _for_the_user(problem: Problem) -> Problem:
    """The card is sound for its own values, so advice on how to mend it would mislead."""
    if "`require`" in problem.remedy:
        return problem._replace(remedy="The card does not work for these values. Give others.")
    return problem


def work_out(
    wanted: Sequence[tuple[VerifiedCard, Sequence[Given]]],
    seconds: float,
    progress: Progress = lambda done, cards: None,
) -> list[list[Question | Problem]]:
    """For each card and each of its values: a question of that one variant, or why there is none.

    `offer` is set aside: a computed answer is asked for as it is, and a choice shows every option.
    """
    tasks = {
        index: card.task(Pool(0, len(values)), False, None)._replace(given=tuple(values))
        for index, (card, values) in enumerate(wanted)
        if card.results and values and card.status is not Status.FAILED
    }
    results = dict(zip(tasks, run_tasks([*tasks.values()], seconds, progress), strict=True))
    worked: list[list[Question | Problem]] = []
    for index, (card, values) in enumerate(wanted):
        if result := results.get(index):
            outcomes = result.worked or result.faults[:1] * len(values)
            worked.append([card.worked(outcome) for outcome in outcomes])
        else:
            worked.append([_as_it_is(card) for _ in values])
    return worked


def _as_it_is(card: VerifiedCard) -> Question | Problem:
    if card.status is Status.FAILED:
        errors = (problem for problem in card.problems if has_errors([problem]))
        return next(errors, card.place.error(f"`{card.id}` has an error"))
    return card.question(Pool(0, 1), 1)
