"""Points at which a claim is likely to fail if it fails anywhere: where its two sides meet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import islice, pairwise

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import reals
from cardproof.expr.arithmetic import subtract
from cardproof.expr.domains import general_case, is_within
from cardproof.expr.kinds import is_formula, parts_of
from cardproof.expr.memos import remembered
from cardproof.expr.operators import RELATIONS, Op
from cardproof.expr.rationals import Q, lowest, rational
from cardproof.expr.symbolic.points import simple_points, truth_table
from cardproof.expr.symbolic.remainders import failing_remainders
from cardproof.expr.symbolic.side_conditions import conjuncts
from cardproof.expr.symbolic.translation import Translator, guarded
from cardproof.expr.table import replaced
from cardproof.expr.values import Condition, Scalar, Symbol

_MOST_POINTS = 80
_HIGHEST_DEGREE = 12
_NO_ROOT = Q(6_180_339_887, 10_000_000_019)
"""No polynomial that anyone would write has this zero."""


def near_boundaries(
    parts: Sequence[Scalar], given: Condition, symbols: Sequence[Symbol]
) -> list[list[Scalar]]:
    """Points with one symbol at or near a zero of some part, and round values for the rest.

    The first of `parts` is the claim, and any others are what it needs in order to hold.
    """
    if rows := truth_table(symbols):
        return list(map(list, rows))
    edges = (edge for part in (*parts, given) for edge in _boundaries(part))
    boundaries = dict.fromkeys(filter(is_formula, edges))
    found: list[list[Scalar]] = [
        [case.get(x, value) for x, value in zip(symbols, next(simple_points(symbols)), strict=True)]
        for case in failing_remainders(parts[0], tuple(conjuncts(given))) or ()
    ]
    for point in islice(simple_points(symbols), 3):
        for place, x in enumerate(symbols):
            others = {y: value for y, value in zip(symbols, point, strict=True) if y != x}
            zeros: list[Scalar] = []
            for boundary in islice(boundaries, 12):
                if x in boundary.symbols:
                    with suppress(Fault), guarded("these zeros"):
                        zeros += _zeros(replaced(boundary, others), x)
            for value in _around(zeros, x.domain.whole):
                moved: list[Scalar] = [*point[:place], value, *point[place + 1 :]]
                if is_within(value, x.domain) and moved not in found:
                    found.append(moved)
    return found[:_MOST_POINTS]


def _boundaries(condition: Scalar) -> Iterator[Scalar]:
    tests = [part.args[0] for part in parts_of(condition) if part.op is Op.CLOSED_FORM]
    for part in (p for each in (*tests, condition) for p in parts_of(general_case(each))):
        if part.op in (*RELATIONS, "min", "max"):
            yield subtract(part.args[0], part.args[1])
        elif part.op is Op.DIVIDE:
            yield part.args[1]
        elif part.op in ("abs", "ln", Op.POWER, "sign"):
            yield part.args[0]


@remembered
def _zeros(boundary: Scalar, x: Symbol) -> list[Scalar]:
    if not x.domain.whole and _vanishes(boundary, x):
        return []
    translator = Translator()
    variable, formula = translator.to_sympy(x), translator.to_sympy(boundary)
    powers = (abs(p.exp) for p in formula.atoms(sympy.Pow) if p.exp.is_Rational)
    if max(powers, default=0) > _HIGHEST_DEGREE:
        return []
    top = sympy.numer(sympy.together(formula)).as_poly(variable)
    if top is None or not 0 < top.degree() <= _HIGHEST_DEGREE:
        return []
    roots = top.real_roots() if top.domain.is_ZZ or top.domain.is_QQ else sympy.roots(top)
    return [
        rational(Decimal(str(root.evalf(20)))) if root.has(sympy.CRootOf) else translator.back(root)
        for root in roots
        if root.is_real
    ]


def _vanishes(boundary: Scalar, x: Symbol) -> bool:
    """Whether it is zero all along, as the gap in an identity is. SymPy is slow to find that."""
    with suppress(Fault):
        return reals.sign(replaced(boundary, {x: _NO_ROOT})) == 0
    return False


def _around(zeros: list[Scalar], whole: bool) -> Iterator[Scalar]:
    yield from zeros
    finite = (reals.approximate(zero) for zero in zeros if not isinstance(zero, float))
    near = sorted({Q(reals.nearest_fraction(zero, 10**12)) for zero in finite})
    yield from (lowest((low + high) / 2) for low, high in pairwise(near))
    for zero in near:
        steps = (-1, 0, 1) if whole else (-1, 1, -zero / 2, (1 - zero) / 2)
        yield from (lowest((reals.floor(zero) if whole else zero) + step) for step in steps)
