"""Other solutions of the equations in an answer's checks, by a numerical search from the key."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from math import gcd

from flint import arb, arb_mat, fmpq_mat, fmpz

from cardproof.diagnostics import Fault
from cardproof.expr import reals
from cardproof.expr.answers import cells, reshaped
from cardproof.expr.arithmetic import add, multiply, subtract
from cardproof.expr.balls import NAN, midpoint, precision
from cardproof.expr.equivalence import Point
from cardproof.expr.rationals import Q, Rational, lowest
from cardproof.expr.rivals.substitution import VariantChecks
from cardproof.expr.roots import BITS, RESOLUTION, ZERO, Function, crossing, estimated, point
from cardproof.expr.values import Real, Scalar, Value

Equations = Callable[[Sequence[Value]], list[arb]]
"""How far each equation is from holding, given the entries of an answer."""

_MOST_ENTRIES = 16
_MOST_EQUATIONS = 3
_NOISE = 1e-15
_NEWTON_STEPS = 16
_SHIFTS = (
    (Q(1, 31), Q(-1, 47), Q(1, 37)),
    (Q(-9, 4), Q(-13, 7), Q(3, 5)),
    (Q(11, 5), Q(17, 9), Q(-15, 7)),
    (Q(7, 3), Q(-12, 5), Q(8, 7)),
    (Q(-7, 3), Q(11, 6), Q(-5, 3)),
)
"""Where descents start, from the key and in units of its size."""
_FAR = (Q(-7001, 7), Q(1, 3), Q(3001, 3))
"""Steps from the key, in units of its size. What is straight over these is taken to be linear."""


def other_solutions(checks: VariantChecks, key: Value, at: Point) -> Iterator[Value]:
    """Candidates only: each meets some equation, and may fail another condition."""
    start = cells(key)

    def equations(entries: Sequence[Value]) -> list[arb]:
        with suppress(Fault):
            return list(map(point, checks.differences(reshaped(entries, key), at)))
        return []

    if len(start) > _MOST_ENTRIES or not equations(start):
        return
    directions = _directions(equations, start)
    if directions and len(start) > 1:
        yield from (reshaped(entries, key) for entries in _around(equations, start, directions))
    for direction in directions:
        for entries in _on_line(equations, start, direction, checks.is_costly):
            yield reshaped(entries, key)


def _around(
    equations: Equations, start: Sequence[Value], directions: list[list[int]]
) -> Iterator[list[Value]]:
    """A long and a short step in each direction, then descents from further off."""
    size = max(abs(Q(reals.approximate(reals.concrete(x, "an answer")))) for x in start) or Q(1)
    for direction in directions:
        short = reals.nearest_fraction(size / (20 * max(map(abs, direction))), 1000)
        yield from (_moved(start, direction, step) for step in (1, -1, short, -short))
    for shift in _SHIFTS:
        moves = [size * shift[i % len(shift)] for i in range(len(start))]
        if found := _descended(equations, _moved(start, moves, 1)):
            yield found


@precision(BITS)
def _descended(equations: Equations, start: Sequence[Value]) -> list[Value]:
    """A solution of all equations at once, if Gauss-Newton steps lead to one from here."""
    place = [point(reals.concrete(x, "an answer")) for x in start]
    size, scale = len(place), max(map(abs, place)) or arb(1)
    step = (scale * 2.0**-80).mid()
    for _ in range(_NEWTON_STEPS):
        here = equations(list(map(midpoint, place)))
        near = [
            equations([midpoint((x + step * (i == j)).mid()) for j, x in enumerate(place)])
            for i in range(size)
        ]
        if not here or any(len(found) != len(here) for found in near):
            break
        slopes = arb_mat([[(x - y) / step for x, y in zip(row, here, strict=True)] for row in near])
        normal = slopes * slopes.transpose()
        # The damping picks the shortest step where the equations leave a choice.
        damping = normal.trace() * 2.0**-70
        normal += arb_mat([[damping * (i == j) for j in range(size)] for i in range(size)])
        pull = slopes * arb_mat([[x] for x in here])
        move = normal.mid().solve(pull.mid(), nonstop=True, algorithm="approx").entries()
        if not all(x.is_finite() for x in move):
            break
        place = [(x - dx).mid() for x, dx in zip(place, move, strict=True)]
        if all(abs(dx) < scale * RESOLUTION for dx in move):
            return [estimated(x, scale * RESOLUTION * 2**10) for x in place]
    return []


def _moved(start: Sequence[Value], direction: Sequence[Rational], step: Scalar) -> list[Value]:
    return [add(x, multiply(step, d)) if d else x for x, d in zip(start, direction, strict=True)]


@precision(BITS)
def _directions(equations: Equations, start: Sequence[Value]) -> list[list[int]]:
    """The ways in which the key can move without breaking a linear equation, then each axis."""
    size, at_key = len(start), equations(start)
    axes = [[int(i == j) for j in range(size)] for i in range(size)]
    if size == 1:
        return axes
    slopes = [equations(_moved(start, axis, 1)) for axis in axes]
    slant = [(-1) ** i * (i * i + 2) for i in range(size)]
    far = equations(_moved(start, slant, 1))
    if any(len(found) != len(at_key) for found in (*slopes, far)):
        return axes
    rows = []
    for i, base in enumerate(at_key):
        row = [slope[i] - base for slope in slopes]
        predicted = sum((x * d for x, d in zip(row, slant, strict=True)), base)
        if abs(far[i] - predicted) <= _NOISE * abs(far[i]):
            rows.append([reals.nearest_fraction(midpoint(x), 10**18) for x in row])
    if not rows:
        return axes
    basis, nullity = fmpq_mat(rows).numer_denom()[0].nullspace()
    free = [[int(basis[i, j]) for i in range(size)] for j in range(nullity)]
    free = [[x // gcd(*direction) for x in direction] for direction in free]
    return free + [axis for axis in axes if free and axis not in free]


@precision(BITS)
def _on_line(
    equations: Equations, start: Sequence[Value], direction: Sequence[int], coarse: bool
) -> list[list[Value]]:
    """The line is followed by the value of the first entry that moves."""
    pivot = next(i for i, d in enumerate(direction) if d)
    scaled = [lowest(Q(d, direction[pivot])) for d in direction]
    own = point(reals.concrete(start[pivot], "an answer"))
    size = abs(own) if own else arb(1)
    known: dict[tuple[fmpz, fmpz], list[arb]] = {}

    def entries(value: Real) -> list[Value]:
        moved = _moved(start, scaled, subtract(value, start[pivot]))
        return [*moved[:pivot], value, *moved[pivot + 1 :]]

    def equation(index: int) -> Function:
        def at(place: arb) -> arb:
            if (found := known.get(digits := place.mid().man_exp())) is None:
                found = known[digits] = equations(entries(midpoint(place)))
            return found[index] if index < len(found) else NAN

        return at

    far = [arb(float(own + size * step / (200 if coarse else 1))) for step in _FAR]
    functions = map(equation, range(len(equations(start))))
    curved = [f for f in functions if not _is_line_through(f, own, far)][:_MOST_EQUATIONS]
    grid = _grid(float(own), float(size), coarse) if curved else []
    return [entries(root) for f in curved for root in _roots(f, grid, own)]


def _is_line_through(f: Function, own: arb, places: Sequence[arb]) -> bool:
    first, *others = (f(place) / (place - own) for place in places)
    return all(abs(slope - first) <= _NOISE * abs(first) for slope in others)


def _grid(own: float, size: float, coarse: bool) -> list[arb]:
    """Places that crowd around the key, around 0 and below 1, and thin out from there."""
    near, wide = (range(1, 4, 2), range(-3, 4, 2)) if coarse else (range(1, 9), range(-9, 11))
    places = {0.0, 1.0, -1.0}
    for sign in (1, -1):
        places |= {own + sign * size / 2**j for j in near}
        places |= {sign * size * 1.5 * 2.0**j for j in wide}
        places |= set() if coarse else {sign * 4.0**j for j in range(-3, 6)}
    places |= {1 - 4.0**-j for j in near[:4]} if 0 < own < 1 else set()
    return [arb(place) for place in sorted(places - {own})]


def _roots(f: Function, grid: list[arb], own: arb) -> Iterator[Real]:
    places = list(grid)
    for low, middle, high in zip(grid, grid[1:], grid[2:], strict=False):
        dips = f(low) / f(middle) > 1 + _NOISE and f(high) / f(middle) > 1 + _NOISE
        if dips and not low < own < high:
            # Two roots may lie between neighbours, or one at which the sign does not change.
            step = ((high - low) * 2.0**-70).mid()
            turn = crossing(_rise(f, step), *_narrowed(f, low, middle, high))
            places.append(turn)
            if abs(f(turn)) < _NOISE * abs(f(middle)):
                yield estimated(turn, step * 2**10)
    places.sort()
    yield from (midpoint(place) for place in places if f(place) == ZERO)
    for low, high in pairwise(places):
        if f(low) * f(high) < 0 and not low < own < high and _closes_in(f, low, high):
            root = crossing(f, low, high)
            yield estimated(root, abs(root) * RESOLUTION)


def _narrowed(f: Function, low: arb, middle: arb, high: arb) -> tuple[arb, arb]:
    """Closer bounds on where a function dips towards zero, given a place at which it is nearer."""
    side = f(middle)
    for _ in range(4):
        places = [low, ((low + middle) / 2).mid(), middle, ((middle + high) / 2).mid(), high]
        _, best = min((float(f(places[i]) / side), i) for i in (1, 2, 3))
        low, middle, high = places[best - 1 : best + 2]
    return low, high


def _rise(f: Function, step: arb) -> Function:
    return lambda x: (f((x + step).mid()) - f((x - step).mid())).mid()


def _closes_in(f: Function, low: arb, high: arb) -> bool:
    """Whether a change of sign is a root, and not a pole or a jump."""
    gap = abs(f(high) - f(low))
    for _ in range(5):
        middle = ((low + high) / 2).mid()
        low, high = (low, middle) if f(low) * f(middle) <= 0 else (middle, high)
    return bool(abs(f(high) - f(low)) < 0.75 * gap)
