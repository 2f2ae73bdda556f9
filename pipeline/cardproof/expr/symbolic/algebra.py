"""Derivatives, equations and simplification, by SymPy."""

from functools import lru_cache
from typing import Any

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import logic, reals
from cardproof.expr.arithmetic import subtract
from cardproof.expr.domains import domain_of
from cardproof.expr.functions.lists import concat, in_order, unique
from cardproof.expr.limits import Undefined
from cardproof.expr.symbolic.bridge import Bridge, NoClosedForm, guarded
from cardproof.expr.table import replaced
from cardproof.expr.values import Term, Value, is_formula, number, symbols_of, written

_NEAT_ALREADY, _TOO_LONG_TO_NEATEN = 8, 200


@lru_cache(maxsize=512)
def derivative(f: Value, x: Term, order: int = 1) -> Value:
    bridge = Bridge()
    with guarded("this derivative"):
        formula = bridge.within_domains(f)
        found = sympy.diff(formula, bridge.to_sympy(x), order)
        # Written as quotients, these have no value at a corner, as the derivative has none.
        steps = found.atoms(sympy.sign, sympy.Heaviside) - formula.atoms(sympy.sign)
        signs = {step: step.args[0] / abs(step.args[0]) for step in steps}
        exact = {k: v if isinstance(k, sympy.sign) else (1 + v) / 2 for k, v in signs.items()}
        return bridge.back(found.xreplace(exact))


@lru_cache(maxsize=512)
def antiderivative(f: Value, x: Term) -> Value:
    bridge = Bridge()
    with guarded("this integral"):
        found = sympy.integrate(bridge.within_domains(f), bridge.to_sympy(x))
        # SymPy's logarithms are complex, and ours need a positive argument.
        ours = bridge.within_domains(f).atoms(sympy.log)
        real = {log: sympy.log(abs(log.args[0])) for log in found.atoms(sympy.log) - ours}
        return bridge.back(found.xreplace(real))


@lru_cache(maxsize=512)
def rewritten(f: Value, how: str) -> Value:
    if type(f := reals.settle(f)) is not Term:
        return f
    bridge = Bridge()
    try:
        with guarded("this"):
            return bridge.back(getattr(sympy, how)(bridge.within_domains(f)))
    except NoClosedForm:
        return f


def neatest(found: Value) -> Value:
    """A closed form that was put together by rule, simplified if that is quick and shortens it."""
    if not is_formula(found) or not _NEAT_ALREADY < found.size < _TOO_LONG_TO_NEATEN:
        return reals.settle(found)
    simpler = rewritten(found, "simplify")
    return found if type(simpler) is Term and simpler.size > found.size else simpler


def solutions(equations: Value, unknowns: Value) -> Value:
    """Every real solution within the unknowns' domains, in ascending order if they are numbers."""
    listed = equations if isinstance(equations, tuple) else (equations,)
    zeros = concat((), *map(_zeros, listed))
    found = _solved(zeros, unknowns if isinstance(unknowns, tuple) else (unknowns,))
    return found if isinstance(unknowns, tuple) else tuple(solution for (solution,) in found)


def _zeros(equation: Value) -> tuple[Value, ...]:
    if not is_formula(equation):
        raise Undefined("this equation has no symbol in it to solve for")
    if equation.op == "and":
        return concat(*map(_zeros, equation.args))
    if logic.is_condition(equation) and equation.op != "==":
        raise Fault("`solve` takes equations, not inequalities", "Write `solve(a == b, x)`.")
    return (subtract(*equation.args) if equation.op == "==" else number(equation),)


@lru_cache(maxsize=512)
def _solved(zeros: tuple[Value, ...], unknowns: tuple[Term, ...]) -> tuple[Value, ...]:
    bridge = Bridge()
    with guarded("these solutions"):
        sides = [bridge.within_domains(zero) for zero in zeros]
        variables = [bridge.to_sympy(x) for x in unknowns]
        roots = _roots(sides, variables, domain_of(unknowns[0]))
        found = [tuple(_real(bridge, value) for value in root) for root in roots]
    kept = tuple(
        root for root in found if _is_solution(zeros, dict(zip(unknowns, root, strict=True)))
    )
    return kept if symbols_of(kept) else in_order(unique(kept))


def _roots(sides: list[Any], variables: list[Any], domain: Any) -> list[list[Any]]:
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
    periodic = any(side.has(sympy.sin, sympy.cos, sympy.tan, sympy.Sum) for side in sides)
    found = [] if periodic else sympy.solve(sides, variables, dict=True)
    if not found or any(len(root) < len(variables) for root in found):
        raise NoClosedForm("a finite list of these solutions")
    return [[root[x] for x in variables] for root in found]


def _real(bridge: Bridge, root: Any) -> Value:
    if isinstance(root, sympy.CRootOf) or root.has(sympy.CRootOf):
        near = written(str(root.evalf(60)))
        return reals.estimate(near - abs(near) / 10**55, near + abs(near) / 10**55)
    return bridge.back(root)


def _is_solution(zeros: tuple[Value, ...], root: dict[Term, Value]) -> bool:
    if not all(is_formula(value) or domain_of(x).holds(value) for x, value in root.items()):
        return False
    try:
        return logic.equal(replaced(zeros, root), (0,) * len(zeros)) is not False
    except Undefined:
        return False
