"""The small pieces of running code that an expression is compiled to."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias, TypeVar

from cardproof.diagnostics import Fault
from cardproof.expr.kinds import items
from cardproof.expr.limits import spend, spend_on_list
from cardproof.expr.rng import Rng
from cardproof.expr.syntax import Call, Keyword, Target
from cardproof.expr.values import List, Value, Values

T = TypeVar("T")
Code: TypeAlias = Callable[[Values, Rng | None], T]
Loop: TypeAlias = tuple[Target, Code[List]]


def applied(function: Callable[..., T], args: Sequence[Code[object]], offset: int) -> Code[T]:
    """Code that calls a function, and gives a fault that has no place yet this one."""
    first, second = (*args, stream, stream)[:2]

    def unary(values: Values, rng: Rng | None) -> T:
        try:
            return function(first(values, rng))
        except Fault as fault:
            fault.offset = offset if fault.offset is None else fault.offset
            raise

    def binary(values: Values, rng: Rng | None) -> T:
        try:
            return function(first(values, rng), second(values, rng))
        except Fault as fault:
            fault.offset = offset if fault.offset is None else fault.offset
            raise

    def general(values: Values, rng: Rng | None) -> T:
        try:
            return function(*[arg(values, rng) for arg in args])
        except Fault as fault:
            fault.offset = offset if fault.offset is None else fault.offset
            raise

    return unary if len(args) == 1 else binary if len(args) == 2 else general


def constant(value: T) -> Code[T]:
    return lambda values, rng: value


def once(code: Code[T]) -> Code[T]:
    """Code that reads no name and draws nothing is run once, when it is first needed."""
    result: list[T] = []

    def run(values: Values, rng: Rng | None) -> T:
        if not result:
            result.append(code(values, rng))
        return result[0]

    return run


def stream(values: Values, rng: Rng | None) -> Rng:
    if rng is None:
        raise Fault("a random draw cannot be made here", "Draw it in `vars`, and use its name.")
    return rng


def with_keywords(function: Callable[..., Value], call: Call) -> Callable[..., Value]:
    names = [arg.name for arg in call.args if isinstance(arg, Keyword)]
    split = -len(names)
    if not names:
        return function
    if len(names) == 1:
        return lambda *args: function(*args[:-1], **{names[0]: args[-1]})
    return lambda *args: function(*args[:split], **dict(zip(names, args[split:], strict=True)))


def listed(members: Iterator[Value]) -> List:
    found = tuple(members)
    spend_on_list(len(found))
    return found


def looped(loops: Sequence[Loop], weight: int, values: Values, rng: Rng | None) -> Iterator[Values]:
    """The values in force for each item of a comprehension, which costs `weight` steps."""
    (target, source), inner = loops[0], loops[1:]
    found, scope = source(values, rng), {**values}
    if target:
        spend(weight * len(found) + len(scope))
    for member in found:
        if type(target) is str:
            scope[target] = member
        elif target:
            _unpack(target, member, scope)
        if inner:
            yield from looped(inner, weight, scope, rng)
        else:
            yield scope


def _unpack(target: Target, value: Value, scope: dict[str, Value]) -> None:
    if isinstance(target, str):
        scope[target] = value
        return
    if len(members := items(value)) != len(target):
        raise Fault(f"{len(target)} names cannot unpack an item of length {len(members)}")
    for part, member in zip(target, members, strict=True):
        _unpack(part, member, scope)
