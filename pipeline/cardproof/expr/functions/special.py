"""Factorials, and the special functions that distributions are made of."""

import math
from math import inf
from typing import Any

from cardproof.expr import logic, reals
from cardproof.expr.arithmetic import add, divide, multiply, negate, power, product, subtract, total
from cardproof.expr.functions.elementary import exp, finite, modest, sqrt
from cardproof.expr.limits import MAX_BITS, OverLimit, Undefined, spend, spend_on_number
from cardproof.expr.table import builtin
from cardproof.expr.values import HALF, PI, RATIONAL, Q, Term, Value, is_formula, lowest, number

_LONGEST_EXPANSION = 60
"""The most terms that a closed form with a symbol or an irrational in it is written out to."""
_LOWEST_GAMMA = -150
_LARGEST_SHAPE = 10**6
_FAR_TAIL = 4
"""Beyond this a function is 1 less its tail, so that the tail's size raises the precision."""


def _argument(x: Value, function: str) -> Value:
    return reals.settle(modest(finite(number(x), function), function))


def _shape(x: Value) -> Value:
    if logic.less(_LARGEST_SHAPE, x) is True:
        raise OverLimit(
            f"a count or shape in a `cdf` is limited to {_LARGEST_SHAPE:,}",
            "Use the normal approximation.",
        )
    return x


def _log2_factorial(n: int) -> float:
    return math.lgamma(n + 1) / math.log(2)


@builtin("factorial", each=True, sympy="factorial", interval="factorial", latex="#b1!")
def factorial(n: Value) -> Value:
    if is_formula(n):
        return Term("factorial", n)
    if type(n) is int and n < 0:
        raise Undefined("a negative number has no factorial")
    return gamma(add(n, 1))


@builtin("gamma", each=True, sympy="gamma", interval="gamma", latex=r"\Gamma")
def gamma(x: Value) -> Value:
    x = _argument(x, "gamma")
    if type(x) is int:
        if x <= 0:
            raise Undefined("`gamma` has no value at zero or a negative whole number")
        spend_on_number(_log2_factorial(x - 1))
        return math.factorial(x - 1)
    if type(x) is Q and x.denominator == 2 and 0 < x < _LONGEST_EXPANSION:
        return product([*(HALF + k for k in range(int(x))), sqrt(PI)])
    if not is_formula(x) and reals.order(x, _LOWEST_GAMMA) < 0:
        raise OverLimit(f"`gamma` is limited to arguments above {_LOWEST_GAMMA}")
    return Term("gamma", x)


@builtin("binomial", sympy="binomial", interval="binomial", latex=r"\binom{#1}{#2}")
def binomial(n: Value, k: Value) -> Value:
    n, k = _argument(n, "binomial"), _argument(k, "binomial")
    if type(k) is not int:
        if not (is_formula(n) or is_formula(k)) and reals.order(add(n, 1), k) <= 0:
            raise Undefined("`binomial(n, k)` needs a whole k, or one below n + 1")
        return Term("binomial", n, k)
    if k < 0 or (type(n) is int and 0 <= n < k):
        return 0
    if type(n) is int and n >= 0:
        if n > 500:
            fewer = min(k, n - k)
            spend_on_number(fewer and min(n, fewer * math.log2(math.e * n / fewer)))
        return math.comb(n, k)
    if is_formula(n) and k > 1:
        return Term("binomial", n, k)
    spend(10 * k)
    return divide(product(subtract(n, j) for j in range(k)), factorial(k))


@builtin(
    "beta",
    sympy=lambda s, a, b: s.gamma(a) * s.gamma(b) / s.gamma(a + b),
    interval="beta",
    latex=r"\mathrm{B}",
)
def beta(a: Value, b: Value) -> Value:
    a, b = _argument(a, "beta"), _argument(b, "beta")
    if logic.at_most(a, 0) is True or logic.at_most(b, 0) is True:
        raise Undefined("`beta` needs two positive numbers")
    if type(a) is type(b) is int and (a + b < MAX_BITS // 4 or min(a, b) < 1000):
        return divide(a + b, a * b * binomial(a + b, a))
    for whole, other in ((a, b), (b, a)):
        if type(whole) is int and type(other) is Q and whole < 1000:
            return divide(factorial(whole - 1), product(other + j for j in range(whole)))
    return Term("beta", a, b)


@builtin("digamma", each=True, sympy="digamma", interval="digamma", latex=r"\psi")
def digamma(x: Value) -> Value:
    if logic.at_most(x, 0) is True:
        raise Undefined("`digamma` needs a positive number")
    return Term("digamma", _argument(x, "digamma"))


def _beyond(x: Value, bound: Value) -> bool:
    return logic.less(bound, x) is True


@builtin("erfc", each=True, sympy="erfc", interval="erfc")
def erfc(x: Value) -> Value:
    if _beyond(negate(x), _FAR_TAIL):
        return subtract(2, erfc(negate(x)))
    return 0 if x == inf else 1 if x == 0 else Term("erfc", modest(x, "erfc"))


@builtin("erf", each=True, sympy="erf", interval="erf")
def erf(x: Value) -> Value:
    if _beyond(x, _FAR_TAIL) or _beyond(negate(x), _FAR_TAIL):
        return subtract(1, erfc(x))
    return 0 if x == 0 else Term("erf", x)


@builtin(
    "Phi",
    each=True,
    sympy=lambda s, z: (1 + s.erf(z / s.sqrt(2))) / 2,
    interval="Phi",
    latex=r"\Phi",
)
def normal_cdf(z: Value) -> Value:
    if _beyond(z, _FAR_TAIL):
        return subtract(1, normal_cdf(negate(z)))
    return 0 if z == -inf else HALF if z == 0 else Term("Phi", modest(z, "Phi"))


@builtin(
    "probit",
    each=True,
    sympy=lambda s, p: s.sqrt(2) * s.erfinv(2 * p - 1),
    interval="probit",
    latex=r"\Phi^{-1}",
)
def probit(p: Value) -> Value:
    p = reals.settle(p)
    if _beyond(p, 1) or _beyond(0, p):
        raise Undefined("`probit` needs a probability")
    if _beyond(p, HALF):
        return negate(probit(subtract(1, p)))
    return -inf if p == 0 else 0 if p == HALF else Term("probit", p)


def _gamma_arguments(a: Value, x: Value) -> tuple[Value, Value]:
    a, x = _shape(_argument(a, "gammainc")), reals.settle(modest(number(x), "gammainc"))
    if logic.at_most(a, 0) is True or _beyond(0, x):
        raise Undefined("the incomplete gamma function needs a > 0 and x >= 0")
    return a, x


@builtin("gammaincc", sympy=lambda s, a, x: s.uppergamma(a, x) / s.gamma(a), interval="gammaincc")
def upper_gamma(a: Value, x: Value) -> Value:
    """The regularised upper incomplete gamma function."""
    a, x = _gamma_arguments(a, x)
    if x in (0, inf):
        return int(x == 0)
    if type(a) is int and a <= _LONGEST_EXPANSION:
        series = total(divide(power(x, k), math.factorial(k)) for k in range(a))
        return multiply(series, exp(negate(x)))
    return subtract(1, Term("gammainc", a, x)) if _beyond(a, x) else Term("gammaincc", a, x)


@builtin("gammainc", sympy=lambda s, a, x: s.lowergamma(a, x) / s.gamma(a), interval="gammainc")
def lower_gamma(a: Value, x: Value) -> Value:
    """The regularised lower incomplete gamma function."""
    a, x = _gamma_arguments(a, x)
    if x != 0 and (_beyond(a, x) or is_formula(a)):
        return Term("gammainc", a, x)
    return subtract(1, upper_gamma(a, x))


def _sympy_incomplete_beta(sympy: Any, a: Any, b: Any, x: Any) -> Any:
    return sympy.betainc_regularized(a, b, 0, x)


@builtin("betainc", sympy=_sympy_incomplete_beta, interval="betainc")
def incomplete_beta(a: Value, b: Value, x: Value) -> Value:
    """The regularised incomplete beta function. For whole a and b it is a binomial tail."""
    a, b, x = (_shape(_argument(value, "betainc")) for value in (a, b, x))
    if (
        logic.all_of((logic.less(0, a), logic.less(0, b))) is False
        or _beyond(0, x)
        or _beyond(x, 1)
    ):
        raise Undefined("`betainc` needs a > 0, b > 0 and x from 0 to 1")
    if x in (0, 1):
        return x
    if type(a) is type(b) is int and type(x) in RATIONAL:
        length = (a + b) * x.denominator.bit_length()
        if length < MAX_BITS // 2 and min(a, b) * length < 10**8:
            return _binomial_tail(a + b - 1, a, x)
    rest = subtract(1, x)
    if type(b) is int and b <= _LONGEST_EXPANSION:
        series = total(multiply(binomial(add(a, j - 1), j), power(rest, j)) for j in range(b))
        return multiply(power(x, a), series)
    if type(a) is int and a <= _LONGEST_EXPANSION:
        return subtract(1, incomplete_beta(b, a, rest))
    if _beyond(x, divide(a, add(a, b))):
        return subtract(1, Term("betainc", b, a, rest))
    return Term("betainc", a, b, x)


def _binomial_tail(n: int, least: int, p: Q) -> Value:
    """P(X >= least), summed in whole numbers over the shorter tail."""
    if least <= n // 2:
        return 1 - _binomial_tail(n, n - least + 1, 1 - p)
    hit, miss = p.numerator, p.denominator - p.numerator
    length = n * p.denominator.bit_length()
    spend_on_number(length)
    spend((n - least) * length >> 9)
    term = tail = hit**n
    for k in range(n, least, -1):
        term = term * (k * miss) // ((n - k + 1) * hit)
        tail += term
    return lowest(Q(tail, p.denominator**n))
