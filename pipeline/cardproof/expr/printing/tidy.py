"""A formula as a syntax tree fit to print: in its author's order, with no `1x` and no `+ -3`."""

from functools import reduce

from cardproof.expr.arithmetic import add, divide, multiply, power, total
from cardproof.expr.domains import within_domains
from cardproof.expr.syntax import Node
from cardproof.expr.values import (
    HALF,
    RATIONAL,
    Formed,
    Q,
    Term,
    Value,
    is_formula,
    lowest,
    parts_of,
)

LARGEST_CLOSED_FORM = 40

_Factors = tuple[tuple[Value, Value], ...]
"""Bases with their exponents."""
_UNFAMILIAR = ("an estimate", "gammainc", "gammaincc", "betainc")
_E = Term("exp", 1)


def tidy(formula: Term) -> Node:
    return _tree(within_domains(formula))


def has_closed_form(x: Term, largest: int = LARGEST_CLOSED_FORM) -> bool:
    return x.size <= largest and not any(part.op in _UNFAMILIAR for part in parts_of(x))


def _value(x: Value) -> Node:
    return Node("value", (), x)


def _tree(x: Value) -> Node:
    if type(x) is not Term or not (x.symbols or has_closed_form(x)):
        return _value(x)
    op, args = x.op, x.args
    if op == "symbol":
        return Node("name", (), args[0])
    if op == "pi" or x == _E:
        return Node("name", (), "pi" if op == "pi" else "e")
    if op in ("+", "*", "/", "^", "exp"):
        return _sum(x)
    parts = tuple(map(_tree, args))
    if op in ("<", "<=") and not is_formula(args[0]):
        return Node("compare", parts[::-1], (op.replace("<", ">"),))
    if op in ("==", "!=", "<", "<="):
        return Node("compare", parts, (op,))
    if op in ("and", "or"):
        return reduce(lambda a, b: Node(op, (a, b)), parts)
    return Node("if", parts) if op == "if" else Node("call", parts, op)


def _sum(x: Term) -> Node:
    terms: dict[tuple[frozenset[Value], frozenset[Value]], tuple[Value, _Factors, _Factors]] = {}

    def gather(part: Value) -> None:
        if type(part) is Term and part.op == "+":
            for arg in part.args:
                gather(arg)
            return
        coefficient, above, below = _factored(part)
        key = frozenset(above), frozenset(below)
        earlier, above, below = terms.get(key, (0, above, below))
        terms[key] = add(earlier, coefficient), above, below

    gather(x)
    kept = [term for term in terms.values() if term[0] != 0]
    if not kept:
        return _value(0)
    signed = [(c < 0, _product(abs(c), above, below)) for c, above, below in kept]
    return _balanced_sum(signed)


def _balanced_sum(terms: list[tuple[bool, Node]]) -> Node:
    """Long sums are split in the middle, so that printing them does not recurse deeply."""
    split = next((i for i in range(len(terms) // 2, len(terms)) if not terms[i][0]), 0)
    if len(terms) > 50 and split:
        return Node("+", (_balanced_sum(terms[:split]), _balanced_sum(terms[split:])))
    negative, tree = terms[0]
    tree = Node("neg", (tree,)) if negative else tree
    for negative, term in terms[1:]:
        tree = Node("-" if negative else "+", (tree, term))
    return tree


def _factored(x: Value) -> tuple[Value, _Factors, _Factors]:
    """A rational coefficient, the factors above the line and those below. Nothing is cancelled."""
    coefficient: Value = 1
    sides: tuple[dict[Value, list[Value]], ...] = ({}, {})

    def gather(part: Value, below: bool) -> None:
        nonlocal coefficient
        op, args = (part.op, part.args) if type(part) is Term else ("", ())
        if type(part) in RATIONAL:
            coefficient = (divide if below else multiply)(coefficient, part)
        elif op in ("*", "/"):
            for place, arg in enumerate(args):
                gather(arg, below != (op == "/" and place == 1))
        elif op == "^" and type(args[1]) in RATIONAL and args[1] < 0:
            gather(power(args[0], -args[1]), not below)
        elif op == "^" and type(args[1]) is int and _is_root(args[0]) and args[1] % 2 == 0:
            gather(power(args[0].args[0], args[1] // 2), below)
        else:
            base, exponent = args if op == "^" else (_E, args[0]) if op == "exp" else (part, 1)
            sides[below].setdefault(base, []).append(exponent)

    gather(x, False)
    above, below = (tuple((base, total(powers)) for base, powers in s.items()) for s in sides)
    return coefficient, above, below


def _is_root(x: Value) -> bool:
    return type(x) is Term and x.op == "^" and x.args[1] == HALF


def _product(coefficient: Value, above: _Factors, below: _Factors) -> Node:
    top, bottom = [_power(*factor) for factor in above], [_power(*factor) for factor in below]
    if not top and not bottom:
        return _value(coefficient)
    scale = Q(coefficient)
    is_decimal = 10**4 % scale.denominator == 0 and scale.numerator != 1 and not bottom
    if is_decimal and (scale.denominator % 5 == 0 or scale.denominator == 1):
        top.insert(0, _value(lowest(scale)))
    else:
        if scale.numerator != 1 or not top:
            top.insert(0, _value(scale.numerator))
        if scale.denominator != 1:
            bottom.insert(0, _value(scale.denominator))
    return Node("/", (_times(top), _times(bottom))) if bottom else _times(top)


def _times(factors: list[Node]) -> Node:
    middle = len(factors) // 2
    return Node("*", (_times(factors[:middle]), _times(factors[middle:]))) if middle else factors[0]


def _power(base: Value, exponent: Value) -> Node:
    if exponent == 1:
        return _tree(base)
    if base == _E:
        return Node("call", (_tree(exponent),), "exp")
    if exponent == HALF:
        return Node("call", (_tree(base),), "sqrt")
    shown = _value(Formed(exponent, "fraction")) if type(exponent) is Q else _tree(exponent)
    return Node("^", (_tree(base), shown))
