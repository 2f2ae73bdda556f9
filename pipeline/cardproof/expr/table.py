"""The table of functions, and of the operators that formulas are made of."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

from flint import arb

from cardproof.expr.kinds import is_formula, items, number
from cardproof.expr.operators import CONNECTIVES, Op
from cardproof.expr.values import BINDERS, NO_SYMBOLS, Complex, Scalar, Symbol, Symbolic, Value

Part = TypeVar("Part", bound=Symbolic)
Apply = TypeVar("Apply", bound=Callable[..., Any])

_BRANCHING = frozenset({Op.IF, Op.CLOSED_FORM})


class Builtin(NamedTuple):
    apply: Callable[..., Any]
    """The exact rule. It returns a `Symbolic` of its own name where there is no rational result."""
    ball: Callable[..., arb] | None = None
    """Bounds on such a result, from bounds on its arguments."""
    latex: str = ""
    """A command to put before the arguments, or a pattern with `#1` (`#b1` if bracketed)."""
    draws: bool = False
    """Whether `apply` returns a function of the random stream."""
    calculus: bool = False
    """Whether it needs SymPy."""


TABLE: dict[Op | str, Builtin] = {}
ON_COMPLEX: dict[Op | str, Callable[..., Any]] = {}
"""What an operator, or a function of one number, does where that number is complex."""


def builtin(
    *names: Op | str,
    each: bool = False,
    ball: Callable[..., arb] | None = None,
    latex: str = "",
    draws: bool = False,
    calculus: bool = False,
) -> Callable[[Apply], Apply]:
    """Enter a function in the table. With `each`, it takes a number, or each entry of a list."""

    def enter(function: Apply) -> Apply:
        entry = Builtin(
            _for_each(function, names[0]) if each else function, ball, latex, draws, calculus
        )
        TABLE.update(dict.fromkeys(names, entry))
        return function

    return enter


def _for_each(function: Callable[..., Value], name: Op | str) -> Callable[..., Value]:
    @wraps(function)
    def apply(x: Value, *args: Value, **keywords: Value) -> Value:
        if isinstance(x, tuple):
            return tuple([apply(entry, *args, **keywords) for entry in items(x)])
        if isinstance(x, Complex) and name in ON_COMPLEX:
            return cast(Value, ON_COMPLEX[name](x, *args, **keywords))
        return function(number(x), *args, **keywords)

    return apply


def rebuilt(op: Op | str, args: Iterable[Scalar]) -> Scalar:
    """A part of a formula, worked out again with other arguments."""
    apply = TABLE[op].apply
    # A connective is lazy, because `x > 0 and ln(x) < 1` must not take the logarithm of -1.
    return cast(Scalar, apply(args) if op in CONNECTIVES else apply(*args))


def on_complex(op: Op, *args: Value) -> Scalar:
    return cast(Scalar, ON_COMPLEX[op](*args))


def replaced(formula: Scalar, values: Mapping[Part, Scalar]) -> Scalar:
    """A formula worked out with values for some of its symbols or parts."""
    if not is_formula(formula):
        return formula
    return _Replacement(values).of(formula)


class _Replacement:
    def __init__(self, values: Mapping[Part, Scalar]) -> None:
        self._values = values.items()
        self._done: dict[Symbolic, Scalar] = dict(self._values)
        self._affected = NO_SYMBOLS.union(*[part.symbols for part in values])

    def of(self, part: Scalar) -> Scalar:
        if not isinstance(part, Symbolic) or part.symbols.isdisjoint(self._affected):
            return part
        if (found := self._done.get(part)) is None:
            found = self._done[part] = self._rebuilt(part) if part.args else part
        return found

    def _rebuilt(self, part: Symbolic) -> Scalar:
        op, args = part.op, part.args
        if op in _BRANCHING and isinstance(test := self.of(args[0]), bool):
            return self.of(args[1] if test else args[2])
        if op in BINDERS and isinstance(bound := args[1], Symbol):
            fresh = bound.renewed(bound.domain)
            inner: dict[Symbolic, Scalar] = dict([*self._values, (bound, fresh)])
            return rebuilt(op, (replaced(args[0], inner), fresh, *map(self.of, args[2:])))
        return rebuilt(op, map(self.of, args))


def replaced_in(value: Value, values: Mapping[Part, Scalar]) -> Value:
    """The same for a value of any kind, such as a list of formulas."""
    if isinstance(value, tuple):
        return tuple(replaced_in(member, values) for member in items(value))
    return replaced(value, values) if isinstance(value, Symbolic) else value
