"""What an expression can evaluate to.

Whole numbers are `int`, other rationals `Q`, and the only floats are the two infinities. Truth
values, strings and lists are `bool`, `str` and `tuple`; a matrix is a list of rows.
"""

from decimal import Decimal
from fractions import Fraction
from math import inf
from typing import TYPE_CHECKING, Any, TypeAlias

from cardproof.diagnostics import Fault
from cardproof.expr.limits import MAX_DEPTH, MAX_FORMULA, OverLimit, spend, too_deep

if TYPE_CHECKING:
    Q = Fraction
else:
    # The same interface as `Fraction`, compiled, and ten times as fast.
    from quicktions import Fraction as Q

Value: TypeAlias = Any
Rational: TypeAlias = int | Q

RATIONAL = frozenset({int, Q})
HALF = Q(1, 2)
CONDITIONS = frozenset({"==", "!=", "<", "<=", "and", "or", "not"})
BINDERS = frozenset({"integrate", "summation"})
"""Operations whose second argument is a symbol that is bound inside the first."""

_NO_SYMBOLS: frozenset["Term"] = frozenset()


class Term:
    """An operation that has no rational result, kept as it was asked for.

    With no symbols it is an irrational number, which can be worked out again to any precision.
    With symbols it is a formula. `op` names a row of the function table.
    """

    __slots__ = ("_hash", "args", "bits", "bounds", "depth", "op", "settled", "size", "symbols")

    def __init__(self, op: str, *args: Value) -> None:
        symbols, size, depth = _NO_SYMBOLS, 1, 0
        for arg in args:
            if type(arg) is Term:
                size += arg.size
                depth = max(depth, arg.depth)
                if arg.symbols:
                    symbols = symbols | arg.symbols
            else:
                size += 1
        if op in BINDERS:
            symbols = (symbols_of(args[0]) - {args[1]}) | symbols_of(args[2:])
        if depth >= MAX_DEPTH:
            raise too_deep()
        if symbols and size > MAX_FORMULA:
            raise OverLimit(f"this formula is longer than the limit of {MAX_FORMULA:,} parts")
        spend(40 + 10 * len(args))
        self.op, self.args = op, args
        self.depth: int = depth + 1
        self.size: int = 1 if op == "symbol" else size
        self._hash: int | None = None
        self.symbols: frozenset[Term] = frozenset({self}) if op == "symbol" else symbols
        self.bits = 0
        self.bounds: Any = None
        self.settled: Value = None

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash((self.op, self.args))
        return self._hash

    def __eq__(self, other: object) -> bool:
        if type(other) is not Term or hash(self) != hash(other):
            return False
        spend(1)
        return self.op == other.op and self.args == other.args

    def __reduce__(self) -> tuple[type["Term"], tuple[Value, ...]]:
        return Term, (self.op, *self.args)

    def __repr__(self) -> str:
        return f"Term{(self.op, *self.args)!r}"


class Formed:
    """A number that remembers how it is to be printed."""

    __slots__ = ("digits", "form", "number")

    def __init__(self, number: Value, form: str, digits: int | None = None) -> None:
        self.number, self.form, self.digits = number, form, digits


class Row(tuple[Value, ...]):
    """A transposed list. It is a matrix of one row, but its product with a list is a number."""

    __slots__ = ()


class Distribution:
    __slots__ = ("family", "parameters")

    def __init__(self, family: str, parameters: dict[str, Value]) -> None:
        self.family, self.parameters = family, parameters


class Display:
    """Something that is only for printing: a data table, or the working of a formula."""

    __slots__ = ("content", "form")

    def __init__(self, form: str, content: Any) -> None:
        self.form, self.content = form, content


PI = Term("pi")


def lowest(number: Rational) -> Rational:
    return number.numerator if number.denominator == 1 else number


def written(text: str) -> Q:
    """A decimal or a fraction. Never give `Q` a string: it can overwrite CPython's shared bytes."""
    return Q(*(Fraction if "/" in text else Decimal)(text).as_integer_ratio())


def bare(value: Value) -> Value:
    """A value without its printed form, and in the evaluator's own types."""
    if type(value) is Formed:
        return value.number
    if type(value) is Fraction:
        return lowest(Q(value.numerator, value.denominator))
    return value


def number(value: Value) -> Value:
    """A value as a rational, an infinity or a `Term`. True counts as 1."""
    kind = type(value)
    if kind is int or kind is Q:
        return value
    if kind is Term:
        return Term("if", value, 1, 0) if value.op in CONDITIONS else value
    if kind is bool:
        return int(value)
    if kind is Formed or kind is Fraction:
        return bare(value)
    if kind is float and abs(value) == inf:
        return value
    if isinstance(value, tuple) and len(value) == 1:
        return number(value[0])
    raise wrong_kind("a number", value)


def items(value: Value) -> tuple[Value, ...]:
    if not isinstance(value, tuple):
        raise wrong_kind("a list", value)
    spend(len(value))
    return value


def is_matrix(value: Value) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], tuple)


def is_formula(value: Value) -> bool:
    return type(value) is Term and bool(value.symbols)


def is_symbol(value: Value) -> bool:
    return type(value) is Term and value.op == "symbol"


def symbols_of(value: Value) -> frozenset[Term]:
    if type(value) is Term:
        return value.symbols
    if type(value) is Formed:
        return symbols_of(value.number)
    if type(value) is Distribution:
        return symbols_of(tuple(value.parameters.values()))
    if isinstance(value, tuple):
        return _NO_SYMBOLS.union(*map(symbols_of, items(value)))
    return _NO_SYMBOLS


def parts_of(value: Value) -> list[Term]:
    """Every `Term` within a value, each once, outermost first."""
    found = [value] if type(value) is Term else []
    seen = {id(value)}
    for term in found:
        for arg in term.args:
            if type(arg) is Term and id(arg) not in seen:
                seen.add(id(arg))
                found.append(arg)
    return found


def noun(value: Value) -> str:
    if isinstance(value, tuple):
        return "a matrix" if is_matrix(value) else "a list"
    if is_formula(value):
        return "a condition on symbols" if value.op in CONDITIONS else "a formula"
    if type(value) is Display:
        return f"a printed {value.form}"
    nouns = {bool: "a truth value", str: "a string", Distribution: "a distribution"}
    return nouns.get(type(value), "a number")


def wrong_kind(wanted: str, value: Value, remedy: str = "") -> Fault:
    return Fault(f"{wanted} is needed here, but this is {noun(value)}", remedy)
