"""Comparisons and truth values. One that depends on symbols stays a `Term` until they are known."""

import operator
from collections.abc import Callable, Iterable

from cardproof.diagnostics import Fault
from cardproof.expr import reals
from cardproof.expr.table import builtin
from cardproof.expr.values import (
    CONDITIONS,
    RATIONAL,
    Display,
    Distribution,
    Term,
    Value,
    bare,
    is_formula,
    is_matrix,
    items,
    number,
    wrong_kind,
)


def is_condition(value: Value) -> bool:
    return type(value) is bool or (type(value) is Term and value.op in CONDITIONS)


def condition(value: Value) -> Value:
    if not is_condition(value):
        raise wrong_kind("a truth value", value, "Compare it with something, as in `x != 0`.")
    return value


def truth(value: Value) -> bool:
    """A condition that has to be true or false here and now."""
    if type(value) is bool:
        return value
    from cardproof.expr.symbolic.decide import truth_for_all_values

    return truth_for_all_values(condition(value))


def branch(value: Value) -> bool:
    """A condition that something is chosen by, which must come out alike for all values."""
    if truth(value):
        return True
    if truth(negation(value)):
        return False
    raise Fault(
        "this depends on the values of its symbols, so it has no one result",
        "Put numbers in with `subs`, or narrow the symbols, as from `real` to `positive`.",
    )


@builtin("==", sympy="Eq", interval="==")
def equal(a: Value, b: Value) -> Value:
    if type(a) in RATIONAL and type(b) in RATIONAL:
        return a == b
    if type(a) is str or type(b) is str:
        return type(a) is type(b) and a == b
    if isinstance(a, tuple) or isinstance(b, tuple):
        return _lists_equal(a, b)
    if type(a) is Distribution and type(b) is Distribution:
        ours, theirs = tuple(a.parameters.values()), tuple(b.parameters.values())
        return a.family == b.family and equal(ours, theirs)
    if {type(a), type(b)} & {Distribution, Display}:
        return a is b
    if is_condition(a) and is_condition(b):
        return any_of((all_of((a, b)), all_of((negation(a), negation(b)))))
    a, b = number(a), number(b)
    if is_formula(a) or is_formula(b):
        return Term("==", a, b)
    return reals.agree(a, b) if type(a) is Term or type(b) is Term else a == b


def _lists_equal(a: Value, b: Value) -> Value:
    a, b = (x if isinstance(x, tuple) else (x,) for x in (a, b))
    if len(a) != len(b):
        return False
    return all_of(map(equal, items(a), b))


@builtin("!=", sympy="Ne", interval="!=")
def unequal(a: Value, b: Value) -> Value:
    return negation(equal(a, b))


def _ordering(op: str, test: Callable[[Value, Value], bool]) -> Callable[[Value, Value], Value]:
    def compare(a: Value, b: Value) -> Value:
        if type(a) in RATIONAL and type(b) in RATIONAL:
            return test(a, b)
        a, b = number(a), number(b)
        if not (is_formula(a) or is_formula(b)):
            return test(reals.order(a, b), 0)
        if type(a) is float or type(b) is float:
            return test(a, 0) if type(a) is float else test(0, b)
        return Term(op, a, b)

    return compare


less = builtin("<", sympy="Lt", interval="<")(_ordering("<", operator.lt))
at_most = builtin("<=", sympy="Le", interval="<=")(_ordering("<=", operator.le))


def contains(item: Value, collection: Value) -> Value:
    if type(collection) is str and type(item) is str:
        return item in collection
    return any_of(equal(item, other) for other in items(collection))


COMPARISONS: dict[str, Callable[[Value, Value], Value]] = {
    "==": equal,
    "!=": unequal,
    "<": less,
    "<=": at_most,
    ">": lambda a, b: less(b, a),
    ">=": lambda a, b: at_most(b, a),
    "in": contains,
    "not in": lambda a, b: negation(contains(a, b)),
}


def negation(value: Value) -> Value:
    if type(condition(value)) is bool:
        return not value
    op, args = value.op, value.args
    if op in ("and", "or"):
        return Term("or" if op == "and" else "and", *map(negation, args))
    if op in ("<", "<="):
        return Term("<=" if op == "<" else "<", args[1], args[0])
    return Term("!=" if op == "==" else "==", *args)


builtin("not", sympy="Not", interval="not")(negation)


def _connective(op: str, decisive: bool) -> Callable[[Iterable[Value]], Value]:
    def connect(values: Iterable[Value]) -> Value:
        undecided = []
        for value in values:
            if value is decisive:
                return decisive
            if type(value) is not bool:
                undecided.append(condition(value))
        if len(undecided) > 1:
            return Term(op, *undecided)
        return undecided[0] if undecided else not decisive

    return connect


all_of = builtin("and", sympy="And", interval="min")(_connective("and", False))
any_of = builtin("or", sympy="Or", interval="max")(_connective("or", True))


@builtin("if", sympy=lambda sympy, test, yes, no: sympy.Piecewise((yes, test), (no, True)))
def either(test: Value, yes: Value, no: Value) -> Value:
    if type(condition(test)) is bool:
        return yes if test else no
    if is_condition(yes) and is_condition(no):
        return any_of((all_of((test, yes)), all_of((negation(test), no))))
    if isinstance(yes, tuple) and isinstance(no, tuple) and len(yes) == len(no):
        return tuple(either(test, a, b) for a, b in zip(yes, no, strict=True))
    if isinstance(yes, tuple | str | Distribution) or isinstance(no, tuple | str | Distribution):
        return yes if branch(test) else no
    return Term("if", test, number(yes), number(no))


def sort_order(a: Value, b: Value) -> int:
    """-1, 0 or 1, for numbers, strings, and lists by their first difference."""
    a, b = bare(a), bare(b)
    if type(a) is str and type(b) is str:
        return (a > b) - (a < b)
    if isinstance(a, tuple) and isinstance(b, tuple):
        return next(filter(None, map(sort_order, items(a), b)), len(a) - len(b))
    if is_matrix(a) or is_matrix(b):
        raise Fault("a matrix cannot be put in order with a number")
    a, b = number(a), number(b)
    if is_formula(a) or is_formula(b):
        return -1 if truth(less(a, b)) else 1 if truth(less(b, a)) else _tie(a, b)
    return reals.order(a, b)


def _tie(a: Value, b: Value) -> int:
    if not truth(equal(a, b)):
        raise Fault("the order of these formulas depends on the values of their symbols")
    return 0
