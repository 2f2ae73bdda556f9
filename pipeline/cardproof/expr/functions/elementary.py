"""Roots, logarithms, trigonometry and rounding to whole numbers."""

import math
from collections.abc import Callable
from math import inf

from cardproof.expr import logic, reals
from cardproof.expr.arithmetic import add, divide, multiply, negate, power, subtract
from cardproof.expr.limits import OverLimit, Undefined, spend_on_number
from cardproof.expr.table import builtin
from cardproof.expr.values import (
    HALF,
    PI,
    RATIONAL,
    Q,
    Term,
    Value,
    is_formula,
    items,
    number,
)

_LARGEST_ARGUMENT_BITS = 64


def modest(x: Value, function: str) -> Value:
    """An argument that is not so vast that the function would take for ever."""
    if (
        not is_formula(x)
        and type(x) is not float
        and reals.size_in_bits(x) > _LARGEST_ARGUMENT_BITS
    ):
        raise OverLimit(
            f"this is too large for `{function}`: the limit is 2^{_LARGEST_ARGUMENT_BITS}",
            "Use smaller numbers.",
        )
    return x


def finite(x: Value, function: str) -> Value:
    if type(x) is float:
        raise Undefined(f"`{function}` has no value at infinity", "Use `limit`.")
    return x


@builtin("sqrt", each=True, latex=r"\sqrt{#1}")
def sqrt(x: Value) -> Value:
    return power(x, HALF)


@builtin("exp", each=True, sympy="exp", interval="exp", latex=r"\exp")
def exp(x: Value) -> Value:
    if type(x) is float:
        return max(x, 0)
    return 1 if x == 0 else Term("exp", modest(x, "exp"))


def _logarithm_argument(x: Value) -> Value:
    if not is_formula(x) and reals.sign(x) <= 0:
        which = "zero" if reals.sign(x) == 0 else "a negative number"
        raise Undefined(f"{which} has no logarithm")
    return x


@builtin("ln", each=True, sympy="log", interval="ln", latex=r"\ln")
def ln(x: Value) -> Value:
    if type(x) is Term and x.op == "exp":
        return x.args[0]
    if _logarithm_argument(x) == inf:
        return inf
    return 0 if x == 1 else Term("ln", x)


@builtin("log", each=True, sympy="log", interval="log", latex=r"\ln")
def log(x: Value, base: Value = None) -> Value:
    if base is None:
        return ln(x)
    base = _logarithm_argument(finite(number(base), "log"))
    if logic.equal(base, 1) is True:
        raise Undefined("a logarithm cannot have base 1")
    if _logarithm_argument(x) in (1, inf):
        return divide(ln(x), ln(base))
    if type(x) in RATIONAL and type(base) is int:
        guess = round((math.log(x.numerator) - math.log(x.denominator)) / math.log(base))
        if power(base, guess) == x:
            return guess
    return Term("log", x, base)


builtin("log2", each=True, latex=r"\log_{2}")(lambda x: log(x, 2))
builtin("log10", each=True, latex=r"\log_{10}")(lambda x: log(x, 10))
builtin("sigmoid", each=True, latex=r"\sigma")(lambda x: divide(1, add(1, exp(negate(x)))))
builtin("logit", each=True)(lambda p: ln(divide(p, subtract(1, p))))
builtin("radians", each=True, latex=r"#b1^{\circ}")(lambda x: divide(multiply(x, PI), 180))
builtin("degrees", each=True)(lambda x: reals.settle(divide(multiply(x, 180), PI)))


def _circular(name: str, at_zero: int) -> Callable[[Value], Value]:
    def function(x: Value) -> Value:
        if x == 0:
            return at_zero
        result = Term(name, modest(finite(x, name), name))
        if name == "tan" and not is_formula(x) and not reals.sign(cos(x)):
            raise Undefined("`tan` has no value at a right angle")
        return reals.settle(result) if type(x) is Term else result

    return builtin(name, each=True, sympy=name, interval=name, latex=f"\\{name}")(function)


sin, cos, tan = _circular("sin", 0), _circular("cos", 1), _circular("tan", 0)
sinh, cosh = _circular("sinh", 0), _circular("cosh", 1)
builtin("sec", each=True, latex=r"\sec")(lambda x: divide(1, cos(x)))
builtin("csc", each=True, latex=r"\csc")(lambda x: divide(1, sin(x)))
builtin("cot", each=True, latex=r"\cot")(lambda x: divide(cos(x), sin(x)))


@builtin("tanh", each=True, sympy="tanh", interval="tanh", latex=r"\tanh")
def tanh(x: Value) -> Value:
    if is_formula(x):
        return Term("tanh", x)
    # Written through `exp`, the distance from 1 is a part whose size raises the precision.
    return subtract(1, divide(2, add(exp(multiply(2, x)), 1)))


def _inverse_circular(name: str, exact: dict[int, Value]) -> None:
    def function(x: Value) -> Value:
        x = reals.settle(x)
        if not is_formula(x) and reals.order(absolute(x), 1) > 0:
            raise Undefined(f"`{name}` needs a number from -1 to 1")
        return multiply(exact[x], PI) if x in exact else Term(name, x)

    long = f"arc{name[1:]}"
    builtin(name, long, each=True, sympy=name, interval=name, latex=f"\\{long}")(function)


_inverse_circular("asin", {-1: -HALF, 0: 0, 1: HALF})
_inverse_circular("acos", {-1: 1, 0: HALF, 1: 0})


@builtin("atan", "arctan", each=True, sympy="atan", interval="atan", latex=r"\arctan")
def atan(x: Value) -> Value:
    if type(x) is float:
        return multiply(Q(reals.sign(x), 2), PI)
    return 0 if x == 0 else Term("atan", x)


@builtin("atan2")
def atan2(y: Value, x: Value) -> Value:
    y, x = reals.concrete(y, "`atan2`"), reals.concrete(x, "`atan2`")
    up, right = reals.sign(y), reals.sign(x)
    if not right:
        if not up:
            raise Undefined("the point (0, 0) has no angle")
        return multiply(Q(up, 2), PI)
    return add(atan(divide(y, x)), 0 if right > 0 else multiply(up or 1, PI))


@builtin("abs", each=True, sympy="Abs", interval="abs", latex=r"\left|#1\right|")
def absolute(x: Value) -> Value:
    if type(x) is not Term:
        return abs(x)
    return Term("abs", x) if x.symbols else multiply(reals.sign(x), x)


@builtin("sign", each=True, sympy="sign", interval="sign")
def sign(x: Value) -> Value:
    return Term("sign", x) if is_formula(x) else reals.sign(x)


@builtin("floor", each=True, sympy="floor", interval="floor", latex=r"\left\lfloor #1\right\rfloor")
def floor(x: Value) -> Value:
    if type(x) is float:
        return x
    return Term("floor", x) if is_formula(x) else reals.floor(x)


@builtin("ceil", each=True, sympy="ceiling", interval="ceil", latex=r"\left\lceil #1\right\rceil")
def ceil(x: Value) -> Value:
    return Term("ceil", x) if is_formula(x) else negate(floor(negate(x)))


def _wholes(values: tuple[Value, ...], function: str) -> list[int]:
    if len(values) == 1 and isinstance(values[0], tuple):
        values = items(values[0])
    found = [reals.whole(value, f"each argument of `{function}`") for value in values]
    spend_on_number(sum(n.bit_length() for n in found))
    return found


builtin("gcd", latex=r"\gcd")(lambda a, *rest: math.gcd(*_wholes((a, *rest), "gcd")))
builtin("lcm")(lambda a, *rest: math.lcm(*_wholes((a, *rest), "lcm")))


@builtin("close")
def close(a: Value, b: Value, tol: Value) -> Value:
    """Whether two numbers, or all the entries of two lists, are at most `tol` apart."""
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and logic.all_of(map(close, items(a), b, [tol] * len(a)))
    return logic.at_most(absolute(subtract(number(a), number(b))), tol)
