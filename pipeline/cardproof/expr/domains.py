"""Symbols, and the values that each may take."""

from math import inf
from typing import NamedTuple

from cardproof.diagnostics import Fault, did_you_mean
from cardproof.expr import reals
from cardproof.expr.table import TABLE
from cardproof.expr.values import BINDERS, RATIONAL, Term, Value, is_formula, is_symbol


class Domain(NamedTuple):
    low: float
    high: float = inf
    includes_low: bool = False
    whole: bool = False

    def holds(self, x: Value) -> bool:
        above = reals.order(x, self.low)
        inside = (above > 0 or (above == 0 and self.includes_low)) and reals.order(x, self.high) < 0
        return inside and (not self.whole or type(reals.settle(x)) is int)


DOMAINS = {
    "real": Domain(-inf),
    "positive": Domain(0),
    "nonnegative": Domain(0, includes_low=True),
    "integer": Domain(-inf, whole=True),
    "natural": Domain(1, includes_low=True, whole=True),
    "probability": Domain(0, 1),
}


def symbol(name: str, domain: str) -> Value:
    if domain not in DOMAINS:
        remedy = did_you_mean(domain, DOMAINS, f"Use one of {', '.join(DOMAINS)}.")
        raise Fault(f"`{domain}` is not a kind of symbol", remedy)
    return Term("symbol", name, domain)


def domain_of(x: Term) -> Domain:
    return DOMAINS[x.args[1]]


def within_domains(value: Value) -> Value:
    """A formula without the conditions that its symbols' domains decide, as `x >= 0` for x > 0."""
    if not is_formula(value) or value.op == "symbol" or value.op in BINDERS:
        return value
    if value.op == "if" and type(test := within_domains(value.args[0])) is bool:
        return within_domains(value.args[1 if test else 2])
    args = tuple(map(within_domains, value.args))
    if value.op in ("<", "<=") and (verdict := _decided(value.op, *args)) is not None:
        return verdict
    if value.op in ("floor", "ceil") and is_symbol(args[0]) and domain_of(args[0]).whole:
        return args[0]
    if all(new is old for new, old in zip(args, value.args, strict=True)):
        return value
    apply = TABLE[value.op].apply
    return apply(args) if value.op in ("and", "or") else apply(*args)


def _decided(op: str, a: Value, b: Value) -> bool | None:
    def always(strict: bool, low: Value, high: Value) -> bool:
        if type(low) in RATIONAL and is_symbol(high):
            domain = domain_of(high)
            return bool(low < domain.low if strict and domain.includes_low else low <= domain.low)
        return is_symbol(low) and type(high) in RATIONAL and bool(domain_of(low).high <= high)

    return True if always(op == "<", a, b) else False if always(op != "<", b, a) else None
