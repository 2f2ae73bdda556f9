"""Limits, each with the conditions on its other symbols under which it holds."""

from contextlib import suppress
from math import inf
from typing import Any

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import logic
from cardproof.expr.calculus.asymptotics import Approach, T, depends
from cardproof.expr.domains import DOMAINS, within_domains
from cardproof.expr.errors import NoClosedForm, NoLimit, Undecided, Undefined
from cardproof.expr.kinds import is_formula, parts_of, symbols_of
from cardproof.expr.memos import remembered
from cardproof.expr.operators import Op
from cardproof.expr.symbolic.points import by_name
from cardproof.expr.symbolic.prove import is_evident, unproved
from cardproof.expr.symbolic.side_conditions import has_value, is_smooth
from cardproof.expr.symbolic.translation import Translator, guarded
from cardproof.expr.table import replaced
from cardproof.expr.values import Condition, Domain, Scalar, Symbol, Symbolic

Found = tuple[Scalar, list[Condition]]


@remembered
def limit(f: Scalar, x: Symbol, to: Scalar, side: int = 0) -> Scalar:
    """From above (1) or below (-1), or else from each side on which f has values."""
    domain, sides = x.domain, [side] if side else [1, -1]
    if isinstance(to, float) or (not side and to in (domain.low, domain.high)):
        sides = [-1 if to in (domain.high, inf) else 1]
    formula = within_domains(f)
    if not isinstance(to, float) and x not in symbols_of(to):
        with suppress(Undefined):
            if unproved(replaced(test, {x: to}) for test in is_smooth(formula, x)) is True:
                return replaced(formula, {x: to})
    is_sequence = to == inf and (domain.whole or _alternates(formula, x))
    inner = x.renewed(Domain(1, includes_low=True, whole=True) if is_sequence else Domain())
    formula = replaced(formula, {x: inner})
    parities = (0, 1) if is_sequence and _may_alternate(formula, inner) else (None,)
    ways = [(side, parity) for side in sides for parity in parities]
    if not (found := [each for way in ways if (each := _one_way(formula, inner, to, *way))]):
        raise Undefined("this has no value near the point that the limit goes to")
    (first, _), (last, _) = found[0], found[-1]
    if (agree := first == last or logic.equal(first, last)) is False:
        if is_sequence:
            raise NoLimit("the even and the odd terms have different limits", "")
        remedy = 'Name a side: `limit(f, x, 0, "+")`.'
        raise NoLimit("the limits from above and from below differ", remedy)
    test = unproved([*(test for _, tests in found for test in tests), *has_value(first), agree])
    if test is False:
        raise depends()
    return logic.closed_form(test, first, Symbolic(Op.LIMIT, f, x, to, side))


def _alternates(f: Scalar, x: Symbol) -> bool:
    """Whether it has a part like `(-1)^x`, which makes sense only for whole x."""
    powers = (part.args for part in parts_of(f) if part.op is Op.POWER)
    return any(x in symbols_of(n) and logic.less(base, 0) is True for base, n in powers)


def _may_alternate(f: Scalar, n: Symbol) -> bool:
    """Whether its even and odd terms are better taken apart."""
    return any(
        part.op in ("sin", "cos", "tan", "floor", "ceil")
        or (
            part.op is Op.POWER and n in symbols_of(part.args[1]) and not _is_positive(part.args[0])
        )
        for part in parts_of(f)
    )


def _is_positive(base: Scalar) -> bool:
    return is_evident(logic.less(0, base))


def _one_way(f: Scalar, x: Symbol, to: Scalar, side: int, parity: int | None) -> Found | None:
    """None if f has no values on that side."""
    if any(chance.domain == DOMAINS["probability"] for chance in symbols_of(f) - {x}):
        with suppress(Fault):
            if (found := _by_sympy(f, x, to, side, parity, False)) and unproved(found[1]) is True:
                return found
        with suppress(Fault):
            return _by_sympy(f, x, to, side, parity, complement=True)
    return _by_sympy(f, x, to, side, parity, complement=False)


def _by_sympy(
    f: Scalar, x: Symbol, to: Scalar, side: int, parity: int | None, complement: bool
) -> Found | None:
    """SymPy has no symbols below 1, so a probability or its complement is written as exp(-s)."""
    translator, approach = Translator(), Approach()
    there, back = dict[Any, Any](), dict[Any, Any]()

    def near(part: Scalar) -> Any:
        twin, variable = translator.within_domains(part), translator.to_sympy(x)
        if parity is not None:
            twin = twin.xreplace({variable: 2 * variable + parity}).replace(sympy.Pow, _split_sign)
        place = -side / T if isinstance(to, float) else translator.to_sympy(to) + side * T
        return twin.xreplace({variable: place}).xreplace(there)

    with guarded("this limit"):
        for chance in by_name(symbols_of(f) - {x}):
            if chance.domain == DOMAINS["probability"]:
                p, s = translator.to_sympy(chance), sympy.Dummy(positive=True)
                there[p] = 1 - sympy.exp(-s) if complement else sympy.exp(-s)
                back[s] = -sympy.log(1 - p if complement else p)
        for test in has_value(f):
            try:
                with guarded("this limit"):
                    holds = approach.eventually(near(test))
            except Undecided:
                # Such as `sin(1/x) != 0`. With no other symbol, no case can be missed.
                if symbols_of(test) - {x}:
                    raise
                continue
            if holds is sympy.false:
                if any(part.op is Op.CLOSED_FORM for part in parts_of(f)):
                    raise NoClosedForm("this limit")
                return None
            approach.conditions.append(holds)
        body = approach.resolved(near(f))
        found = approach.limit(body, is_whole=True)
        if found.has(sympy.AccumBounds, sympy.zoo, sympy.nan):
            raise Undecided("no limit was found: this may oscillate without end", "")
        if found.has(sympy.oo, -sympy.oo) and body.free_symbols - {T}:
            if not {sympy.oo, -sympy.oo} & {*sympy.Mul.make_args(found)}:
                raise depends()
            lead = approach.leading(body)
            found = -sympy.oo if found == -sympy.oo or lead.is_nonpositive else sympy.oo
            approach.conditions.append(lead * sympy.sign(found) > 0)
        tests = [translator.back(sympy.S(test).subs(back)) for test in approach.conditions]
        return translator.back(found.subs(back)), list(map(logic.condition, tests))


def _split_sign(base: Any, exponent: Any) -> Any:
    exponent = sympy.expand(exponent)
    if base.is_negative and (exponent.is_even or exponent.is_odd):
        return (-1 if exponent.is_odd else 1) * (-base) ** exponent
    return base**exponent


def number_limit(f: Scalar, x: Symbol, to: Scalar) -> Scalar | None:
    """The limit, if it is found and is a number."""
    with suppress(Fault):
        return None if is_formula(found := limit(f, x, to)) else found
    return None
