"""Sums over a bound symbol: term by term, in closed form, numerically or by SymPy."""

from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from math import inf

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import logic, reals
from cardproof.expr.arithmetic import add, negate, subtract, total
from cardproof.expr.limits import Undefined, spend, spend_on_list
from cardproof.expr.symbolic.algebra import neatest
from cardproof.expr.symbolic.bridge import Bridge, NoClosedForm, guarded
from cardproof.expr.symbolic.decide import is_always
from cardproof.expr.symbolic.integrals import between_limits, has_value_between, thresholds
from cardproof.expr.symbolic.kernels import NoKernel, closed_series
from cardproof.expr.symbolic.roots import Function, estimated, landmarks, mp, numeric
from cardproof.expr.table import replaced
from cardproof.expr.values import Term, Value, is_formula, parts_of, symbols_of

_MOST_TERMS = 5000
_LONGEST_HEAD = 200
_NEGLIGIBLE = mp.mpf("1e-36")
_ERROR = mp.mpf("1e-28")


def _term_by_term(f: Value, k: Term, first: int, last: int) -> Value:
    spend_on_list(max(0, last - first + 1))
    spend(max(0, last - first + 1) * 5 * len(parts_of(f)))
    return total([replaced(f, {k: n}) for n in range(first, last + 1)])


@lru_cache(maxsize=512)
def series(f: Value, k: Term, a: Value, b: Value) -> Value:
    a, b = (
        end if is_formula(end) or type(end) is float else reals.whole(end, "each limit of a sum")
        for end in (a, b)
    )
    if a == inf or b == -inf:
        return 0
    if type(a) is type(b) is int:
        return _term_by_term(f, k, a, b)
    if a == -inf:
        upper, last = (series(f, k, 1, b), 0) if b == inf else (0, b)
        return add(upper, series(replaced(f, {k: negate(k)}), k, negate(last), inf))
    inside = between_limits(f, k, a, b, ends_count=True)
    cuts = [cut for _, cut in thresholds(inside, k) if not is_formula(cut)]
    if type(a) is int and b == inf and cuts and (last := max(map(reals.floor, cuts))) >= a:
        return add(_term_by_term(f, k, a, last), series(f, k, last + 1, b))
    with suppress(NoKernel, Undefined):
        return neatest(closed_series(inside, k, a, b))
    if type(a) is int and 0 < a < _LONGEST_HEAD and b == inf:
        with suppress(NoKernel, Undefined):
            return subtract(closed_series(inside, k, 0, b), _term_by_term(inside, k, 0, a - 1))
    if not (symbols_of(inside) - {k} or symbols_of((a, b))):
        return _numerically(inside, k, a)
    if is_always(logic.at_most(a, add(b, 1))):
        with suppress(Fault):
            return _by_sympy(inside, k, a, b)
    return Term("summation", f, k, a, b)


def _by_sympy(f: Value, k: Term, a: Value, b: Value) -> Value:
    bridge, inner = Bridge(), Term("symbol", k.args[0], "integer", *k.args[2:], "inner")
    if not has_value_between(body := replaced(f, {k: inner}), inner, a, b, logic.at_most):
        raise NoClosedForm("this sum")
    with guarded("this sum"):
        variable = bridge.bind(inner, integer=True)
        limits = variable, bridge.to_sympy(a), bridge.to_sympy(b)
        return bridge.back(sympy.summation(bridge.to_sympy(body), limits))


def _numerically(f: Value, k: Term, first: int) -> Value:
    """Add terms until they die away for good. Slow tails go to SymPy, or are extrapolated."""
    at = numeric(f, k)
    marks = [mark for mark in landmarks(f, k, mp.mpf(first), mp.inf) if mark < first + _MOST_TERMS]
    calm = int(max(marks, default=first)) + 8
    value = size = mp.zero
    sums, quiet = [], 0
    for n in range(first, first + _MOST_TERMS):
        term = at(mp.mpf(n))
        if mp.isnan(term):
            term = numeric(replaced(f, {k: n}), k)(mp.zero)
        value, size = value + term, size + abs(term)
        sums.append(value)
        quiet = quiet + 1 if abs(term) <= _NEGLIGIBLE * size else 0
        if n > calm and quiet >= 12 and quiet % 12 == 0 and _stays_small(at, n, size):
            return estimated(value, _ERROR * size)
    if (limit := _extrapolated(sums)) is not None:
        return estimated(limit, mp.mpf("1e-20") * size)
    with suppress(Fault):
        if (
            abs(term) < size / _MOST_TERMS
            and type(found := _by_sympy(f, k, first, inf)) is not float
        ):
            return found
    raise Undefined(
        "this sum diverges, or cannot be worked out reliably",
        "Check its limits, or use a closed form.",
    )


def _stays_small(at: Function, start: int, size: Value) -> bool:
    """Whether no second hump lies ahead: far terms, each a quarter further, keep falling."""
    places = [start + int(1.25**step) + odd for step in range(8, 80) for odd in (0, 1)]
    terms = [abs(at(mp.mpf(n))) for n in places]
    heights = [max(pair) for pair in zip(terms[::2], terms[1::2], strict=True)]
    small = all(term * (n - start) <= _ERROR * size for n, term in zip(places, terms, strict=True))
    return small and all(later <= 4 * earlier for earlier, later in pairwise(heights))


def _extrapolated(sums: list[Value]) -> Value:
    """The limit of partial sums that are smooth in 1/n, if odd and even ones lead to the same."""
    limits = []
    for counts in (range(1000, 5000, 300), range(1151, 5000, 300)):
        row = [sums[n - 1] for n in counts]
        for gap in range(1, len(counts)):
            row = [
                (counts[i + gap] * row[i + 1] - counts[i] * row[i]) / (counts[i + gap] - counts[i])
                for i in range(len(row) - 1)
            ]
        limits.append(row[0])
    return limits[0] if abs(limits[0] - limits[1]) <= mp.mpf("1e-24") * abs(limits[0]) else None
