"""Turn each question into the nearest one that an output can grade."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import chain
from typing import Any

from cardproof.deferred import Deferred
from cardproof.export.conversion import (
    algebra,
    choices,
    formulas,
    matching,
    numbers,
    occlusion,
    units,
)
from cardproof.export.conversion.capitals import capitals_as_choice, symbol_pool
from cardproof.export.conversion.cloze import gap_pool, gaps_as_parts
from cardproof.export.conversion.credit import has_credit, with_credits
from cardproof.export.conversion.gaps import has_typed_gaps
from cardproof.export.conversion.grouping import ONE_VARIANT, shared_parts
from cardproof.export.conversion.notices import Notices, Notify
from cardproof.export.conversion.terms import term_pool, term_question
from cardproof.export.digests import digest
from cardproof.export.pieces import piece
from cardproof.outputs import Capabilities
from cardproof.question import (
    Choose,
    Enter,
    EnterFormula,
    Gaps,
    Match,
    Order,
    Part,
    Question,
    Reveal,
    Variant,
)
from cardproof.text import literal
from cardproof.text.nodes import Element, assemble


def convert(
    questions: Sequence[Question], can: Capabilities
) -> tuple[tuple[Question, ...], Notices]:
    """For an LMS, a cloze gets a part for each gap, and an untyped `Reveal` is an essay."""
    conversion, notices, converted = _Conversion(questions, can), Notices(), []
    for question in questions:
        notify = partial(notices.add, question=question)
        if type(question.variants) is Deferred and not _borrows_options(question, can):
            converted.append(_deferred(question, question.variants, can, notify))
        else:
            converted.append(conversion.question(question, notify))
    return tuple(converted), notices


def converter(
    neighbours: Sequence[Question], can: Capabilities
) -> Callable[[Question, Notify], Question]:
    """Converts one question at a time, as `convert` would among these."""
    return _Conversion(neighbours, can).question


def _borrows_options(question: Question, can: Capabilities) -> bool:
    """Whether its conversion may depend on the other questions."""
    responses = (part.response for part in question.variants[0].parts)
    is_cased = not can.compares_case and any(isinstance(r, Reveal) and r.accept for r in responses)
    return question.role == "term" or question.is_cloze or is_cased


def _deferred(
    question: Question, variants: Deferred[Variant], can: Capabilities, notify: Notify
) -> Question:
    """Its later variants are converted only if the exporter asks for them."""
    whole = cache(partial(_alone, question, can))

    def outline(
        question: Question, can: Capabilities
    ) -> tuple[dict[str, Any], Variant, int, list[str]]:
        converted, notes = whole()
        pairs = zip(Question._fields, question, converted, strict=True)
        changes = {name: new for name, old, new in pairs if new is not old and name != "variants"}
        return changes, converted.variants[0], len(converted.variants), notes

    changes, first, count, notes = piece(outline, question, can)
    for note in notes:
        notify(note)
    later = Deferred(first, count, variants.digest + digest(can), lambda: whole()[0].variants)
    return question._replace(variants=later, **changes)


def _alone(question: Question, can: Capabilities) -> tuple[Question, list[str]]:
    notes: list[str] = []
    return _Conversion((), can).question(question, notes.append), notes


class _Conversion:
    def __init__(self, questions: Sequence[Question], can: Capabilities) -> None:
        self._can, self._terms = can, term_pool(questions)
        self._gaps = gap_pool(() if can.runs_script else questions)
        self._symbols = symbol_pool(() if can.compares_case else questions)

    def question(self, question: Question, notify: Notify) -> Question:
        if question.role == "term":
            question = term_question(question, self._terms, self._can, notify)
        elif question.is_cloze and not self._can.runs_script:
            question = gaps_as_parts(question, self._gaps, notify)
        if question.variants[0].reverse:
            notify("reversed cards are asked one way, as each way answers the other")
        if self._can.runs_script:
            variants = (
                v._replace(parts=tuple(_for_script(v, part, notify) for part in v.parts))
                for v in question.variants
            )
            return question._replace(variants=tuple(variants))
        return self._for_lms(question, notify)

    def _for_lms(self, question: Question, notify: Notify) -> Question:
        if question.variants[0].occlusion:
            question = occlusion.by_labels(question, notify)
        if isinstance(question.variants[0].parts[0].response, Match):
            question = matching.fitted(question, self._can, notify)
        if self._can.runs_algebra and algebra.needs_algebra(question):
            question = question._replace(needs_algebra=True)
        else:
            question = units.fitted(question, self._can, notify)
        # A part is a choice in every variant if it is in one, or the form would be a clue.
        as_choice = {
            index
            for variant in question.variants
            for index, part in enumerate(variant.parts)
            if not question.needs_algebra and self._rewards_a_wrong_answer(part)
        }
        variants, notes = [], list[list[str]]()
        for variant in question.variants:
            notes.append(own := list[str]())
            parts = tuple(
                [
                    with_credits(
                        self._part(question, variant, part, index in as_choice, own.append),
                        None if question.needs_algebra else self._can.credits,
                        own.append,
                    )
                    for index, part in enumerate(variant.parts)
                ]
            )
            variants.append(variant if parts == variant.parts else variant._replace(parts=parts))
        if len(parts) > max(
            1, len(shared := shared_parts(variants, self._can, question.needs_algebra))
        ):
            notify("parts or gaps that cannot share a question were split into several")
            if len(variants) > 1:
                notify(ONE_VARIANT)
                del variants[1:], notes[1:]
                shared = shared_parts(variants, self._can, question.needs_algebra)
        for note in chain.from_iterable(notes):
            notify(note)
        if not shared and tuple(variants) == question.variants:
            return question
        return question._replace(variants=tuple(variants), shared_parts=tuple(shared))

    def _rewards_a_wrong_answer(self, part: Part) -> bool:
        match response := part.response:
            case Choose():
                return not self._can.fair_ticks and choices.is_mostly_right(response)
            case Enter():
                return bool(response.shape) and not numbers.distinguishing_entries(response)
            case Reveal() | EnterFormula() | Order() | Gaps() | Match():
                return False

    def _part(
        self, question: Question, variant: Variant, part: Part, as_choice: bool, notify: Notify
    ) -> Part:
        match response := part.response:
            case Choose() if as_choice:
                notify("ticks became a choice of combinations, so that ticking all earns nothing")
                seed = f"{question.id}{variant.values}"
                return choices.among_combinations(part, response, seed, question.words)
            case Enter() if as_choice:
                notify("vectors and matrices whose mistakes share their entries became choices")
                return part._replace(response=choices.among_mistakes(numbers.as_text(response)))
            case Enter() if question.needs_algebra:
                if response.asked_unit and not algebra.asked_unit(response):
                    notify(units.NAMED)
                    return part._replace(response=response._replace(asked_unit=None))
                return part
            case EnterFormula() if question.needs_algebra and algebra.can_grade(response.formula):
                return part
            case Enter():
                return numbers.fitted(part, response, self._can, notify, question.words)
            case EnterFormula():
                return self._formula(question, variant, part, response, notify)
            case Reveal() if response.accept:
                number = numbers.by_value(response, variant.prompt, question.signs)
                if number and not has_credit(response.mistakes):
                    return part._replace(response=number)
                if self._can.compares_case:
                    return part
                return capitals_as_choice(question, part, response, self._symbols, notify)
            case Reveal():
                return _open(
                    part, response, "became essays with a model answer, to mark by hand", notify
                )
            case Order() if len(set(response.steps)) < len(response.steps):
                notify("steps that repeat cannot be told apart, and became essays")
                items = tuple(Element("item", step.nodes) for step in response.steps)
                answer = Reveal(assemble((Element("numbers", items, "1"),), False))
                return part._replace(response=answer, ask=literal(question.words("lms.list_steps")))
            case Choose() | Order() | Gaps() | Match():
                return part

    def _formula(
        self, question: Question, variant: Variant, part: Part, typed: EnterFormula, notify: Notify
    ) -> Part:
        if typed.mistakes:
            part = part._replace(response=formulas.as_reveal(typed))
        elif typed.formula.samples:
            notify("formulas are asked by their values at stated points")
            part = formulas.as_values(part, typed, self._can, question.words)
        else:
            part = formulas.as_open(part, typed, question.words)
        return self._part(question, variant, part, False, notify)


def _for_script(variant: Variant, part: Part, notify: Notify) -> Part:
    match response := part.response:
        case Reveal() if response.occlusion and occlusion.has_typed_labels(response.occlusion):
            return part
        case Reveal() if not response.accept:
            return _open(
                part, response, "show a model answer, and are marked by the student", notify
            )
        case EnterFormula() if not response.formula.test:
            notify(formulas.SELF_MARKED)
            return part
        case Gaps() if not has_typed_gaps(variant.prompt):
            notify("clozes with a gap too long or rich to type are marked by the student")
            return part
        case Reveal() | Choose() | Enter() | EnterFormula() | Gaps() | Order() | Match():
            return part


def _open(part: Part, reveal: Reveal, otherwise: str, notify: Notify) -> Part:
    if len((choice := choices.among_mistakes(reveal)).options) > 1:
        notify("answers with listed mistakes became choices among them")
        return part._replace(response=choice)
    notify(f"open questions {otherwise}")
    return part
