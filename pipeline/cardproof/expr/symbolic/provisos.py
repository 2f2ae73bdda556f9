"""What must hold for a formula to have a value. Algebra cancels `x/x` without asking."""

from collections.abc import Iterator
from typing import NamedTuple

from cardproof.expr import logic
from cardproof.expr.domains import domain_of
from cardproof.expr.functions.elementary import absolute, cos
from cardproof.expr.values import BINDERS, Term, Value, is_formula


class Proviso(NamedTuple):
    condition: Term
    when: tuple[Value, ...]
    """The tests under which the part that needs it is reached at all."""


def provisos(value: Value) -> list[Proviso]:
    return list(dict.fromkeys(_within(value, ())))


def _within(value: Value, when: tuple[Value, ...]) -> Iterator[Proviso]:
    if not is_formula(value) or value.op in ("symbol", *BINDERS):
        return
    op, args = value.op, value.args
    for place, arg in enumerate(args):
        tests: tuple[Value, ...] = ()
        if op == "if" and place:
            tests = (args[0] if place == 1 else logic.negation(args[0]),)
        elif op in ("and", "or"):
            tests = args[:place] if op == "and" else tuple(map(logic.negation, args[:place]))
        yield from _within(arg, when + tests)
    if type(condition := _needs(op, args)) is Term:
        yield Proviso(condition, when)


def _needs(op: str, args: tuple[Value, ...]) -> Value:
    match op:
        case "/":
            return _nonzero(args[1])
        case "^":
            return _power_needs(*args)
        case "ln" | "log" | "gamma" | "digamma" | "beta":
            return logic.all_of(logic.less(0, arg) for arg in args)
        case "factorial":
            return logic.less(-1, args[0])
        case "tan":
            return logic.unequal(cos(args[0]), 0)
        case "asin" | "acos":
            return logic.at_most(absolute(args[0]), 1)
    return True


def _nonzero(value: Value) -> Value:
    """Factor by factor, as an author would put it under `assume`."""
    if is_formula(value) and value.op == "*":
        return logic.all_of(map(_nonzero, value.args))
    if is_formula(value) and value.op == "^" and type(value.args[1]) is int:
        return _nonzero(value.args[0])
    return logic.unequal(value, 0)


def _power_needs(base: Value, exponent: Value) -> Value:
    may_be_zero = logic.at_most(0, exponent)
    if _is_whole(exponent):
        return may_be_zero is True or logic.any_of((_nonzero(base), may_be_zero))
    if type(may_be_zero) is bool:
        return logic.at_most(0, base) if may_be_zero else logic.less(0, base)
    return logic.any_of((logic.less(0, base), logic.all_of((logic.at_most(0, base), may_be_zero))))


def _is_whole(value: Value) -> bool:
    if type(value) is not Term:
        return type(value) is int
    if value.op == "symbol":
        return domain_of(value).whole
    if value.op == "^":
        return _is_whole(value.args[0]) and type(value.args[1]) is int and value.args[1] > 0
    is_polynomial = value.op in ("+", "*") and all(map(_is_whole, value.args))
    return is_polynomial or value.op in ("floor", "ceil")
