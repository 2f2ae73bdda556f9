"""The arithmetic operators, on numbers, formulas, lists and matrices.

Each begins with the case of two rationals, which is nearly all the work of drawing variants.
"""

from collections.abc import Callable, Iterable
from math import inf, lcm, log2

from cardproof.diagnostics import Fault
from cardproof.expr import reals
from cardproof.expr.limits import (
    MAX_BITS,
    SMALL_BITS,
    Undefined,
    spend,
    spend_on_number,
    too_many_digits,
)
from cardproof.expr.table import TABLE, builtin
from cardproof.expr.values import (
    RATIONAL,
    Q,
    Rational,
    Row,
    Term,
    Value,
    is_formula,
    is_matrix,
    lowest,
    number,
)

_SMALL = 1 << SMALL_BITS
_NEGATIVE_SMALL = -_SMALL
_LARGEST_EXPONENT_BITS = 64


def _counted(x: Rational) -> Rational:
    top, bottom = x.numerator, x.denominator
    if not (bottom < _SMALL and _NEGATIVE_SMALL < top < _SMALL):
        spend_on_number(max(top.bit_length(), bottom.bit_length()))
    return top if bottom == 1 else x


def add(a: Value, b: Value) -> Value:
    if type(a) in RATIONAL and type(b) in RATIONAL:
        return _counted(a + b)
    if isinstance(a, tuple) or isinstance(b, tuple):
        return _entrywise(add, a, b)
    if type(a) is str and type(b) is str:
        spend(len(a) + len(b))
        return a + b
    return total((number(a), number(b)))


def subtract(a: Value, b: Value) -> Value:
    if type(a) in RATIONAL and type(b) in RATIONAL:
        return _counted(a - b)
    return add(a, negate(b))


def negate(a: Value) -> Value:
    return -a if type(a) in RATIONAL else multiply(-1, a)


def multiply(a: Value, b: Value) -> Value:
    if type(a) in RATIONAL and type(b) in RATIONAL:
        return _counted(a * b)
    if isinstance(a, tuple) and isinstance(b, tuple) and (is_matrix(a) or is_matrix(b)):
        raise Fault("`*` does not multiply matrices", "Write `A @ B` for the matrix product.")
    if isinstance(a, tuple) or isinstance(b, tuple):
        return _entrywise(multiply, a, b)
    return product((number(a), number(b)))


@builtin("/", sympy=lambda sympy, a, b: a / b, interval="divide")
def divide(a: Value, b: Value) -> Value:
    if type(a) in RATIONAL and type(b) in RATIONAL:
        if not b:
            raise Undefined("division by zero")
        return _counted(Q(a, b) if type(a) is type(b) is int else a / b)
    if is_matrix(b) and (len(b), len(b[0])) != (1, 1):
        raise Fault("`/` does not divide by a matrix", "Write `A @ inv(B)`.")
    if isinstance(a, tuple) or isinstance(b, tuple):
        return _entrywise(divide, a, b)
    a, b = number(a), number(b)
    if type(a) in RATIONAL and type(b) in RATIONAL:
        return divide(a, b)
    if not is_formula(b) and not reals.sign(b):
        raise Undefined("division by zero")
    if type(b) is float:
        return product((a, 0))
    if type(a) is float:
        return product((a, b))
    return a if a == 0 or b == 1 else Term("/", a, b)


def floor_divide(a: Value, b: Value) -> Value:
    if type(a) is type(b) is int and b and _NEGATIVE_SMALL < a < _SMALL:
        return a // b
    return TABLE["floor"].apply(divide(a, b))


def remainder(a: Value, b: Value) -> Value:
    if type(a) is type(b) is int and b and _NEGATIVE_SMALL < a < _SMALL:
        return a % b
    return subtract(a, multiply(b, floor_divide(a, b)))


def total(values: Iterable[Value]) -> Value:
    """A sum. Its rationals are gathered at the place of the first, so that `1 - p` stays so."""
    rationals: list[Rational] = []
    rest: list[Value] = []
    place = 0
    for value in values:
        x = value if type(value) is int else number(value)
        if type(x) not in RATIONAL:
            rest.append(x)
            continue
        if not rationals:
            place = len(rest)
        rationals.append(x)
    if infinities := {x for x in rest if type(x) is float}:
        if len(infinities) > 1:
            raise Undefined("`oo - oo` has no value")
        return infinities.pop()
    constant = _rational_total(rationals)
    if constant or not rest:
        rest.insert(place, constant)
    return rest[0] if len(rest) == 1 else Term("+", *rest)


def _rational_total(terms: list[Rational]) -> Rational:
    """Over a common denominator, which spares a long tail of probabilities a gcd per term."""
    top, bottom = 0, 1
    for x in terms:
        below = x.denominator
        if below == bottom:
            top += x.numerator
            continue
        if bottom % below:
            common = _counted(lcm(bottom, below)).numerator
            top, bottom = top * (common // bottom), common
        if bottom > _SMALL:
            spend(bottom.bit_length() * (bottom.bit_length() - below.bit_length() + 64) >> 21)
        top += x.numerator * (bottom // below)
    return _counted(top if bottom == 1 else Q(top, bottom))


def product(values: Iterable[Value]) -> Value:
    constant: Rational = 1
    rest: list[Value] = []
    for x in map(number, values):
        if type(x) in RATIONAL:
            constant = _counted(constant * x)
        else:
            rest.append(x)
    if any(type(x) is float for x in rest):
        return _infinite_product([constant, *rest])
    if not rest or not constant:
        return constant
    if constant != 1:
        rest.insert(0, constant)
    return rest[0] if len(rest) == 1 else Term("*", *rest)


def _infinite_product(factors: list[Value]) -> float:
    if any(map(is_formula, factors)):
        raise Fault("`oo` cannot multiply a formula", "Use `limit`.")
    signs = [reals.sign(x) for x in factors]
    if 0 in signs:
        raise Undefined("`0 * oo` and `oo / oo` have no value", "Use `limit`.")
    return -inf if signs.count(-1) % 2 else inf


builtin("+", sympy="Add", interval="add")(lambda *terms: total(terms))
builtin("*", sympy="Mul", interval="multiply")(lambda *factors: product(factors))


@builtin("^", sympy="Pow", interval="power")
def power(base: Value, exponent: Value) -> Value:
    if type(base) in RATIONAL and type(exponent) is int:
        return _whole_power(base, exponent)
    if is_matrix(base):
        return TABLE["a matrix power"].apply(base, exponent)
    if isinstance(base, tuple) or isinstance(exponent, tuple):
        return _entrywise(power, base, exponent)
    base, exponent = number(base), reals.settle(number(exponent))
    if type(base) is Term and base.op == "exp" and base.args == (1,):
        return TABLE["exp"].apply(exponent)
    if exponent == 0 or base == 1:
        return 1
    if exponent == 1:
        return base
    if is_formula(base) or is_formula(exponent):
        return Term("^", base, exponent)
    if type(base) is float or type(exponent) is float:
        return _infinite_power(base, exponent)
    return _real_power(base, exponent)


def _whole_power(base: Rational, exponent: int) -> Value:
    top, bottom = abs(base.numerator), base.denominator
    if top <= 1 and bottom == 1:
        if exponent < 0 and not top:
            raise Undefined("division by zero: 0 has no negative powers")
        return base.numerator ** (2 - exponent % 2) if exponent else 1
    if exponent.bit_length() > _LARGEST_EXPONENT_BITS:
        raise too_many_digits()
    length = abs(exponent) * log2(max(top, bottom))
    if length > MAX_BITS:
        # Such as (1 - 1/n)^n for a large n: too long to write out, but of modest size.
        return _long_power(base, exponent)
    if length > SMALL_BITS:
        spend_on_number(length / 2)
    return lowest(base**exponent if exponent >= 0 else Q(base) ** exponent)


def _real_power(base: Value, exponent: Value) -> Value:
    is_whole = type(exponent) in RATIONAL and exponent.denominator == 1
    side = reals.sign(base)
    if side == 0:
        return _whole_power(0, reals.sign(exponent))
    if side < 0 and not is_whole:
        raise Undefined("a negative number has no real root or fractional power")
    if type(base) in RATIONAL and type(exponent) in RATIONAL:
        top = _whole_root(base.numerator, exponent.denominator)
        bottom = _whole_root(base.denominator, exponent.denominator)
        if top and bottom:
            return _whole_power(Q(top, bottom), exponent.numerator)
    return _long_power(base, exponent)


def _long_power(base: Value, exponent: Value) -> Term:
    if reals.size_in_bits(exponent) > _LARGEST_EXPONENT_BITS:
        raise too_many_digits()
    result = Term("^", base, exponent)
    if reals.size_in_bits(result) > MAX_BITS:
        raise too_many_digits()
    return result


def _whole_root(n: int, degree: int) -> int | None:
    if degree == 1 or n == 1:
        return n
    if degree > n.bit_length():
        return None
    root = 1 << -(-n.bit_length() // degree)
    while (better := ((degree - 1) * root + n // root ** (degree - 1)) // degree) < root:
        spend_on_number(n.bit_length())
        root = better
    return root if root**degree == n else None


def _infinite_power(base: Value, exponent: Value) -> Value:
    if type(exponent) is int and base == -inf:
        return 0 if exponent < 0 else -inf if exponent % 2 else inf
    growth = reals.order(base, 1) * reals.sign(exponent)
    if reals.sign(base) < 0 or not growth or (base == 0 and growth > 0):
        raise Undefined("this power has no value at infinity", "Use `limit`.")
    return inf if growth > 0 else 0


def _entrywise(operation: Callable[[Value, Value], Value], a: Value, b: Value) -> Value:
    kind = Row if Row in (type(a), type(b)) else tuple
    if not isinstance(a, tuple):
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
    return kind(map(operation, a, b))
