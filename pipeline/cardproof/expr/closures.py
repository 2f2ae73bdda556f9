"""The small pieces of running code that an expression is compiled to."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from cardproof.diagnostics import Fault
from cardproof.expr.limits import spend_on_list
from cardproof.expr.rng import Rng
from cardproof.expr.syntax import Node, Target
from cardproof.expr.values import Value, items

Values: TypeAlias = Mapping[str, Value]
Code: TypeAlias = Callable[[Values, Rng | None], Value]


def applied(function: Callable[..., Value], args: list[Code], offset: int) -> Code:
    """Code that calls a function, and gives a fault that has no place yet this one."""
    first, second = (*args, stream, stream)[:2]

    def binary(values: Values, rng: Rng | None) -> Value:
        try:
            return function(first(values, rng), second(values, rng))
        except Fault as fault:
            fault.offset = offset if fault.offset is None else fault.offset
            raise

    def general(values: Values, rng: Rng | None) -> Value:
        try:
            return function(*[arg(values, rng) for arg in args])
        except Fault as fault:
            fault.offset = offset if fault.offset is None else fault.offset
            raise

    return binary if len(args) == 2 else general


def once(code: Code) -> Code:
    """Code that reads no name and draws nothing is run once, when it is first needed."""
    result: list[Value] = []

    def run(values: Values, rng: Rng | None) -> Value:
        if not result:
            result.append(code(values, rng))
        return result[0]

    return run


def stream(values: Values, rng: Rng | None) -> Rng:
    if rng is None:
        raise Fault("a random draw cannot be made here", "Draw it in `vars`, and use its name.")
    return rng


def with_keywords(function: Callable[..., Value], call: Node) -> Callable[..., Value]:
    names = [arg.label for arg in call.args if arg.op == "keyword"]
    split = -len(names)
    if not names:
        return function
    if len(names) == 1:
        return lambda *args: function(*args[:-1], **{names[0]: args[-1]})
    return lambda *args: function(*args[:split], **dict(zip(names, args[split:], strict=True)))


def listed(members: Iterator[Value]) -> tuple[Value, ...]:
    found = tuple(members)
    spend_on_list(len(found))
    return found


def unpack(target: Target, value: Value, scope: dict[str, Value]) -> None:
    if isinstance(target, str):
        scope[target] = value
        return
    if len(items(value)) != len(target):
        raise Fault(f"{len(target)} names cannot unpack an item of length {len(value)}")
    for part, member in zip(target, value, strict=True):
        unpack(part, member, scope)
