"""Deciding questions about irrational numbers, by raising the precision until they are clear."""

from functools import cache
from types import ModuleType
from typing import Any

from cardproof.diagnostics import Fault
from cardproof.expr.limits import MAX_BITS, OverLimit
from cardproof.expr.table import TABLE, Builtin
from cardproof.expr.values import (
    PI,
    RATIONAL,
    Q,
    Rational,
    Term,
    Value,
    is_formula,
    lowest,
    number,
    parts_of,
    wrong_kind,
)

FIRST_BITS = 320
LAST_BITS = 4096
_MARGIN_BITS = 200
_SIMPLE_DENOMINATOR = 10**15
_SIMPLE_ESTIMATE_DENOMINATOR = 10**6


class TooClose(OverLimit):
    """Two numbers agree as far as they can be worked out, yet may differ beyond that."""


def estimate(low: Rational, high: Rational) -> Term:
    """A number that is only known to lie between two bounds, as after quadrature."""
    return Term("an estimate", low, high)


TABLE["an estimate"] = Builtin(estimate, interval="between")
TABLE["pi"] = Builtin(lambda: PI, sympy=lambda sympy: sympy.pi, interval="pi")


@cache
def _intervals() -> ModuleType:
    """mpmath takes longer to import than most banks take to build, so it waits until needed."""
    from cardproof.expr import intervals

    return intervals


def sign(x: Value) -> int:
    """The sign of a number that has no symbols in it."""
    if type(x) is not Term:
        return 1 if x > 0 else -1 if x < 0 else 0
    intervals, bits = _intervals(), FIRST_BITS
    while True:
        bounds = intervals.enclose(x, bits)
        if found := intervals.sign_of(bounds):
            return int(found)
        spread = _spread(x)
        # A difference can hide a few orders below the smallest part, as cos(x) - 1 does.
        enough = spread if bits == LAST_BITS else 3 * spread
        if intervals.is_finite(bounds) and bits >= enough + _MARGIN_BITS:
            return 0
        if bits == LAST_BITS:
            raise TooClose(
                f"these numbers cannot be told apart within the limit of {LAST_BITS * 3 // 10:,}"
                " digits",
                "Compare the small quantities themselves, or their logarithms.",
            )
        bits = min(3 * bits, LAST_BITS)


def _spread(x: Term) -> int:
    """How many bits lie between the largest and the finest quantity that went into a number."""
    intervals = _intervals()
    largest = finest = 0
    for part in parts_of(x):
        if part.op == "an estimate":
            continue
        if part.bits and intervals.sign_of(part.bounds):
            size = intervals.magnitude(part.bounds)
            largest, finest = max(largest, size), min(finest, size)
        for arg in part.args:
            if type(arg) in RATIONAL:
                length = arg.denominator.bit_length()
                largest = max(largest, arg.numerator.bit_length() - length)
                finest = min(finest, -length)
    return largest - finest


def difference(a: Value, b: Value) -> Term:
    return Term("+", a, Term("*", -1, b) if type(b) is Term else -b)


def order(a: Value, b: Value) -> int:
    """-1, 0 or 1 as one number is below, at or above another. Neither has symbols in it."""
    if type(a) is not Term and type(b) is not Term:
        return 1 if a > b else -1 if a < b else 0
    if type(a) is float or type(b) is float:
        return sign(a) if type(a) is float else -sign(b)
    return 0 if a is b else sign(difference(a, b))


def agree(a: Value, b: Value) -> bool:
    """The language's `==` on two numbers, of which at least one is irrational."""
    try:
        if order(a, b) == 0:
            return True
        if not (_is_long_decimal(a) or _is_long_decimal(b)):
            return False
    except TooClose:
        pass
    if type(a) is float or type(b) is float:
        return False
    first, second = Q(approximate(a)), Q(approximate(b))
    return bool(abs(first - second) * 10**29 <= abs(first))


def _is_long_decimal(x: Value) -> bool:
    """Whether this looks like an irrational number that was typed out to 30 digits or more."""
    if type(x) is not Q:
        return False
    scaled = x * 10**100
    return scaled.denominator == 1 and 10**26 < abs(x.numerator) < 10**70


def approximate(x: Value, bits: int = 128) -> Rational:
    """A rational that shares so many leading bits with a number."""
    if type(x) is not Term:
        return x  # type: ignore[no-any-return]
    if not sign(x):
        return 0
    intervals, precision = _intervals(), max(FIRST_BITS, x.bits)
    while (good := intervals.good_bits(intervals.enclose(x, precision))) < bits:
        if good >= 30 and is_estimate(x):
            break
        if precision >= LAST_BITS + bits:
            raise OverLimit(
                "too many digits cancel here for the result to be trusted",
                "Rearrange it so that nearly equal numbers are not subtracted.",
            )
        precision = min(2 * precision + bits, LAST_BITS + bits)
    return intervals.rational(intervals.middle(x.bounds, bits + 8))  # type: ignore[no-any-return]


def size_in_bits(x: Value) -> int:
    """About the base-2 logarithm of a number's absolute value."""
    if type(x) is not Term:
        return int(x.numerator.bit_length() - x.denominator.bit_length())
    sign(x)
    return int(_intervals().magnitude(x.bounds))


def is_estimate(x: Value) -> bool:
    return any(part.op == "an estimate" for part in parts_of(x))


def settle(x: Value) -> Value:
    """The simple rational that a number equals, as `sqrt(2)^2` equals 2, or else the number."""
    if type(x) is not Term or x.symbols:
        return x
    if x.settled is None:
        x.settled = _simple_rational(x)
    return x if x.settled is False else x.settled


def _simple_rational(x: Term) -> Any:
    if not sign(x):
        return 0
    size = size_in_bits(x)
    if not -60 < size < min(MAX_BITS, LAST_BITS // 4):
        return False
    rough = is_estimate(x)
    if rough and size > 30:
        return False
    near = Q(approximate(x, 160 + max(size, 0)))
    simple = near.limit_denominator(_SIMPLE_ESTIMATE_DENOMINATOR if rough else _SIMPLE_DENOMINATOR)
    if not rough and abs(simple - near) * 2**140 > 1:
        return False
    try:
        return lowest(simple) if order(x, simple) == 0 else False
    except TooClose:
        return False


def floor(x: Value) -> int:
    if type(x) is not Term:
        return int(x.numerator // x.denominator)
    size = size_in_bits(x)
    if size > LAST_BITS // 2:
        raise OverLimit(f"an irrational number of over {LAST_BITS * 3 // 20} digits is not rounded")
    nearest = round(approximate(x, 64 + max(size, 0))) if size > -2 else 0
    return nearest if order(x, nearest) >= 0 else nearest - 1


def concrete(value: Value, what: str) -> Value:
    """A finite number with no symbols in it."""
    x = number(value)
    if is_formula(x):
        raise wrong_kind(f"a number for {what}", x)
    if type(x) is float:
        raise Fault(f"{what} cannot be infinite")
    return settle(x)


def whole(value: Value, what: str) -> int:
    if type(value) is int:
        return value
    x = concrete(value, what)
    if type(x) is Term or x.denominator != 1:
        raise Fault(f"{what} must be a whole number", "Use `floor`, `ceil` or `round`.")
    return int(x)
