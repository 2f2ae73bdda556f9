"""What each operator does, to numbers, lists and matrices."""

from collections.abc import Callable
from typing import cast

from cardproof.diagnostics import Fault
from cardproof.expr import arithmetic, logic
from cardproof.expr.arithmetic import entrywise
from cardproof.expr.functions import lists, matrices
from cardproof.expr.kinds import is_matrix
from cardproof.expr.limits import SMALL_BITS, spend
from cardproof.expr.operators import Op
from cardproof.expr.table import TABLE
from cardproof.expr.values import Value


def add(a: Value, b: Value) -> Value:
    if isinstance(a, tuple) or isinstance(b, tuple):
        return entrywise(add, a, b)
    if isinstance(a, str) and isinstance(b, str):
        spend(len(a) + len(b))
        return a + b
    return arithmetic.add(a, b)


def subtract(a: Value, b: Value) -> Value:
    if isinstance(a, tuple) or isinstance(b, tuple):
        return entrywise(arithmetic.subtract, a, b)
    return arithmetic.subtract(a, b)


def multiply(a: Value, b: Value) -> Value:
    if not (isinstance(a, tuple) or isinstance(b, tuple)):
        return arithmetic.multiply(a, b)
    if isinstance(a, tuple) and isinstance(b, tuple) and (is_matrix(a) or is_matrix(b)):
        raise Fault("`*` does not multiply matrices", "Write `A @ B` for the matrix product.")
    return entrywise(arithmetic.multiply, a, b)


def divide(a: Value, b: Value) -> Value:
    if not (isinstance(a, tuple) or isinstance(b, tuple)):
        return arithmetic.divide(a, b)
    if is_matrix(b) and (len(b), len(b[0])) != (1, 1):
        raise Fault("`/` does not divide by a matrix", "Write `A @ inv(B)`.")
    return entrywise(arithmetic.divide, a, b)


def floor_divide(a: Value, b: Value) -> Value:
    if isinstance(a, int) and isinstance(b, int) and b and a.bit_length() < SMALL_BITS:
        return a // b
    return cast(Value, TABLE["floor"].apply(divide(a, b)))


def remainder(a: Value, b: Value) -> Value:
    if isinstance(a, int) and isinstance(b, int) and b and a.bit_length() < SMALL_BITS:
        return a % b
    return subtract(a, multiply(b, floor_divide(a, b)))


def power(a: Value, b: Value) -> Value:
    if not (isinstance(a, tuple) or isinstance(b, tuple)):
        return arithmetic.power(a, b)
    return matrices.matrix_power(a, b) if is_matrix(a) else entrywise(arithmetic.power, a, b)


OPERATIONS: dict[Op, Callable[..., Value]] = {
    Op.ADD: add,
    Op.SUBTRACT: subtract,
    Op.MULTIPLY: multiply,
    Op.DIVIDE: divide,
    Op.FLOOR_DIVIDE: floor_divide,
    Op.REMAINDER: remainder,
    Op.POWER: power,
    Op.MATRIX_PRODUCT: matrices.matrix_product,
    Op.NEGATE: lambda a: multiply(-1, a),
    Op.NOT: logic.negation,
    Op.LIST: lambda *members: members,
    Op.INDEX: lists.subscript,
    Op.SLICE: lists.Slice,
    Op.OMITTED: lambda: lists.NO_BOUND,
}
"""The operators that evaluate all their operands. The compiler does `and`, `or` and `if`."""
