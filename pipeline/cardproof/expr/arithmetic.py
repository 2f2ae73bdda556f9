"""Arithmetic on numbers and formulas.

Each operation begins with the case of two rationals, which is nearly all the work of drawing.
"""

from collections.abc import Callable, Iterable
from math import inf, log2, prod
from typing import cast

from flint import arb, fmpz

from cardproof.diagnostics import Fault
from cardproof.expr import caveats, reals
from cardproof.expr.errors import Undefined
from cardproof.expr.kinds import are_complex, is_formula, is_matrix, scalar
from cardproof.expr.limits import MAX_BITS, SMALL_BITS, spend, spend_on_number, too_many_digits
from cardproof.expr.operators import Op
from cardproof.expr.rationals import RATIONAL, Q, Rational, is_odd_root, lowest, ratio
from cardproof.expr.table import builtin, on_complex, rebuilt
from cardproof.expr.values import Complex, E, Real, RowVector, Scalar, Symbolic, Value

_LARGEST_EXPONENT_BITS = 64


def _counted(x: Rational) -> Rational:
    if isinstance(x, Q):
        if (bits := x.height_bits()) > SMALL_BITS:
            spend_on_number(bits)
        return int(x) if x.q == 1 else x
    if (bits := x.bit_length()) > SMALL_BITS:
        spend_on_number(bits)
    return x


def add(a: Value, b: Value) -> Scalar:
    if isinstance(a, RATIONAL) and isinstance(b, RATIONAL):
        return _counted(a + b)
    return total((a, b))


def subtract(a: Value, b: Value) -> Scalar:
    if isinstance(a, RATIONAL) and isinstance(b, RATIONAL):
        return _counted(a - b)
    return add(a, negate(b))


def negate(a: Value) -> Scalar:
    return -a if isinstance(a, RATIONAL) else product((-1, a))


def multiply(a: Value, b: Value) -> Scalar:
    if isinstance(a, RATIONAL) and isinstance(b, RATIONAL):
        return _counted(a * b)
    return product((a, b))


@builtin(Op.DIVIDE, ball=arb.__truediv__)
def divide(a: Value, b: Value) -> Scalar:
    if isinstance(a, RATIONAL) and isinstance(b, RATIONAL) and b:
        return _counted(a / b if isinstance(b, Q) else Q(a) / b)
    a, b = scalar(a), scalar(b)
    if isinstance(b, Complex) or are_complex(a, b):
        return on_complex(Op.DIVIDE, a, b)
    if not is_formula(b) and not reals.sign(b):
        raise Undefined("division by zero")
    if isinstance(a, RATIONAL) and isinstance(b, RATIONAL):
        return divide(a, b)
    if isinstance(a, float) or isinstance(b, float):
        return product((a, 0 if isinstance(b, float) else b))
    if a == 0 and is_formula(b):
        caveats.drop(Symbolic(Op.DIVIDE, 1, b))
    return a if a == 0 or b == 1 else Symbolic(Op.DIVIDE, a, b)


def total(values: Iterable[Value]) -> Scalar:
    """A sum. Its rationals are gathered at the place of the first, so that `1 - p` stays so."""
    constant: Rational = 0
    rest: list[Scalar] = []
    place = None
    for value in values:
        x = value if isinstance(value, RATIONAL) else scalar(value)
        if not isinstance(x, RATIONAL):
            rest.append(x)
            continue
        place = len(rest) if place is None else place
        constant += x
        if isinstance(constant, Q) and (bits := constant.height_bits()) > SMALL_BITS:
            # The terms of a long sum mostly share a denominator, so each costs only its length.
            spend(bits >> 8)
            if bits > MAX_BITS:
                raise too_many_digits()
    if not rest:
        return _counted(constant)
    if are_complex(*rest):
        return on_complex(Op.ADD, constant, *rest)
    if float in map(type, rest):
        infinities = {x for x in rest if isinstance(x, float)}
        if len(infinities) > 1:
            raise Undefined("`oo - oo` has no value")
        caveats.drop(*rest)
        return infinities.pop()
    if constant:
        rest.insert(place or 0, _counted(constant))
    return rest[0] if len(rest) == 1 else Symbolic(Op.ADD, *rest)


def product(values: Iterable[Value]) -> Scalar:
    constant: Rational = 1
    rest: list[Scalar] = []
    for x in map(scalar, values):
        if isinstance(x, RATIONAL):
            constant = _counted(constant * x)
        else:
            rest.append(x)
    if not rest:
        return constant
    if are_complex(*rest):
        return on_complex(Op.MULTIPLY, constant, *rest)
    if float in map(type, rest):
        if any(map(is_formula, rest)):
            raise Fault("`oo` cannot multiply a formula", "Use `limit`.")
        if not (side := prod(map(reals.sign, (constant, *rest)))):
            raise Undefined("`0 * oo` and `oo / oo` have no value", "Use `limit`.")
        return side * inf
    if not constant:
        caveats.drop(*rest)
        return constant
    if constant != 1:
        rest.insert(0, constant)
    return rest[0] if len(rest) == 1 else Symbolic(Op.MULTIPLY, *rest)


builtin(Op.ADD, ball=lambda x, *rest: sum(rest, x))(lambda *terms: total(terms))
builtin(Op.MULTIPLY, ball=lambda x, *rest: prod(rest, start=x))(lambda *factors: product(factors))


def _power_ball(x: arb, y: arb) -> arb:
    # FLINT gives no bounds on a power of a ball around zero, even a square.
    if y.is_integer() and y > 0 and x.contains(0):
        return arb(0, 1) * x.abs_upper() ** y
    return x**y


@builtin(Op.POWER, ball=_power_ball)
def power(base: Value, exponent: Value) -> Scalar:
    if isinstance(base, RATIONAL) and isinstance(exponent, int):
        return _whole_power(base, exponent)
    base, exponent = scalar(base), reals.simplest(scalar(exponent))
    if are_complex(base, exponent):
        return on_complex(Op.POWER, base, exponent)
    if base == E:
        return rebuilt("exp", [exponent])
    if exponent == 0 or base == 1:
        caveats.drop(base, exponent)
        return 1
    if exponent == 1:
        return base
    if is_formula(base) or is_formula(exponent):
        return Symbolic(Op.POWER, base, exponent)
    if isinstance(base, float) or isinstance(exponent, float):
        return _infinite_power(base, exponent)
    return _real_power(base, exponent)


def _whole_power(base: Rational, exponent: int) -> Real:
    bits = base.height_bits() if isinstance(base, Q) else base.bit_length()
    if 0 <= exponent * bits <= SMALL_BITS and bits:
        return lowest(base**exponent)
    top, bottom = ratio(base)
    if abs(top) <= 1 and bottom == 1:
        if exponent < 0 and not top:
            raise Undefined("division by zero: 0 has no negative powers")
        return int(top ** (2 - exponent % 2)) if exponent else 1
    if exponent.bit_length() > _LARGEST_EXPONENT_BITS:
        raise too_many_digits()
    length = abs(exponent) * log2(max(abs(top), bottom))
    if length > MAX_BITS:
        # Such as (1 - 1/n)^n for a large n: too long to write out, but of modest size.
        return _long_power(base, exponent)
    if length > SMALL_BITS:
        spend_on_number(length / 2)
    return lowest(base**exponent if exponent >= 0 else Q(base) ** exponent)


def _real_power(base: Real, exponent: Real) -> Real:
    if isinstance(base, RATIONAL) and isinstance(exponent, int):
        return _whole_power(base, exponent)
    side = reals.sign(base)
    if side == 0:
        return _whole_power(0, reals.sign(exponent))
    if side < 0 and not isinstance(exponent, int):
        if not is_odd_root(exponent):
            raise Undefined(
                "a negative number has no real root of even degree, nor irrational power"
            )
        return _odd_power(base, exponent)
    if isinstance(base, RATIONAL) and isinstance(exponent, RATIONAL):
        times, degree = ratio(exponent)
        # Only 1 has a whole root of a degree above its own length.
        if degree <= Q(base).height_bits():
            top, bottom = (fmpz(n).root(degree) for n in ratio(base))
            if Q(top, bottom) ** degree == base:
                return _whole_power(lowest(Q(top, bottom)), times)
    return _long_power(base, exponent)


def _odd_power(base: Real, exponent: Q) -> Real:
    size = power(negate(base), exponent)
    return cast(Real, negate(size) if exponent.p % 2 else size)


def _long_power(base: Real, exponent: Real) -> Symbolic:
    if reals.size_in_bits(exponent) > _LARGEST_EXPONENT_BITS:
        raise too_many_digits()
    result = Symbolic(Op.POWER, base, exponent)
    if reals.size_in_bits(result) > MAX_BITS:
        raise too_many_digits()
    return result


def _infinite_power(base: Scalar, exponent: Scalar) -> Scalar:
    if isinstance(exponent, int) and base == -inf:
        return 0 if exponent < 0 else -inf if exponent % 2 else inf
    growth = reals.order(base, 1) * reals.sign(exponent)
    if reals.sign(base) < 0 or not growth or (base == 0 and growth > 0):
        raise Undefined("this power has no value at infinity", "Use `limit`.")
    return inf if growth > 0 else 0


def entrywise(operation: Callable[[Value, Value], Value], a: Value, b: Value) -> Value:
    """An operation on two numbers, or on each entry where either is a list or a matrix."""
    kind = RowVector if RowVector in (type(a), type(b)) else tuple
    if not isinstance(a, tuple):
        if not isinstance(b, tuple):
            return operation(a, b)
        a = (a,) * len(b)
    elif not isinstance(b, tuple):
        b = (b,) * len(a)
    elif is_matrix(a) != is_matrix(b):
        a, b = (x if is_matrix(x) else tuple((entry,) for entry in x) for x in (a, b))
    if len(a) != len(b):
        raise Fault(
            f"arithmetic goes entry by entry, but the lengths here are {len(a)} and {len(b)}",
            "To join lists end to end, write `concat(a, b)`.",
        )
    spend(3 * len(a))
    return kind([entrywise(operation, x, y) for x, y in zip(a, b, strict=True)])
