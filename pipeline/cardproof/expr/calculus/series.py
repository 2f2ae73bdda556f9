"""Sums over a bound symbol: term by term, in closed form, numerically or by SymPy."""

from contextlib import suppress
from itertools import pairwise
from math import inf
from typing import TypeGuard

import sympy
from flint import arb, arb_poly

from cardproof.diagnostics import Fault
from cardproof.expr import logic, reals
from cardproof.expr.arithmetic import add, multiply, negate, subtract, total
from cardproof.expr.balls import midpoint, precision
from cardproof.expr.calculus.algebra import shortest
from cardproof.expr.calculus.breakpoints import breakpoints
from cardproof.expr.calculus.improper import alternating_limit, numerical_integral
from cardproof.expr.calculus.integrals import (
    between_limits,
    by_rule,
    converged,
    has_value_between,
    left_open,
    thresholds,
    without_closed_forms,
)
from cardproof.expr.calculus.kernels import closed_series
from cardproof.expr.calculus.limits import number_limit
from cardproof.expr.errors import NoClosedForm, NoLimit, Undecided, Undefined
from cardproof.expr.functions.elementary import absolute
from cardproof.expr.kinds import is_formula, parts_of
from cardproof.expr.limits import spend, spend_on_list
from cardproof.expr.memos import remembered
from cardproof.expr.operators import Op
from cardproof.expr.rationals import Q
from cardproof.expr.roots import BITS, ZERO, Function, estimated, numeric
from cardproof.expr.symbolic.prove import is_evident
from cardproof.expr.symbolic.translation import Translator, guarded
from cardproof.expr.table import replaced
from cardproof.expr.values import Domain, Real, Scalar, Symbol, Symbolic

_MOST_TERMS = 5000
_LONGEST_HEAD = 200
_NEGLIGIBLE = Q(1, 10**36)
_ERROR = Q(1, 10**28)
_IRREGULAR = (Op.IF, "floor", "ceil", "tan", "gcd")
_GREGORY = (Q(1, 2), Q(1, 12), Q(1, 24), Q(19, 720), Q(3, 160), Q(863, 60480), Q(275, 24192))
"""What a tail's integral exceeds its sum by, in backward differences of the last term before it."""


def _term_by_term(f: Scalar, k: Symbol, first: int, last: int) -> Scalar:
    spend_on_list(max(0, last - first + 1))
    spend(max(0, last - first + 1) * 5 * len(parts_of(f)))
    return total([replaced(f, {k: n}) for n in range(first, last + 1)])


def _is_number(x: Scalar) -> TypeGuard[Real]:
    return not (is_formula(x) or isinstance(x, float))


@remembered
def series(f: Scalar, k: Symbol, a: Scalar, b: Scalar) -> Scalar:
    a, b = (reals.whole(x, "each limit of a sum") if _is_number(x) else x for x in (a, b))
    if a == inf or b == -inf:
        return 0
    if isinstance(a, int) and isinstance(b, int):
        return _term_by_term(f, k, a, b)
    if a == -inf:
        upper, end = (series(f, k, 1, b), 0) if b == inf else (0, b)
        return add(upper, series(replaced(f, {k: negate(k)}), k, negate(end), inf))
    inside = between_limits(f, k, a, b, ends_count=True)
    cuts = [cut for _, cut in thresholds(inside, k) if _is_number(cut)]
    if isinstance(a, int) and b == inf and cuts and (last := max(map(reals.floor, cuts))) >= a:
        return add(_term_by_term(f, k, a, last), series(f, k, last + 1, b))
    asked = Symbolic("summation", inside, k, a, b)
    if (term := without_closed_forms(asked, logic.at_most)) is None:
        return left_open(asked)
    with suppress(NoClosedForm, Undefined):
        return by_rule(asked, lambda: shortest(closed_series(term, k, a, b)))
    if isinstance(a, int) and 0 < a < _LONGEST_HEAD and b == inf:
        with suppress(NoClosedForm, Undefined):
            head = _term_by_term(term, k, 0, a - 1)
            return by_rule(asked, lambda: subtract(closed_series(term, k, 0, b), head))
    if isinstance(a, int) and not asked.symbols:
        return _numerically(term, k, a)
    if is_evident(logic.at_most(a, add(b, 1))):
        with suppress(Fault):
            return by_rule(asked, lambda: _by_sympy(term, k, a, b))
    return Symbolic("summation", f, k, a, b)


def _by_sympy(f: Scalar, k: Symbol, a: Scalar, b: Scalar) -> Scalar:
    translator, inner = Translator(), k.renewed(Domain(whole=True))
    if not has_value_between(body := replaced(f, {k: inner}), inner, a, b, logic.at_most):
        raise NoClosedForm("this sum")
    with guarded("this sum"):
        variable = translator.bind(inner, integer=True)
        limits = variable, translator.to_sympy(a), translator.to_sympy(b)
        return converged(translator, sympy.summation(translator.to_sympy(body), limits))


@precision(BITS)
def _numerically(f: Scalar, k: Symbol, first: int) -> Scalar:
    """Add terms until they die away for good. Slow tails go to SymPy, or are extrapolated."""
    at = numeric(f, k, strict=True)
    marks = [p for p in breakpoints(f, k, arb(first), arb(inf)) if p < first + _MOST_TERMS]
    last_peak = int(midpoint(marks[-1])) if marks else first
    value = size = ZERO
    sums, negligible = [], 0
    for n in range(first, first + _MOST_TERMS):
        term = at(arb(n))
        if not term.is_finite():
            term = numeric(replaced(f, {k: n}), k)(ZERO)
        value, size = value + term, size + abs(term)
        sums.append(value.mid())
        negligible = negligible + 1 if abs(term) <= _NEGLIGIBLE * size else 0
        is_over = n > last_peak + 8 and negligible >= 12 and negligible % 12 == 0
        if is_over and _stays_small(numeric(f, k), n, size):
            return estimated(value, _ERROR * size)
    if (limit := _extrapolated(sums)) is not None:
        return estimated(limit, size / 10**20)
    with suppress(Undecided):
        return _slow_tail(f, k, sums, first + _MOST_TERMS - 1, size)
    with suppress(Fault):
        if abs(term) < size / _MOST_TERMS:
            found = by_rule(
                Symbolic("summation", f, k, first, inf), lambda: _by_sympy(f, k, first, inf)
            )
            if type(found) is not float:
                return found
    raise Undecided(
        "this sum could not be worked out reliably", "Check its limits, or use a closed form."
    )


def _slow_tail(f: Scalar, k: Symbol, sums: list[arb], last: int, size: arb) -> Scalar:
    """By the comparison test, the alternating series test or the integral test."""
    n = k.renewed(Domain(1, includes_low=True, whole=True))
    f = replaced(f, {k: n})
    if (excess := number_limit(multiply(n, f), n, inf)) is not None and reals.sign(excess):
        return reals.sign(excess) * inf
    terms = [later - earlier for earlier, later in pairwise(sums[-len(_GREGORY) - 1 :])]
    parts = [part for part in parts_of(f) if part.symbols]
    if any(part.op in _IRREGULAR for part in parts):
        raise NoClosedForm
    if all(earlier * later < 0 for earlier, later in pairwise(terms)):
        if (height := number_limit(absolute(f), n, inf)) is None:
            raise NoClosedForm
        if height != 0:
            raise NoLimit("this sum has no value: its terms alternate, and do not tend to 0", "")
        return alternating_limit(sums, size)
    x = n.renewed(Domain(0))
    smooth = replaced(f, {n: x})
    if any(part.op in ("sin", "cos") for part in parts):
        raise NoClosedForm
    if breakpoints(smooth, x, arb(last), arb(inf)):
        raise NoClosedForm
    value = sums[-1]
    for weight in _GREGORY:
        value -= (step := terms[-1] * weight)
        terms = [later - earlier for earlier, later in pairwise(terms)]
    if not abs(step) < size / 10**23:
        raise NoClosedForm
    return reals.simplest(
        add(estimated(value, size / 10**22), numerical_integral(smooth, x, last, inf))
    )


def _stays_small(at: Function, start: int, size: arb) -> bool:
    """Whether the terms have no later peak, judged from samples that are ever further apart."""
    places = [start + int(1.25**step) + odd for step in range(8, 80) for odd in (0, 1)]
    terms = [abs(at(arb(n))) for n in places]
    heights = [max(pair) for pair in zip(terms[::2], terms[1::2], strict=True)]
    small = all(term * (n - start) <= _ERROR * size for n, term in zip(places, terms, strict=True))
    return small and all(later <= 4 * earlier for earlier, later in pairwise(heights))


def _extrapolated(sums: list[arb]) -> arb | None:
    """The limit of partial sums that are smooth in 1/n, if odd and even ones lead to the same."""
    limits = []
    for counts in (range(1000, 5000, 300), range(1151, 5000, 300)):
        with precision(4 * BITS):
            places = [1 / arb(n) for n in counts]
            limits.append(arb_poly.interpolate(places, [sums[n - 1] for n in counts])[0])
    return limits[0] if abs(limits[0] - limits[1]) <= abs(limits[0]) / 10**24 else None
