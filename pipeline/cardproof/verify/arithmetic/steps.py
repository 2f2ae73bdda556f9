"""Whether each step of a chain holds, to the digits shown."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardproof.diagnostics import Fault
from cardproof.verify.arithmetic import lookalikes
from cardproof.verify.arithmetic.chains import Operand
from cardproof.verify.arithmetic.numerals import WrittenNumber
from cardproof.verify.arithmetic.translation import Translation, shape, translations

if TYPE_CHECKING:
    from cardproof.expr import Expression

_RESULT = re.compile(r"[-+]?\{*-?[nd](?:[%°]|[*x]n(?:\^\{?[-+]?n\}?|[⁻⁺⁰¹²³⁴-⁹]+)|\(n\))?\}*[%!]?")
_POWER_OF_TEN = re.compile(r"n(?:\^\{?-?n\}?|[⁻⁰¹²³⁴-⁹]+)")
_NOISE = Fraction(1, 10**25)
"""An irrational value comes with 30 digits."""
_ESTIMATE = Fraction(1, 4)
_NEAR = Fraction(1, 20)
_MAX_ROUNDED = 12
"""Operands whose rounding is followed through a side, at two evaluations each."""
_UNITS: dict[str, tuple[float, ...]] = {
    ".": tuple(10**n for n in (1, 2, 3, 4, 6, 8, 9, 12)),
    "h|s|min|std": (60, 3600, 24),
    "d|w|mo|y|t[ae]g": (7, 12, 24, 52, 168, 365, 1440, 86400),
    "f[eo]*t|in|y(ar)?d|mi": (3, 12, 36, 1760, 5280),
    "lb|pound|o(z|unce)|gal|quart|pint|cup": (2, 4, 8, 16),
    "[kmgtpe]i?b?$|.*b(it|yte)": (8, *(1024**n for n in range(1, 7))),
    "rad|deg": (57.29578,),
}
"""By how a word starts: what a result in that unit may have been scaled by, either way."""


class Evaluation(NamedTuple):
    value: Fraction
    translation: Translation
    result: WrittenNumber | None
    """The side as one number, if that is all it is."""


class FalseStep(NamedTuple):
    left: Operand
    right: Operand
    left_reading: Evaluation
    right_reading: Evaluation


def false_steps_in(chain: list[Operand], rounded: set[str]) -> Iterator[FalseStep]:
    """`rounded` has the digits of numbers known to be rounded, and gains those found to be."""
    if all(_is_result(side) for side in chain):
        return
    readings = [_readings(side) for side in chain]
    worked = 0
    for index in range(1, len(chain)):
        left, right = chain[index - 1], chain[index]
        lefts, rights = readings[index - 1], readings[index]
        if not lefts or not lefts[0].result:
            worked = index - 1
        if not lefts or not rights or not _is_a_step(left, right, lefts[0], rights[0]):
            continue
        # A result may have been worked out from an earlier side, before anything was rounded.
        earlier = [each for at in {0, worked, index - 1} for each in readings[at]]
        holds = any(_agree(a, b, right, rounded) for a in earlier for b in rights)
        if not holds and not _carries_on(lefts[0], right, rights[0]):
            yield FalseStep(left, right, lefts[0], rights[0])
        elif rights[0].result and rights[0].value != lefts[0].value:
            rounded.add(rights[0].result.digits)


@lru_cache(maxsize=1024)
def _compiled(template: str, names: tuple[str, ...]) -> "Expression":
    """The variants of a card write the same sums, with other numbers."""
    from cardproof import expr

    return expr.compile_expression(template, names, expr.Functions())


def _value(template: str, numbers: list[Fraction]) -> Fraction | None:
    from cardproof import expr

    values = {f"n{index}": expr.rational(number) for index, number in enumerate(numbers)}
    try:
        return expr.entries(_compiled(template, tuple(values)).evaluate(values))[0]
    except Fault:
        return None


def _is_result(side: Operand) -> bool:
    tokens = side.tokens
    if not _RESULT.fullmatch(shape(tokens)):
        return False
    numbers = [token.text for token in tokens if token.kind == "number"]
    if any(token.text in ("*", "x") for token in tokens):
        return numbers[1] == "10"
    is_product = len(numbers) > 1 and (not side.is_last or numbers[0].isdigit())
    return not is_product and tokens[-1].text != "!" and numbers[0][0].isascii()


def _readings(side: Operand) -> list[Evaluation]:
    if lookalikes.is_notation(side):
        return []
    readings = []
    is_result = _is_result(side)
    for index, translation in enumerate(translations(side.tokens)):
        if (value := _value(translation.template, translation.values())) is not None:
            first = translation.numerals[0] if is_result else None
            result = first and (first.scaled(value / first.value) if first.value else first)
            readings.append(Evaluation(value, translation, result))
        elif not index:
            return []
    return readings


def _is_a_step(left: Operand, right: Operand, a: Evaluation, b: Evaluation) -> bool:
    if (a.result and b.result) or lookalikes.is_conversion(left, right):
        return False
    if lookalikes.may_be_unknown(left) or lookalikes.may_be_unknown(right):
        result = a.result or b.result
        is_near = abs(a.value - b.value) <= _ESTIMATE * abs(a.value)
        return bool(result and not result.is_whole and is_near)
    if (b.result or shape(left.tokens) == "n-n") and lookalikes.is_paired_with(
        left, a.value, right, b.value
    ):
        return False
    if a.result and lookalikes.is_paired_with(right, b.value, left, a.value):
        return False
    # `48 = 100% + 20%` and `100 + 10% = 110` are per cent of something that is not named.
    if "%" in shape(right.tokens) and a.result and a.result.is_whole and not left.relation:
        return False
    return not (re.search(r"[nd][-+][nd]%", shape(left.tokens)) and abs(a.value) > 2)


def _agree(a: Evaluation, b: Evaluation, right: Operand, rounded: set[str]) -> bool:
    gap = abs(a.value - b.value)
    if gap <= _NOISE * abs(a.value) and gap < 1:
        return True
    is_loose = right.relation is not None and right.relation.text == "≈"
    if is_loose and not b.result:
        return _is_estimate(a.value, b.value, right)
    worked, shown = (a, b.result) if b.result else (b, a.result)
    if shown is None:
        # A decimal that the earlier side does not have was worked out, and perhaps cut short.
        fresh = {n.digits for n in b.translation.numerals if not n.is_whole}
        fresh -= {n.digits for n in a.translation.numerals}
        return gap <= 2 * (_slack(a, rounded) + _slack(b, rounded, fresh))
    if _rounds_to(worked.value, shown, Fraction(0)):
        return True
    slack = _slack(worked, rounded)
    numerals = worked.translation.numerals
    is_exact = worked.value.denominator == 1 and all(n.is_whole for n in numerals)
    place = _widest_place(shown, is_loose) if is_loose or not is_exact else shown.place
    if right.unit and right.tokens[-1].text == "%":
        growth = abs(worked.value - 1)  # As in `120/100 = 20% increase`.
        if _rounds_to(growth, shown, slack):
            return True
    for ratio in _ratios(right.unit):
        value = worked.value * ratio
        gap = abs(value - shown.value)
        if (ratio != 1 or not is_loose) and gap > _NEAR * abs(value) + slack * ratio:
            continue
        if _rounds_to(value, shown, slack * ratio) or gap <= place / 2 + slack * ratio:
            return True
        if is_loose and _rounds_to(value, shown._replace(place=place), slack * ratio):
            return True
    return False


@lru_cache(maxsize=256)
def _ratios(unit: str) -> list[Fraction]:
    known = (ratios for start, ratios in _UNITS.items() if re.match(start, unit.lower()))
    return [Fraction(1), *(Fraction(r) ** way for each in known for r in each for way in (1, -1))]


def _is_estimate(value: Fraction, estimate: Fraction, side: Operand) -> bool:
    if _POWER_OF_TEN.fullmatch(shape(side.tokens)) and estimate:
        return Fraction(1, 10) < value / estimate < 10
    return abs(value - estimate) <= _ESTIMATE * max(abs(value), abs(estimate))


def _widest_place(shown: WrittenNumber, is_loose: bool) -> Fraction:
    """The zeros of 2400 may only fill places, and `≈ 75` may be to the nearest five."""
    if not shown.digits.isdigit() or not shown.value:
        return shown.place
    significant = shown.digits.rstrip("0")
    fives = 5 if is_loose and significant[-1] == "5" and len(significant) > 1 else 1
    return shown.place * Fraction(10) ** (len(shown.digits) - len(significant)) * fives


def _rounds_to(value: Fraction, shown: WrittenNumber, slack: Fraction) -> bool:
    """Rounded or cut short. A count may be rounded up as well."""
    beyond = (value - shown.value) * (-1 if value < 0 else 1)
    if shown.is_whole and abs(beyond) < 1:
        return True
    return -shown.place / 2 - slack <= beyond < shown.place + slack


def _slack(reading: Evaluation, *rounded: set[str]) -> Fraction:
    """How far the value moves within the rounding of its operands."""
    steps = {
        index: numeral.place if numeral.is_cut else numeral.place / 2
        for index, numeral in enumerate(reading.translation.numerals)
        if numeral.looks_rounded or any(numeral.digits in each for each in rounded)
    }
    if len(steps) > _MAX_ROUNDED:
        return abs(reading.value) * _NEAR + sum(steps.values())
    slack, written = Fraction(0), reading.translation
    for index, step in steps.items():
        moved = (_value(written.template, written.values(index, way)) for way in (step, -step))
        slack += max((abs(v - reading.value) for v in moved if v is not None), default=0)
    return slack


def _carries_on(before: Evaluation, side: Operand, reading: Evaluation) -> bool:
    """`3 + 4 = 7 × 2 = 14` is loose, but its numbers are right."""
    goes_on = not side.is_last or side.unit or "of" in shape(side.tokens)
    if not goes_on or reading.result or not reading.translation.numerals:
        return False
    numerals = reading.translation.numerals
    if before.result and any(n.digits == before.result.digits for n in numerals):
        return True
    starts = (_readings(side._replace(tokens=side.tokens[:count])) for count in (2, 3, 7))
    return _rounds_to(abs(before.value), numerals[0], Fraction(0)) or any(
        start.value == before.value for each in starts for start in each
    )
