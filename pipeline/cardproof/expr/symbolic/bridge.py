"""Formulas to SymPy and back, by the function table. No text is ever parsed on the way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Any

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import logic, reals
from cardproof.expr.domains import within_domains
from cardproof.expr.limits import MAX_FORMULA, OverLimit, Undefined
from cardproof.expr.table import TABLE
from cardproof.expr.values import BINDERS, PI, Q, Term, Value, lowest

_FACTS = {
    "real": {"real": True},
    "positive": {"positive": True},
    "nonnegative": {"nonnegative": True},
    "integer": {"integer": True},
    "natural": {"integer": True, "positive": True},
    "probability": {"positive": True},
}
_CONSTANTS = {sympy.pi: PI, sympy.E: Term("exp", 1), sympy.oo: inf, -sympy.oo: -inf}
_CONSTANTS |= {sympy.true: True, sympy.false: False}


def _call(name: str, *args: Value) -> Value:
    return TABLE[name].apply(*args)


_BACK: dict[Any, Callable[..., Value]] = {
    getattr(sympy, entry.sympy): entry.apply
    for entry in TABLE.values()
    if isinstance(entry.sympy, str) and entry.sympy
} | {
    sympy.And: lambda *parts: logic.all_of(parts),
    sympy.Or: lambda *parts: logic.any_of(parts),
    sympy.Gt: logic.COMPARISONS[">"],
    sympy.Ge: logic.COMPARISONS[">="],
    sympy.beta: TABLE["beta"].apply,
    sympy.Heaviside: lambda x, *_: logic.either(logic.less(0, x), 1, 0),
    sympy.lowergamma: lambda a, x: _call("*", _call("gamma", a), _call("gammainc", a, x)),
    sympy.uppergamma: lambda a, x: _call("*", _call("gamma", a), _call("gammaincc", a, x)),
}


class NoClosedForm(Fault):
    def __init__(self, what: str = "this") -> None:
        super().__init__(
            f"no closed form was found for {what}", "Give its symbols values, or simplify it."
        )


@contextmanager
def guarded(what: str) -> Iterator[None]:
    """SymPy says that it cannot do something with exceptions of every type."""
    try:
        yield
    except (Fault, MemoryError):
        raise
    except Exception:
        raise NoClosedForm(what) from None


class Bridge:
    """One translation, which remembers which symbol is which."""

    def __init__(self) -> None:
        self.out: dict[Term, Any] = {}
        self.home: dict[Any, Value] = dict(_CONSTANTS)

    def bind(self, x: Term, **facts: bool) -> Any:
        """Give a symbol other facts than its domain's, as between the limits of an integral."""
        return self._enter(x, sympy.Symbol(f"{x.args[0]} {len(self.home)}", **facts))

    def _enter(self, x: Term, twin: Any) -> Any:
        self.out[x], self.home[twin] = twin, x
        return twin

    def within_domains(self, value: Value) -> Any:
        return self.to_sympy(within_domains(value))

    def to_sympy(self, value: Value) -> Any:
        if type(value) is bool:
            return sympy.true if value else sympy.false
        if type(value) is float:
            return sympy.oo if value > 0 else -sympy.oo
        if type(value) is not Term:
            return sympy.Rational(value.numerator, value.denominator)
        if value not in self.out:
            self.out[value] = self._translate(value)
        return self.out[value]

    def _translate(self, term: Term) -> Any:
        if term.op == "symbol":
            return self.bind(term, **_FACTS[term.args[1]])
        if term.op == "an estimate" or term.size > MAX_FORMULA:
            if term.symbols:
                raise OverLimit("this formula is too long for calculus")
            side = {1: "positive", -1: "negative", 0: "zero"}[reals.sign(term)]
            return self._enter(term, sympy.Dummy(**{side: True}))
        rule = TABLE[term.op].sympy
        if term.op in BINDERS:
            inner = Bridge()
            inner.home = self.home
            inner.out = {x: self.to_sympy(x) for x in term.symbols}
            variable = inner.bind(
                term.args[1], **{"real" if term.op == "integrate" else "integer": True}
            )
            args = [inner.to_sympy(term.args[0]), variable, *map(self.to_sympy, term.args[2:])]
        else:
            args = list(map(self.to_sympy, term.args))
        return getattr(sympy, rule)(*args) if isinstance(rule, str) else rule(sympy, *args)

    def back(self, found: Any) -> Value:
        if found in self.home:
            return self.home[found]
        if found.is_Rational:
            return lowest(Q(int(found.p), int(found.q)))
        if found in (sympy.zoo, sympy.nan) or isinstance(found, sympy.AccumBounds):
            raise Undefined("this has no value")
        if isinstance(found, sympy.Piecewise):
            *cases, (last, otherwise) = found.args
            if otherwise is not sympy.true:
                raise NoClosedForm
            result = self.back(last)
            for value, test in reversed(cases):
                result = logic.either(self.back(test), self.back(value), result)
            return result
        if isinstance(found, sympy.polygamma) and found.args[0] == 0:
            return _call("digamma", self.back(found.args[1]))
        if found.func not in _BACK:
            raise NoClosedForm
        args = [
            self.back(arg) for arg in (found.as_ordered_terms() if found.is_Add else found.args)
        ]
        return _BACK[found.func](*args)
