"""Real solutions of equations, with the conditions on other symbols for the list to be right."""

from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from functools import cmp_to_key
from itertools import combinations
from typing import Any

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import caveats, logic, reals
from cardproof.expr.arithmetic import subtract
from cardproof.expr.calculus.inversion import Inversion
from cardproof.expr.domains import general_case, is_within, membership
from cardproof.expr.errors import NoClosedForm, Undefined
from cardproof.expr.functions.lists import in_order, unique
from cardproof.expr.kinds import has_op, is_formula, number, symbols_of
from cardproof.expr.memos import remembered
from cardproof.expr.operators import CONDITIONS, Op
from cardproof.expr.rationals import Q, rational
from cardproof.expr.symbolic.prove import is_evident, unproved
from cardproof.expr.symbolic.side_conditions import has_value
from cardproof.expr.symbolic.translation import OddPower, Translator, guarded
from cardproof.expr.table import rebuilt, replaced, replaced_in
from cardproof.expr.values import Condition, Domain, List, Scalar, Symbol, Value

Root = tuple[Scalar, ...]

_MOST_UNORDERED = 3


def solutions(equations: Value, unknowns: tuple[Symbol, ...]) -> List:
    """Every real solution within the unknowns' domains, in ascending order where that is known."""
    listed = equations if isinstance(equations, tuple) else (equations,)
    if any(equation is False for equation in listed):
        return ()
    if not (zeros := tuple(zero for equation in listed for zero in zeros_of(equation))):
        raise Undefined("every value is a solution of this equation")
    with caveats.collected():
        roots, test = _solved(zeros, unknowns)
    caveats.require(test)
    if not symbols_of(roots):
        return in_order(unique(roots))
    return roots if caveats.current() is None else _ascending(roots)


def zeros_of(equation: Value) -> tuple[Scalar, ...]:
    if equation is True:
        return ()
    if not is_formula(equation):
        raise Undefined("this equation has no symbol in it to solve for")
    if equation.op is Op.AND:
        return tuple(zero for part in equation.args for zero in zeros_of(part))
    if equation.op in CONDITIONS and equation.op is not Op.EQUAL:
        raise Fault("`solve` takes equations, not inequalities", "Write `solve(a == b, x)`.")
    return (subtract(*equation.args) if equation.op is Op.EQUAL else number(equation),)


def _ascending(roots: tuple[Root, ...]) -> List:
    """The list that any values of the symbols would give, so that a proof may rely on its order."""
    found = [root[0] for root in roots]
    for i, j in combinations(range(len(found)), 2):
        if not is_evident(in_turn := logic.less(found[i], found[j])):
            if len(found) > _MOST_UNORDERED or len(roots[0]) > 1:
                caveats.require(in_turn)
            else:
                found[i], found[j] = (rebuilt(op, (found[i], found[j])) for op in ("min", "max"))
    return tuple((first, *root[1:]) for first, root in zip(found, roots, strict=True))


@remembered
def _solved(
    zeros: tuple[Scalar, ...], unknowns: tuple[Symbol, ...]
) -> tuple[tuple[Root, ...], Condition]:
    found, tests = _candidates(zeros, unknowns)
    needs = [test for zero in zeros for test in has_value(zero)]
    if len(unknowns) == 1 and len(zeros) == 1:
        # A derivative may be zero at a corner, where its formula has no value.
        for test in needs if general_case(zeros[0]) != zeros[0] else ():
            if has_op(test, Op.UNEQUAL) and test.symbols == {*unknowns}:
                with suppress(NoClosedForm):
                    found += _candidates((subtract(*test.args),), unknowns)[0]
    points = (dict(zip(unknowns, root, strict=True)) for root in dict.fromkeys(found))
    kept = [point for point in points if _may_solve(zeros, point)]
    roots = [tuple(point.values()) for point in kept]
    if symbols_of(zeros) <= {*unknowns}:
        return tuple(roots), True
    tests += (test for test in needs if symbols_of(test).isdisjoint(unknowns))
    for point in kept:
        tests += (membership(value, x.domain) for x, value in point.items())
        tests += (logic.condition(replaced(test, point)) for test in needs)
    tests += (logic.unequal(*pair) for pair in combinations(roots, 2))
    return tuple(sorted(roots, key=cmp_to_key(_evident_order))), unproved(tests)


def _evident_order(a: Root, b: Root) -> int:
    return is_evident(logic.less(b[0], a[0])) - is_evident(logic.less(a[0], b[0]))


def _candidates(
    zeros: tuple[Scalar, ...], unknowns: tuple[Symbol, ...]
) -> tuple[list[Root], list[Condition]]:
    translator = Translator()
    with guarded("these solutions"):
        sides = [translator.within_domains(zero) for zero in zeros]
        if any(side.has(sympy.I) for side in sides):
            sides = [part for side in sides for part in side.as_real_imag() if part != 0]
        variables = [translator.to_sympy(x) for x in unknowns]
        has_others = not symbols_of(zeros) <= {*unknowns}
        if len(sides) == len(variables) == 1 and (has_others or sides[0].has(OddPower)):
            with suppress(Fault), guarded("these solutions"):
                inversion = Inversion(variables[0])
                values = map(sympy.simplify, inversion.roots(sides[0]))
                ordered = sorted(values, key=sympy.default_sort_key)
                found: list[Root] = [(translator.back(value),) for value in ordered]
                tests = (translator.back(sympy.S(test)) for test in inversion.conditions)
                return found, list(map(logic.condition, tests))
            if sides[0].is_rational_function(variables[0]):
                # The formulas for a cubic or quartic are slow, and pass through complex numbers.
                raise NoClosedForm("these solutions")
        roots = _roots(sides, variables, unknowns[0].domain)
        is_complete = translator.back(_is_regular(sides, variables)) if has_others else True
        found_roots = [tuple(_real(translator, value) for value in root) for root in roots]
        return found_roots, [logic.condition(is_complete)]


def _is_regular(sides: list[Any], variables: list[Any]) -> Any:
    """Where SymPy's general solution is sure to be the only one: a square system of full rank."""
    if len(sides) != len(variables) or not _is_linear(sides, variables):
        return sympy.false
    return sympy.Ne(sympy.linear_eq_to_matrix(sides, variables)[0].det(), 0)


def _is_linear(sides: list[Any], variables: list[Any]) -> bool:
    polynomials = (side.as_poly(*variables) for side in sides)
    return all(each is not None and each.total_degree() <= 1 for each in polynomials)


def _roots(sides: list[Any], variables: list[Any], domain: Domain) -> list[list[Any]]:
    if len(sides) == len(variables) == 1 and sides[0].free_symbols == set(variables):
        top = sympy.numer(sympy.together(sides[0])).as_poly(*variables)
        if top is not None and top.degree() > 2 and (top.domain.is_ZZ or top.domain.is_QQ):
            return [[root] for root in top.real_roots()]
        # Unlike `solve`, this says so when its list would be incomplete.
        x = sympy.Dummy(real=True)
        span = sympy.Interval(*(sympy.nsimplify(end) for end in (domain.low, domain.high)))
        every = sympy.solveset(sides[0].xreplace({variables[0]: x}), x, span)
        if every.is_empty or isinstance(every, sympy.FiniteSet):
            return [[root] for root in every.args]
        raise NoClosedForm("a finite list of these solutions")
    if _is_linear(sides, variables) and sympy.linsolve(sides, variables).is_empty:
        return []
    periodic = any(side.has(sympy.sin, sympy.cos, sympy.tan, sympy.Sum) for side in sides)
    found = [] if periodic else sympy.solve(sides, variables, dict=True)
    if not found or any(len(root) < len(variables) for root in found):
        raise NoClosedForm("a finite list of these solutions")
    return [[root[x] for x in variables] for root in found]


def _real(translator: Translator, root: Any) -> Scalar:
    if isinstance(root, sympy.CRootOf) or root.has(sympy.CRootOf):
        near = Q(rational(Decimal(str(root.evalf(60)))))
        return reals.estimate(near - abs(near) / 10**55, near + abs(near) / 10**55)
    return translator.back(root)


def _may_solve(zeros: tuple[Scalar, ...], root: Mapping[Symbol, Scalar]) -> bool:
    for x, value in root.items():
        if is_formula(value):
            if has_op(outside := logic.negation(membership(value, x.domain)), Op.OR):
                if any(is_evident(logic.condition(part)) for part in outside.args):
                    return False
            elif is_evident(outside):
                return False
        elif not is_within(value, x.domain):
            return False
    try:
        return logic.equal(replaced_in(zeros, root), (0,) * len(zeros)) is not False
    except Undefined:
        return False
