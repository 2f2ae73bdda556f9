"""The one table of operators and functions: how each is evaluated, proved and printed."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, NamedTuple, TypeVar

from cardproof.expr.values import BINDERS, Term, Value, items, number, symbols_of

Apply = TypeVar("Apply", bound=Callable[..., Value])


class Builtin(NamedTuple):
    apply: Callable[..., Value]
    """The exact rule. It returns a `Term` of its own name where there is no rational result."""
    sympy: str | Callable[..., Any] = ""
    """Such a `Term` in SymPy: a name there, or a function of that module and the arguments."""
    interval: str = ""
    """The function of `intervals` that encloses such a `Term`."""
    latex: str = ""
    """A command to put before the arguments, or a pattern with `#1` (`#b1` if bracketed)."""
    draws: bool = False
    """Whether `apply` takes the random stream as its first argument."""
    calculus: bool = False


TABLE: dict[str, Builtin] = {}


def builtin(*names: str, each: bool = False, **columns: Any) -> Callable[[Apply], Apply]:
    """Enter a function in the table. With `each`, it takes a number, or each entry of a list."""

    def enter(function: Apply) -> Apply:
        entry = Builtin(_for_each(function) if each else function, **columns)
        TABLE.update(dict.fromkeys(names, entry))
        return function

    return enter


def _for_each(function: Callable[..., Value]) -> Callable[..., Value]:
    @wraps(function)
    def apply(x: Value, *args: Value, **keywords: Value) -> Value:
        if isinstance(x, tuple):
            return tuple([apply(entry, *args, **keywords) for entry in items(x)])
        return function(number(x), *args, **keywords)

    return apply


def replaced(value: Value, values: Mapping[Term, Value]) -> Value:
    """A formula, or a list of them, worked out with values for some of its symbols or parts."""
    done: dict[Term, Value] = dict(values)
    affected = symbols_of(tuple(values))

    def visit(part: Value) -> Value:
        if isinstance(part, tuple):
            return tuple(map(visit, items(part)))
        if type(part) is not Term or part.symbols.isdisjoint(affected):
            return part
        if part not in done:
            done[part] = rebuild(part)
        return done[part]

    def rebuild(term: Term) -> Value:
        args = term.args
        if term.op == "symbol":
            return term
        if term.op == "if" and type(condition := visit(args[0])) is bool:
            return visit(args[1] if condition else args[2])
        if term.op in ("and", "or"):
            # Lazily, because `x > 0 and ln(x) < 1` must not take the logarithm of -1.
            return TABLE[term.op].apply(map(visit, args))
        if term.op in BINDERS:
            # The bound symbol gets a new identity, so that no value put in can be mistaken for it.
            fresh = Term("symbol", *args[1].args, "inner")
            body = replaced(args[0], {**values, args[1]: fresh})
            return TABLE[term.op].apply(body, fresh, *map(visit, args[2:]))
        return TABLE[term.op].apply(*map(visit, args))

    return visit(value)
