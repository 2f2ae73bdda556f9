"""Moodle's calculated, simple calculated and calculated multichoice questions."""

import re
from decimal import ROUND_DOWN, Context, Decimal
from html import unescape

from cardproof.diagnostics import Fault
from cardproof.importers.banks.datasets import Dataset, Wildcard
from cardproof.importers.banks.documents import Element, text_at
from cardproof.importers.banks.formulas import Term, from_php
from cardproof.importers.banks.question import (
    BankQuestion,
    Numeric,
    Response,
    Variables,
    number,
    written,
)

_NAME = r"[^\W\d_][\w\s-]*"
_IN_TEXT = re.compile(rf"\{{=([^{{}}]*+(?>\{{{_NAME}\}}[^{{}}]*+)*+)\}}|\{{({_NAME})\}}")
_RELATIVE, _NOMINAL = "1", "2"


def calculate(question: BankQuestion, element: Element) -> None:
    """Takes a question as it was read, with one response for each `<answer>`, and gives it vars."""
    definitions = element.iterfind("dataset_definitions/dataset_definition")
    dataset = Dataset([*map(_wildcard, definitions)])
    texts = _Texts(dataset)
    (box,) = question.boxes
    question.text = texts.filled(question.text)
    question.feedback = [*map(texts.filled, question.feedback)]
    question.hints = [*map(texts.filled, question.hints)]
    responses, keys, formulas = [], [], []
    for response, answer in zip(box.responses, element.iterfind("answer"), strict=True):
        response = response._replace(why=texts.filled(response.why, answer))
        if not isinstance(box, Numeric):
            responses.append(response._replace(text=texts.filled(response.text, answer)))
        elif response.text in ("", "*"):
            question.feedback.append(response.why)
        else:
            formulas.append(term := from_php(response.text, dataset.terms))
            keys += [term] * (response.credit > 0.999)
            tolerance = _tolerance(answer, term, dataset, question) if response.credit > 0 else "0"
            responses.append(Response(term.text, response.credit, response.why, tolerance))
    box.responses = responses
    terms = [*formulas, *texts.terms]
    question.variables = dataset.variables(keys, terms, " ".join(term.text for term in terms))
    question.variables.placeholders = texts.marks.placeholders


def _wildcard(definition: Element) -> Wildcard:
    items = definition.iterfind("dataset_items/dataset_item")
    values = {
        number(text_at(item, "number", "0")): number(text_at(item, "value")) for item in items
    }
    if not (name := text_at(definition, "name/text")):
        raise Fault("one of its wildcards has no name")
    return Wildcard(
        name,
        number(text_at(definition, "minimum/text", "1")),
        number(text_at(definition, "maximum/text", "10")),
        int(number(text_at(definition, "decimals/text", "1"))),
        [value for _, value in sorted(values.items())],
        text_at(definition, "distribution/text") == "loguniform",
    )


def _shown_to(answer: Element) -> tuple[int, bool]:
    """How many digits Moodle shows of an answer, and whether those are decimal places."""
    digits = int(number(text_at(answer, "correctanswerlength", "2")))
    is_places = text_at(answer, "correctanswerformat", "1") == "1"
    return max(digits, not is_places), is_places


def _tolerance(answer: Element, key: Term, dataset: Dataset, question: BankQuestion) -> str:
    amount = abs(number(text_at(answer, "tolerance", "0")))
    kind = text_at(answer, "tolerancetype", _RELATIVE)
    if not amount and not dataset.is_short(key.text):
        digits, is_places = _shown_to(answer)
        tolerance = f"{digits} {'dp' if is_places else 'sf'}"
        question.losses.append(f"its key cannot be typed exactly, so its tolerance is {tolerance}")
        return tolerance
    if not amount or kind == _NOMINAL:
        return written(amount)
    if kind != _RELATIVE:
        # From key/(1 + t) to key*(1 + t). The card takes nothing that Moodle refused.
        amount = Context(prec=3, rounding=ROUND_DOWN).divide(amount, 1 + amount)
        question.losses.append("its geometric tolerance became the narrower of its two sides")
    return written(amount * Decimal(100)) + "%"


class _Texts:
    def __init__(self, dataset: Dataset) -> None:
        self._dataset = dataset
        self.marks = Variables({}, [])
        self.terms: list[Term] = []

    def filled(self, html: str, answer: Element | None = None) -> str:
        """With a stand-in for each `{name}` and `{=formula}`. An answer says how to round those."""

        def stand_in(found: re.Match[str]) -> str:
            if found[2] and found[2] not in self._dataset.terms:
                return found[0]  # As in `\frac{a}{b}`.
            term = from_php(found[0] if found[2] else unescape(found[1]), self._dataset.terms)
            self.terms.append(term)
            return self.marks.stand_in(term.text if found[2] else self._rounded(term, answer))

        return _IN_TEXT.sub(stand_in, html)

    def _rounded(self, term: Term, answer: Element | None) -> str:
        if answer is None:
            return term.text if self._dataset.is_short(term.text) else f"sig({term.text}, 14)"
        digits, is_places = _shown_to(answer)
        return f"{'round' if is_places else 'sig'}({term.text}, {digits})"
