"""Telling what kind of value something is, and taking it as the kind that is needed."""

from math import inf
from typing import TypeGuard

from cardproof.diagnostics import Fault
from cardproof.expr.limits import spend
from cardproof.expr.operators import CONDITIONS, Op
from cardproof.expr.rationals import RATIONAL, Q
from cardproof.expr.values import (
    NO_SYMBOLS,
    Complex,
    Display,
    Distribution,
    Formatted,
    List,
    Scalar,
    Symbol,
    Symbolic,
    Value,
)


def bare(value: Value) -> Value:
    """A value without its printed format."""
    return value.number if isinstance(value, Formatted) else value


def number(value: Value) -> Scalar:
    """A value as a number or a formula. True counts as 1."""
    if isinstance(value, RATIONAL):
        return int(value) if type(value) is bool else value
    if isinstance(value, Complex):
        if value.im != 0:
            raise wrong_kind("a real number", value, "Take its `re`, `im`, `abs` or `arg`.")
        return value.re
    if isinstance(value, Symbolic):
        return Symbolic(Op.IF, value, 1, 0) if value.op in CONDITIONS else value
    if isinstance(value, Formatted):
        return value.number
    if isinstance(value, float) and abs(value) == inf:
        return value
    if isinstance(value, tuple) and len(value) == 1:
        return number(value[0])
    raise wrong_kind("a number", value)


def scalar(value: Value) -> Scalar:
    """The same, where a complex number will do."""
    if type(value) is int or type(value) is Q:
        return value
    if isinstance(value, tuple) and len(value) == 1:
        return scalar(value[0])
    return value if isinstance(value, Complex) else number(value)


def as_parts(z: Value) -> tuple[Scalar, Scalar]:
    """The real and imaginary parts of any number."""
    return (z.re, z.im) if isinstance(z, Complex) else (number(z), 0)


def are_complex(*values: Value) -> bool:
    """Whether these are numbers without symbols, of which at least one is complex."""
    return Complex in map(type, values) and not any(map(is_formula, values))


def items(value: Value) -> List:
    if not isinstance(value, tuple):
        raise wrong_kind("a list", value)
    spend(len(value))
    return value


def is_matrix(value: Value) -> TypeGuard[tuple[List, ...]]:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], tuple)


def is_formula(value: Value) -> TypeGuard[Symbolic]:
    return isinstance(value, Symbolic) and bool(value.symbols)


def is_boolean_symbol(value: Value) -> TypeGuard[Symbol]:
    return isinstance(value, Symbol) and value.domain.boolean


def has_op(value: Value, *ops: Op | str) -> TypeGuard[Symbolic]:
    return isinstance(value, Symbolic) and value.op in ops


def symbols_of(value: Value) -> frozenset[Symbol]:
    if isinstance(value, Symbolic):
        return value.symbols
    if isinstance(value, Distribution):
        return symbols_of(tuple(value.parameters.values()))
    if isinstance(value, tuple):
        return NO_SYMBOLS.union(*map(symbols_of, items(value)))
    return NO_SYMBOLS


def parts_of(value: Value) -> list[Symbolic]:
    """Every symbolic part of a value, each once, outermost first."""
    found = [value] if isinstance(value, Symbolic) else []
    seen = {id(value)}
    for part in found:
        for arg in part.args:
            if isinstance(arg, Symbolic) and id(arg) not in seen:
                seen.add(id(arg))
                found.append(arg)
    return found


def noun(value: Value) -> str:
    if isinstance(value, tuple):
        return "a matrix" if is_matrix(value) else "a list"
    if is_formula(value):
        return "a condition on symbols" if value.op in CONDITIONS else "a formula"
    if isinstance(value, Display):
        return value.noun
    if isinstance(value, Complex):
        return "a complex number"
    nouns = {bool: "a truth value", str: "a string", Distribution: "a distribution"}
    return next((noun for kind, noun in nouns.items() if isinstance(value, kind)), "a number")


def wrong_kind(wanted: str, value: Value, remedy: str = "") -> Fault:
    return Fault(f"{wanted} is needed here, but this is {noun(value)}", remedy)
