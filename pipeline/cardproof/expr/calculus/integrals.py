"""Definite integrals: in closed form for a familiar kernel, else numerically or by SymPy."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from math import inf
from typing import Any

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import caveats, logic
from cardproof.expr.arithmetic import negate, total
from cardproof.expr.calculus.algebra import integrable, shortest
from cardproof.expr.calculus.improper import numerical_integral
from cardproof.expr.calculus.kernels import closed_integral
from cardproof.expr.domains import general_case, membership
from cardproof.expr.errors import NoClosedForm
from cardproof.expr.kinds import has_op, is_formula, parts_of, symbols_of
from cardproof.expr.memos import remembered
from cardproof.expr.operators import INEQUALITIES, Op
from cardproof.expr.symbolic.prove import is_evident, proves, unmet_side_condition, unproved
from cardproof.expr.symbolic.side_conditions import has_value, side_conditions
from cardproof.expr.symbolic.translation import Translator, guarded
from cardproof.expr.table import replaced
from cardproof.expr.values import Condition, Domain, Scalar, Symbol, Symbolic


def thresholds(f: Scalar, x: Symbol) -> list[tuple[Symbolic, Scalar]]:
    """The inequalities in f that set x against something else, each with that other side."""
    return [
        (part, other)
        for part in parts_of(f)
        if part.op in INEQUALITIES and x in part.args
        for other in part.args
        if x not in symbols_of(other)
    ]


def between_limits(f: Scalar, x: Symbol, a: Scalar, b: Scalar, ends_count: bool) -> Scalar:
    """f without the conditions that are settled all the way from a to b."""
    verdicts: dict[Symbolic, Scalar] = {}
    for test, other in thresholds(f, x):
        is_upper = test.args[0] == x
        equality_is_above = (test.op is Op.LESS) == is_upper
        at_a = logic.less if ends_count and not equality_is_above else logic.at_most
        at_b = logic.less if ends_count and equality_is_above else logic.at_most
        if is_evident(at_a(other, a)):
            verdicts[test] = not is_upper
        elif is_evident(at_b(b, other)):
            verdicts[test] = is_upper
    return replaced(f, verdicts) if verdicts else f


@remembered
def integral(f: Scalar, x: Symbol, a: Scalar, b: Scalar) -> Scalar:
    if logic.equal(a, b) is True:
        return 0
    if logic.less(b, a) is True:
        return negate(integral(f, x, b, a))
    if not is_evident(logic.at_most(a, b)):
        return _piece(f, x, a, b)
    cuts = [a]
    inside = [other for _, other in thresholds(f, x) if is_evident(logic.less(other, b))]
    while later := [cut for cut in inside if is_evident(logic.less(cuts[-1], cut))]:
        cuts.append(
            next(
                (c for c in later if all(is_evident(logic.at_most(c, d)) for d in later)), later[0]
            )
        )
    spans = pairwise([*cuts, b])
    return total(
        [_piece(between_limits(f, x, *ends, ends_count=False), x, *ends) for ends in spans]
    )


def _piece(f: Scalar, x: Symbol, a: Scalar, b: Scalar) -> Scalar:
    # Where no closed form holds it stays an integral, worked out once its symbols have values.
    asked = Symbolic("integrate", f, x, a, b)
    found: Scalar = asked
    if (formula := without_closed_forms(asked, logic.less)) is None:
        return left_open(asked)
    with suppress(NoClosedForm):
        found = by_rule(asked, lambda: shortest(closed_integral(formula, x, a, b)))
        if not has_op(found, Op.CLOSED_FORM) or b == inf:
            return found
    if not asked.symbols:
        return numerical_integral(formula, x, a, b)
    inner = x.renewed(Domain())
    body = replaced(formula, {x: inner})
    if has_value_between(body, inner, a, b, logic.less):
        with suppress(Fault):
            return by_rule(asked, lambda: _by_sympy(body, inner, a, b))
    return found


def left_open(asked: Symbolic) -> Symbolic:
    if not asked.symbols:
        raise NoClosedForm("the inner part of this, over the whole range")
    return asked


def by_rule(asked: Symbolic, rule: Callable[[], Scalar]) -> Scalar:
    """The closed form that a rule gives for an integral or a sum, under its conditions."""
    with caveats.collected() as noted:
        found = rule()
    f, x, *ends = asked.args
    others = [test for test in has_value(f) if x not in symbols_of(test)]
    if asked.op == "summation":
        others += (membership(end, Domain(whole=True)) for end in ends if is_formula(end))
    if (test := unproved([*others, *noted.conditions, *has_value(found)])) is False:
        raise NoClosedForm
    return logic.closed_form(test, found, asked)


def without_closed_forms(asked: Symbolic, below: logic.Test) -> Scalar | None:
    """The integrand or summand in its general case, if that holds from one limit to the other."""
    f, x, a, b = asked.args
    if (formula := general_case(f)) is f or not isinstance(x, Symbol):
        return f
    for test, when in set(side_conditions(f)) - set(side_conditions(formula)):
        # An integral does not feel single points.
        if x not in test.symbols or (test.op is Op.UNEQUAL and asked.op == "integrate"):
            continue
        if not proves(test, logic.all_of((_inside(x, a, b, below), *when))):
            return None
    return formula


def _inside(x: Symbol, a: Scalar, b: Scalar, below: logic.Test) -> Condition:
    spans = [(a, b)] if is_evident(logic.at_most(a, b)) else [(a, b), (b, a)]
    return logic.any_of(logic.all_of((below(low, x), below(x, high))) for low, high in spans)


def converged(translator: Translator, found: Any) -> Scalar:
    """SymPy's result, which is an integral or sum again where its condition fails."""
    found = sympy.piecewise_fold(found)
    if isinstance(found, sympy.Piecewise) and found.args[1].has(sympy.Integral, sympy.Sum):
        found, test = found.args[0]
        if test.has(sympy.arg):
            raise NoClosedForm
        caveats.require(logic.condition(translator.back(test)))
    return translator.back(found)


def has_value_between(f: Scalar, x: Symbol, a: Scalar, b: Scalar, below: logic.Test) -> bool:
    """Checked first, since SymPy integrates and sums across a pole, as of `1/x^2` at 0."""
    return unmet_side_condition(f, _inside(x, a, b, below), about=x) is None


def _by_sympy(f: Scalar, x: Symbol, a: Scalar, b: Scalar) -> Scalar:
    translator = Translator()
    with guarded("this integral"):
        ends = translator.to_sympy(a), translator.to_sympy(b)
        is_positive = all(end.is_extended_nonnegative for end in ends)
        variable = translator.bind(x, **{"positive" if is_positive else "real": True})
        formula = integrable(translator.to_sympy(f), variable)
        return converged(translator, sympy.integrate(formula, (variable, *ends)))
