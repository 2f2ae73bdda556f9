"""Limits, by SymPy."""

from contextlib import suppress
from functools import lru_cache
from itertools import islice

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import logic
from cardproof.expr.domains import domain_of, within_domains
from cardproof.expr.limits import Undefined
from cardproof.expr.symbolic.bridge import Bridge, guarded
from cardproof.expr.symbolic.points import by_name, simple_points
from cardproof.expr.table import replaced
from cardproof.expr.values import Term, Value, parts_of, symbols_of

_SAMPLES = 4


@lru_cache(maxsize=512)
def limit(f: Value, x: Term, to: Value, side: str) -> Value:
    """From both sides, unless one is named or the symbol's domain ends there."""
    domain, sides = domain_of(x), [side] if side else ["+", "-"]
    if type(to) is float or (not side and to in (domain.low, domain.high)):
        sides = ["-" if to in (domain.high, float("inf")) else "+"]
    first, *others = (_one_sided(f, x, to, each) for each in sides)
    if others and others[0] != first and not logic.truth(logic.equal(first, others[0])):
        raise Undefined(
            "the limits from above and from below differ", 'Name a side: `limit(f, x, 0, "+")`.'
        )
    if not _holds_at_samples(first, f, x, to, sides[0]):
        raise _depends()
    return first


def _depends() -> Undefined:
    return Undefined(
        "this limit depends on the values of the other symbols",
        "Give them values, or narrow them, as from `real` to `positive`.",
    )


def _holds_at_samples(found: Value, f: Value, x: Term, to: Value, side: str) -> bool:
    """SymPy gives one case of several without a word, as 0 for `p^n/(p^n + q^n)`."""
    others = by_name(symbols_of((f, to)) - {x})
    points = simple_points([domain_of(other) for other in others])
    for point in islice(points, _SAMPLES if others else 0):
        with suppress(Fault):
            claimed, body, end = replaced((found, f, to), dict(zip(others, point, strict=True)))
            if logic.equal(claimed, _one_sided(body, x, end, side)) is False:
                return False
    return True


def _one_sided(f: Value, x: Term, to: Value, side: str) -> Value:
    formula = within_domains(f)
    if any(part.op == "if" and x in part.args[0].symbols for part in parts_of(formula)):
        # SymPy takes the branch at the point itself, whichever side is asked for.
        raise Fault(
            "`limit` cannot follow a conditional", "Take the limit of the branch in question."
        )
    with suppress(Fault):
        return _by_sympy(formula, x, to, side, complement=False)
    return _by_sympy(formula, x, to, side, complement=True)


def _by_sympy(f: Value, x: Term, to: Value, side: str, complement: bool) -> Value:
    """SymPy has no symbols below 1, so a probability or its complement is written as exp(-t)."""
    bridge, there, back = Bridge(), {}, {}
    with guarded("this limit"):
        for chance in by_name(symbols_of(f) - {x}):
            if domain_of(chance).high == 1:
                p, t = bridge.to_sympy(chance), sympy.Dummy(positive=True)
                there[p] = 1 - sympy.exp(-t) if complement else sympy.exp(-t)
                back[t] = -sympy.log(1 - p if complement else p)
        body, variable, point = (bridge.to_sympy(part) for part in (f, x, to))
        found = sympy.limit(body.xreplace(there), variable, point.xreplace(there), side)
        if found.free_symbols and found.has(sympy.oo, -sympy.oo):
            raise _depends()
        return bridge.back(found.subs(back))
