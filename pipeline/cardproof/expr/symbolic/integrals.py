"""Definite integrals: in closed form for a familiar kernel, else numerically or by SymPy."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import logic
from cardproof.expr.arithmetic import negate, total
from cardproof.expr.symbolic.algebra import neatest
from cardproof.expr.symbolic.bridge import Bridge, guarded
from cardproof.expr.symbolic.decide import is_always
from cardproof.expr.symbolic.kernels import NoKernel, closed_integral
from cardproof.expr.symbolic.prove import unmet_proviso
from cardproof.expr.symbolic.quadrature import quadrature
from cardproof.expr.table import replaced
from cardproof.expr.values import Term, Value, parts_of, symbols_of

Comparison = Callable[[Value, Value], Value]


def thresholds(f: Value, x: Term) -> list[tuple[Term, Value]]:
    """The inequalities in f that set x against something else, each with that other side."""
    return [
        (part, other)
        for part in parts_of(f)
        if part.op in ("<", "<=") and x in part.args
        for other in part.args
        if x not in symbols_of(other)
    ]


def between_limits(f: Value, x: Term, a: Value, b: Value, ends_count: bool) -> Value:
    """f without the conditions that are settled all the way from a to b."""
    verdicts: dict[Term, Value] = {}
    for test, other in thresholds(f, x):
        is_upper = test.args[0] == x
        equality_is_above = (test.op == "<") == is_upper
        at_a = logic.less if ends_count and not equality_is_above else logic.at_most
        at_b = logic.less if ends_count and equality_is_above else logic.at_most
        if is_always(at_a(other, a)):
            verdicts[test] = not is_upper
        elif is_always(at_b(b, other)):
            verdicts[test] = is_upper
    return replaced(f, verdicts) if verdicts else f


@lru_cache(maxsize=512)
def integral(f: Value, x: Term, a: Value, b: Value) -> Value:
    if logic.equal(a, b) is True:
        return 0
    if logic.less(b, a) is True:
        return negate(integral(f, x, b, a))
    if not is_always(logic.at_most(a, b)):
        return _piece(f, x, a, b)
    cuts = [a]
    inside = [other for _, other in thresholds(f, x) if is_always(logic.less(other, b))]
    while later := [cut for cut in inside if is_always(logic.less(cuts[-1], cut))]:
        cuts.append(
            next((c for c in later if all(is_always(logic.at_most(c, d)) for d in later)), later[0])
        )
    spans = pairwise([*cuts, b])
    return total(
        [_piece(between_limits(f, x, *ends, ends_count=False), x, *ends) for ends in spans]
    )


def _piece(f: Value, x: Term, a: Value, b: Value) -> Value:
    with suppress(NoKernel):
        return neatest(closed_integral(f, x, a, b))
    if not (symbols_of(f) - {x} or symbols_of((a, b))):
        return quadrature(f, x, a, b)
    inner = Term("symbol", x.args[0], "real", *x.args[2:], "inner")
    body = replaced(f, {x: inner})
    if has_value_between(body, inner, a, b, logic.less):
        with suppress(Fault):
            return _by_sympy(body, inner, a, b)
    # It stays an integral, and is worked out numerically once its symbols have values.
    return Term("integrate", f, x, a, b)


def has_value_between(f: Value, x: Term, a: Value, b: Value, below: Comparison) -> bool:
    """SymPy integrates and sums across a pole, as of `1/x^2` from -a to a, without a word."""
    spans = [(a, b)] if is_always(logic.at_most(a, b)) else [(a, b), (b, a)]
    inside = logic.any_of(logic.all_of((below(low, x), below(x, high))) for low, high in spans)
    return unmet_proviso(f, inside, about=x) is None


def _by_sympy(f: Value, x: Term, a: Value, b: Value) -> Value:
    bridge = Bridge()
    with guarded("this integral"):
        ends = bridge.to_sympy(a), bridge.to_sympy(b)
        is_positive = all(end.is_extended_nonnegative for end in ends)
        variable = bridge.bind(x, **{"positive" if is_positive else "real": True})
        return bridge.back(sympy.integrate(bridge.to_sympy(f), (variable, *ends)))
