"""Comparisons and truth values. One that depends on symbols stays symbolic until they are known."""

import operator
from collections.abc import Callable, Iterable
from math import prod
from typing import TypeGuard

from flint import arb

from cardproof.expr import caveats, reals
from cardproof.expr.balls import EITHER, FALSE, TRUE
from cardproof.expr.kinds import (
    are_complex,
    as_parts,
    has_op,
    is_boolean_symbol,
    is_formula,
    items,
    number,
    parts_of,
    scalar,
    wrong_kind,
)
from cardproof.expr.operators import CONDITIONS, CONNECTIVES, INEQUALITIES, Op
from cardproof.expr.rationals import RATIONAL
from cardproof.expr.table import builtin
from cardproof.expr.values import (
    BINDERS,
    Condition,
    Display,
    Distribution,
    Scalar,
    Symbol,
    Symbolic,
    Value,
)

Test = Callable[[Value, Value], Condition]

OPPOSITES: dict[Op | str, Op] = {Op.AND: Op.OR, Op.LESS: Op.AT_MOST, Op.EQUAL: Op.UNEQUAL}
OPPOSITES |= {second: Op(first) for first, second in OPPOSITES.items()}
"""What a condition's negation is made with. An inequality also has its sides swapped."""


def is_condition(value: Value) -> TypeGuard[Condition]:
    return type(value) is bool or has_op(value, *CONDITIONS) or is_boolean_symbol(value)


def condition(value: Value) -> Condition:
    if type(value) is bool:
        return value
    if not is_condition(value):
        raise wrong_kind("a truth value", value, "Compare it with something, as in `x != 0`.")
    return Symbolic(Op.EQUAL, value, 1) if isinstance(value, Symbol) else value


def _verdict(is_true: bool, is_false: bool) -> arb:
    """A comparison of two balls is true only if it holds for every pair of points in them."""
    return TRUE if is_true else FALSE if is_false else EITHER


@builtin(Op.EQUAL, ball=lambda x, y: _verdict(x == y, x != y))
def equal(a: Value, b: Value) -> Condition:
    if isinstance(a, RATIONAL) and isinstance(b, RATIONAL):
        return a == b
    if isinstance(a, str) or isinstance(b, str):
        return isinstance(a, str) and isinstance(b, str) and a == b
    if isinstance(a, tuple) or isinstance(b, tuple):
        left, right = (x if isinstance(x, tuple) else (x,) for x in (a, b))
        return len(left) == len(right) and all_of(map(equal, items(left), right))
    if isinstance(a, Distribution) and isinstance(b, Distribution):
        ours, theirs = tuple(a.parameters.values()), tuple(b.parameters.values())
        return a.family == b.family and equal(ours, theirs)
    if isinstance(a, (Distribution, Display)) or isinstance(b, (Distribution, Display)):
        return a is b
    if is_condition(a) and is_condition(b):
        return any_of((all_of((a, b)), all_of((negation(a), negation(b)))))
    a, b = scalar(a), scalar(b)
    if are_complex(a, b):
        return equal(as_parts(a), as_parts(b))
    if is_formula(a) or is_formula(b):
        return Symbolic(Op.EQUAL, a, b)
    if isinstance(a, float) or isinstance(b, float) or Symbolic not in (type(a), type(b)):
        return a == b
    return reals.agree(a, b)


@builtin(Op.UNEQUAL, ball=lambda x, y: _verdict(x != y, x == y))
def unequal(a: Value, b: Value) -> Condition:
    return negation(equal(a, b))


def _may_be_infinite(x: Scalar) -> bool:
    return any(part.op in BINDERS or float in map(type, part.args) for part in parts_of(x))


def _inequality(op: Op, test: Callable[..., bool]) -> Test:
    def compare(a: Value, b: Value) -> Condition:
        if isinstance(a, RATIONAL) and isinstance(b, RATIONAL):
            return test(a, b)
        a, b = number(a), number(b)
        if is_formula(a) or is_formula(b):
            if float not in (type(a), type(b)) or _may_be_infinite(a) or _may_be_infinite(b):
                return Symbolic(op, a, b)
            caveats.drop(a, b)
        return test(reals.order(a, b), 0)

    return compare


less, at_most = _inequality(Op.LESS, operator.lt), _inequality(Op.AT_MOST, operator.le)
builtin(Op.LESS, ball=lambda x, y: _verdict(x < y, x >= y))(less)
builtin(Op.AT_MOST, ball=lambda x, y: _verdict(x <= y, x > y))(at_most)


def contains(item: Value, collection: Value) -> Condition:
    if isinstance(collection, str) and isinstance(item, str):
        return item in collection
    return any_of(equal(item, other) for other in items(collection))


COMPARISONS: dict[Op, Test] = {
    Op.EQUAL: equal,
    Op.UNEQUAL: unequal,
    Op.LESS: less,
    Op.AT_MOST: at_most,
    Op.GREATER: lambda a, b: less(b, a),
    Op.AT_LEAST: lambda a, b: at_most(b, a),
    Op.IN: contains,
    Op.NOT_IN: lambda a, b: negation(contains(a, b)),
}


def negation(value: Value) -> Condition:
    if isinstance(test := condition(value), bool):
        return not test
    args = test.args[::-1] if test.op in INEQUALITIES else test.args
    return Symbolic(OPPOSITES[test.op], *(map(negation, args) if test.op in CONNECTIVES else args))


builtin(Op.NOT)(negation)


def _connective(op: Op, decisive: bool) -> Callable[[Iterable[Value]], Condition]:
    def connect(values: Iterable[Value]) -> Condition:
        undecided = []
        for value in values:
            if value is decisive:
                return decisive
            if type(value) is not bool:
                undecided.append(condition(value))
        if len(undecided) > 1:
            return Symbolic(op, *undecided)
        return undecided[0] if undecided else not decisive

    return connect


all_of, any_of = _connective(Op.AND, False), _connective(Op.OR, True)
builtin(Op.AND, ball=lambda *tests: prod(tests, start=TRUE))(all_of)
builtin(Op.OR, ball=lambda *tests: 1 - prod([1 - test for test in tests], start=TRUE))(any_of)


@builtin(Op.IF)
def either(test: Value, yes: Value, no: Value) -> Scalar:
    """One of two numbers, or of two conditions."""
    test = condition(test)
    if is_condition(yes) and is_condition(no):
        return any_of((all_of((test, yes)), all_of((negation(test), no))))
    if isinstance(test, bool):
        return scalar(yes if test else no)
    return Symbolic(Op.IF, test, scalar(yes), scalar(no))


@builtin(Op.CLOSED_FORM)
def closed_form(test: Condition, formula: Scalar, asked: Scalar) -> Scalar:
    if isinstance(test, bool):
        return formula if test else asked
    return Symbolic(Op.CLOSED_FORM, test, formula, asked)
