"""Points at which a claim is likely to fail if it fails anywhere: where its two sides meet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import reals
from cardproof.expr.arithmetic import subtract
from cardproof.expr.domains import domain_of
from cardproof.expr.symbolic.bridge import Bridge, guarded
from cardproof.expr.symbolic.points import simple_points
from cardproof.expr.table import replaced
from cardproof.expr.values import Q, Term, Value, is_formula, lowest, parts_of, written

_MOST_POINTS = 80
_HIGHEST_DEGREE = 12


def suspect_points(claim: Value, given: Value, symbols: Sequence[Term]) -> list[list[Value]]:
    """Each has one symbol at, between or beyond the zeros of some part, and the rest simple."""
    edges = dict.fromkeys(filter(is_formula, (*_edges(claim), *_edges(given))))
    found: list[list[Value]] = []
    for point in islice(simple_points([domain_of(x) for x in symbols]), 3):
        for place, x in enumerate(symbols):
            others = {y: value for y, value in zip(symbols, point, strict=True) if y != x}
            zeros = [zero for edge in islice(edges, 12) for zero in _zeros(edge, x, others)]
            for value in filter(domain_of(x).holds, _around(zeros, domain_of(x).whole)):
                if (suspect := [*point[:place], value, *point[place + 1 :]]) not in found:
                    found.append(suspect)
    return found[:_MOST_POINTS]


def _edges(condition: Value) -> Iterator[Value]:
    for part in parts_of(condition):
        if part.op in ("==", "!=", "<", "<=", "min", "max"):
            yield subtract(*part.args[:2])
        elif part.op == "/":
            yield part.args[1]
        elif part.op in ("abs", "ln", "^", "sign"):
            yield part.args[0]


def _zeros(edge: Term, x: Term, others: dict[Term, Value]) -> list[Value]:
    bridge = Bridge()
    with suppress(Fault), guarded("these zeros"):
        variable = bridge.to_sympy(x)
        formula = bridge.to_sympy(replaced(edge, others))
        powers = (abs(p.exp) for p in formula.atoms(sympy.Pow) if p.exp.is_Rational)
        if max(powers, default=0) > _HIGHEST_DEGREE:
            return []
        top = sympy.numer(sympy.together(formula)).as_poly(variable)
        if top is None or not 0 < top.degree() <= _HIGHEST_DEGREE:
            return []
        roots = top.real_roots() if top.domain.is_ZZ or top.domain.is_QQ else sympy.roots(top)
        return [
            lowest(written(str(root.evalf(20)))) if root.has(sympy.CRootOf) else bridge.back(root)
            for root in roots
            if root.is_real
        ]
    return []


def _around(zeros: list[Value], whole: bool) -> Iterator[Value]:
    yield from zeros
    near = sorted({Q(reals.approximate(zero)).limit_denominator(10**12) for zero in zeros})
    yield from (lowest((low + high) / 2) for low, high in pairwise(near))
    for zero in near:
        steps = (-1, 0, 1) if whole else (-1, 1, -zero / 2, (1 - zero) / 2)
        yield from (lowest((zero // 1 if whole else zero) + step) for step in steps)
