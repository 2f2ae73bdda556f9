"""Which questions an exam sets, and for how many points. It is the same in every version."""

from collections.abc import Sequence
from math import isclose
from typing import NamedTuple

from cardproof.diagnostics import Problem, Refused, did_you_mean
from cardproof.export.asking.shuffling import shuffled
from cardproof.question import Part, Question
from cardproof.source.paper_options import Section

_POINT_STEPS = (0.5, 0.25, 0.1, 0.01)


class Task(NamedTuple):
    question: Question
    points: float

    def share(self, part: Part) -> float:
        parts = self.question.variants[0].parts
        shares = apportioned(self.points, [each.points for each in parts])
        return shares[[each.name for each in parts].index(part.name)]


def apportioned(points: float, weights: Sequence[float]) -> list[float]:
    """Share out points about as `weights` do, in the roundest steps that leave no part out."""
    if isclose(points, sum(weights)):
        return list(weights)
    weights = weights if any(weights) else [1] * len(weights)
    exact = [points * weight / sum(weights) for weight in weights]
    for step in _POINT_STEPS:
        total = round(points / step)
        if isclose(total * step, points) and total >= sum(map(bool, weights)):
            counts = [max(int(share / step), bool(share)) for share in exact]
            while surplus := sum(counts) - total:
                change = -1 if surplus > 0 else 1
                # Among equals a later part, which tends to be harder, gets more.
                _, index = max(
                    (change * (exact[i] - count * step), change * i)
                    for i, count in enumerate(counts)
                    if count and count + change
                )
                counts[abs(index)] += change
            return [count * step for count in counts]
    return exact


class Planned(NamedTuple):
    section: Section
    tasks: list[Task]

    @property
    def points(self) -> float:
        return sum(task.points for task in self.tasks)


def selects(section: Section, question: Question) -> bool:
    return section.select.takes(question.id, question.type, question.priority, question.tags)


def plan(sections: Sequence[Section], questions: Sequence[Question], seed: int) -> list[Planned]:
    """Deal the questions to the sections, none twice. Raises `Refused` if there are too few."""
    sections = sections or [Section()]
    pools = [[i for i, q in enumerate(questions) if selects(s, q)] for s in sections]
    dealt: dict[int, list[int]] = {}
    taken: set[int] = set()
    problems = []
    # The narrowest selection goes first, so that a wide one cannot take the cards that it names.
    for index in sorted(range(len(sections)), key=lambda index: len(pools[index])):
        section = sections[index]
        pool = [i for i in pools[index] if i not in taken]
        if problem := _shortage(section, index, len(pool), len(pools[index]), questions):
            problems.append(problem)
        draw = shuffled(len(pool), f"{seed}\0section {index}")[: section.questions]
        dealt[index] = sorted(pool[i] for i in draw)
        taken.update(dealt[index])
    if problems:
        raise Refused(*problems)
    return [
        Planned(s, [Task(questions[i], s.points or questions[i].points) for i in dealt[index]])
        for index, s in enumerate(sections)
    ]


def _shortage(
    section: Section, index: int, free: int, selected: int, questions: Sequence[Question]
) -> Problem | None:
    name = f"exam section {index + 1}" + (f" (`{section.title}`)" if section.title else "")
    known = {question.id for question in questions}
    if unknown := [wanted for wanted in section.select.ids if wanted not in known]:
        remedy = did_you_mean(unknown[0], known, "Check the recipe's `include` and `select`.")
        return Problem(
            "error", None, f"{name} names `{unknown[0]}`, which is not in the deck", "", remedy
        )
    if free >= (section.questions or 1):
        return None
    wanted = f"asks for {section.questions} questions, but has {free} to draw on"
    detail = f"Other sections take {selected - free} of the cards that it selects."
    return Problem(
        "error",
        None,
        f"{name} {wanted if section.questions else 'has no cards'}",
        detail if selected > free else "",
        "Widen its `select`" + (", or lower `questions`." if section.questions else "."),
    )
