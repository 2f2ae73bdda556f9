"""Finding where a formula in one symbol is zero, and where it peaks or has a corner."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from mpmath import MPContext

from cardproof.diagnostics import Fault
from cardproof.expr import intervals, reals
from cardproof.expr.arithmetic import subtract
from cardproof.expr.functions.elementary import ln
from cardproof.expr.limits import OverLimit, watch
from cardproof.expr.symbolic.kernels import NoKernel, polynomial
from cardproof.expr.values import Term, Value, is_formula, parts_of

BITS = 192
mp = MPContext()
mp.prec = BITS

Function = Callable[[Any], Any]

_GRID = 24
_MOST_STEPS = 500
_CORNERS = ("<", "<=", "abs", "sign", "min", "max")
_WAVES = ("sin", "cos", "tan")


def real(x: Value) -> Any:
    return (
        mp.mpf(x)
        if type(x) is float
        else mp.mpf((near := reals.approximate(x, BITS)).numerator) / near.denominator
    )


def numeric(f: Value, x: Term) -> Function:
    """f at a point, with more bits where digits cancel. It is NaN where f has no value."""

    def at(point: Any) -> Any:
        watch()
        for bits in (BITS, 4 * BITS):
            bounds = intervals.enclose(f, bits, {x: (point._mpf_, point._mpf_)})
            if bounds == intervals.ZERO or intervals.good_bits(bounds) > BITS // 2:
                break
        if not intervals.is_finite(bounds):
            return mp.nan
        return mp.make_mpf(intervals.middle(bounds, BITS)) if intervals.sign_of(bounds) else mp.zero

    return at


def crossing(f: Function, low: Any, high: Any) -> Any:
    """Where f changes sign between two points, by secant steps that fall back on halving."""
    last = [(low, f(low)), (high, f(high))]
    rises = last[0][1] < 0
    for step in range(_MOST_STEPS):
        (a, at_a), (b, at_b) = last
        guess = b - at_b * (b - a) / (at_b - at_a) if at_a != at_b else low
        tiny = max(abs(low), abs(high)) * mp.ldexp(1, 20 - BITS)
        if high - low <= tiny or abs(b - a) <= tiny:
            break
        if step % 4 == 3 or not low < guess < high:
            guess = mp.zero if low < 0 < high else (low + high) / 2
        value = f(guess)
        if not value or mp.isnan(value):
            return guess
        low, high = (guess, high) if (value < 0) == rises else (low, guess)
        last = (
            [last[1], (guess, value)]
            if step % 4 != 3 or abs(value) < abs(at_b)
            else [(guess, value), last[1]]
        )
    return last[1][0]


def positive_root(f: Term, x: Term, start: Value) -> Value:
    """The root of a rising function of x > 0, between bounds at which its sign is confirmed."""
    at = numeric(f, x)
    low = high = real(start)
    for _ in range(_MOST_STEPS):
        if at(low) < 0 < at(high):
            root = crossing(at, low, high)
            ends = [root * (1 + side * mp.ldexp(1, -120)) for side in (-1, 1)]
            if at(ends[0]) <= 0 <= at(ends[1]):
                return reals.settle(reals.estimate(*(intervals.rational(e._mpf_) for e in ends)))
            break
        low, high = (low, 2 * high) if at(low) < 0 else (low / 16, high)
    raise OverLimit("this quantile is too extreme to be found")


def _grid(a: Any, b: Any) -> list[Any]:
    powers = [mp.ldexp(1, exponent) for exponent in (*range(-8, 12), -60, -30, -16, 16, 30, 60)]
    points = {side * size for size in powers for side in (-1, 1)} | {mp.zero}
    if mp.isfinite(b - a):
        shares = [mp.mpf(i) / _GRID for i in range(_GRID)] + [powers[-5], 1 - powers[-5]]
        points |= {a + (b - a) * share for share in shares}
    return sorted(point for point in points if a < point < b)


def _waves(f: Value, x: Term, a: Any, b: Any) -> Iterator[Any]:
    """Points close enough to see each crest of a sine or cosine that a corner or jump follows."""
    corners = [part for part in parts_of(f) if part.op in _CORNERS]
    for wave in {part for corner in corners for part in parts_of(corner) if part.op in _WAVES}:
        if x in wave.symbols and mp.isfinite(b - a):
            angle = numeric(wave.args[0], x)
            turned = sum(abs(angle(q) - angle(p)) for p, q in pairwise(mp.linspace(a, b, _GRID)))
            if not turned < _MOST_STEPS:
                raise OverLimit("this integrand has too many corners", "Integrate over one period.")
            yield from mp.linspace(a, b, 2 + int(2 * turned))[1:-1]


def _zeros(f: Value, x: Term, grid: list[Any]) -> Iterator[Any]:
    with suppress(NoKernel):
        constant, slope = map(real, polynomial(f, x, 1))
        yield from [-constant / slope] if slope else []
        return
    at = numeric(f, x)
    values = [(point, at(point)) for point in grid]
    if any(value for _, value in values):
        yield from (point for point, value in values if not value)
    for (low, first), (high, second) in pairwise(values):
        if first * second < 0:
            yield crossing(at, low, high)


def _inner_functions(f: Value, x: Term) -> Iterator[Value]:
    """The parts of f at whose zeros and turning points f may jump, bend or peak."""
    for part in parts_of(f):
        if x not in part.symbols or part.op in ("symbol", "+", "if", "and", "or", "sin", "cos"):
            continue
        if part.op in ("<", "<=", "==", "!=", "min", "max"):
            yield from (subtract(a, b) for i, a in enumerate(part.args) for b in part.args[:i])
        elif part.op == "*":
            # A product of large powers peaks where none of its factors does.
            has_power = any(inner.op == "^" and inner.symbols for inner in parts_of(part))
            if has_power and sum(map(is_formula, part.args)) > 1:
                yield ln(part)
        else:
            yield from part.args[1:] if part.op == "/" else part.args


def landmarks(f: Value, x: Term, a: Any, b: Any) -> list[Any]:
    """Points between a and b at which to split, so that no narrow peak or corner is passed over."""
    from cardproof.expr.symbolic.algebra import derivative

    grid, found = sorted({*_grid(a, b), *_waves(f, x, a, b)}), set()
    for inner in dict.fromkeys(filter(is_formula, _inner_functions(f, x))):
        turns: list[Any] = []
        with suppress(Fault):
            turns = [] if inner == x else list(_zeros(derivative(inner, x), x, grid))
        found.update(turns)
        if inner.op != "ln":
            found.update(_zeros(inner, x, sorted({*grid, *(t for t in turns if a < t < b)})))
    kept = [a]
    for point in sorted(point for point in found if a < point < b):
        if min(point - kept[-1], b - point) > abs(point) * mp.ldexp(1, -120):
            kept.append(point)
    return kept[1:]


def estimated(value: Any, error: Any) -> Value:
    if not error:
        return intervals.rational(value._mpf_)
    ends = (intervals.rational(end._mpf_) for end in (value - error, value + error))
    return reals.settle(reals.estimate(*ends))
