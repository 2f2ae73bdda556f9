"""Bounds that are sure to hold an irrational number, at any precision, on mpmath's intervals.

An interval is a pair of mpmath's raw floats. Every function takes the precision in bits last.
"""

from collections.abc import Callable, Mapping
from functools import reduce
from math import comb
from typing import Any, TypeAlias

from mpmath import MPContext
from mpmath.libmp import libmpf as raw
from mpmath.libmp import libmpi
from mpmath.libmp.libhyper import NoConvergence

from cardproof.diagnostics import Fault
from cardproof.expr.limits import MAX_BITS, spend, too_many_digits
from cardproof.expr.table import TABLE
from cardproof.expr.values import BINDERS, Q, Rational, Term, Value, lowest

Interval: TypeAlias = tuple[Any, Any]

ANYTHING: Interval = (raw.fninf, raw.finf)
ZERO: Interval = (raw.fzero, raw.fzero)
ONE: Interval = (raw.fone, raw.fone)
EITHER: Interval = (raw.fzero, raw.fone)
"""A condition is enclosed too: it is `ONE` if true, `ZERO` if false, else this."""

_LARGEST_EXPONENT = 200
_mp = MPContext()


def enclose(value: Value, bits: int, known: dict[Term, Interval] | None = None) -> Interval:
    """Bounds on a number, or on a formula whose symbols have bounds in `known`."""
    if type(value) is not Term:
        return _exactly(value, bits)
    if not value.symbols:
        if value.bits < bits:
            spend(bits * bits >> 13 if value.bits else 0)
            value.bounds, value.bits = _work_out(value, bits, None), bits
        return value.bounds  # type: ignore[no-any-return]
    assert known is not None
    bounds = known.get(value)
    if bounds is None:
        bounds = known[value] = _work_out(value, bits, known)
    return bounds


def _exactly(value: Value, bits: int) -> Interval:
    if type(value) is float:
        return (raw.from_float(value),) * 2
    top, bottom = value.numerator, value.denominator
    if bottom == 1:
        return raw.from_int(top, bits, "f"), raw.from_int(top, bits, "c")
    return raw.from_rational(top, bottom, bits, "f"), raw.from_rational(top, bottom, bits, "c")


def _work_out(term: Term, bits: int, known: dict[Term, Interval] | None) -> Interval:
    if term.op == "if":
        condition = enclose(term.args[0], bits, known)
        if condition != EITHER:
            return enclose(term.args[1 if condition == ONE else 2], bits, known)
        yes, no = (enclose(branch, bits, known) for branch in term.args[1:])
        return between(yes, no, bits)
    rule = _RULES.get(TABLE[term.op].interval) if term.op in TABLE else None
    if rule is None:
        raise Fault(
            "an integral or sum inside another needs a closed form, and none was found"
            if term.op in (*BINDERS, "symbol")
            else f"`{term.op}` cannot be worked out numerically inside an integral or a sum",
            "Write that part out, or move a condition into the limits.",
        )
    args = [enclose(arg, bits, known) for arg in term.args]
    try:
        bounds = rule(*args, bits)
    except (ValueError, ZeroDivisionError, OverflowError, NoConvergence, RecursionError):
        # The arguments' bounds reach outside the function's domain. More bits may narrow them.
        return ANYTHING
    return ANYTHING if raw.fnan in bounds else bounds


def is_finite(x: Interval) -> bool:
    return x[0] not in ANYTHING and x[1] not in ANYTHING


def sign_of(x: Interval) -> int:
    """1 or -1, or 0 if the interval holds zero."""
    return 1 if raw.mpf_sign(x[0]) > 0 else -1 if raw.mpf_sign(x[1]) < 0 else 0


def magnitude(x: Interval) -> int:
    """About the base-2 logarithm of the end that is farther from zero."""
    return max((int(end[2] + end[3]) for end in x if end[1]), default=0)


def good_bits(x: Interval) -> int:
    """How many leading bits the two ends share."""
    if not is_finite(x) or not sign_of(x):
        return 0
    width = raw.mpf_sub(x[1], x[0], 20)
    return magnitude(x) - int(width[2] + width[3]) if width[1] else MAX_BITS


def middle(x: Interval, bits: int) -> Any:
    return libmpi.mpi_mid(x, bits)


def rational(point: Any) -> Rational:
    negative, mantissa, exponent, length = point
    if abs(exponent + length) > MAX_BITS:
        raise too_many_digits()
    top = int(-mantissa if negative else mantissa)
    return top << int(exponent) if exponent >= 0 else lowest(Q(top, 1 << int(-exponent)))


def between(x: Interval, y: Interval, bits: int) -> Interval:
    return _lesser(x[0], y[0]), _greater(x[1], y[1])


def _lesser(a: Any, b: Any) -> Any:
    return a if raw.mpf_le(a, b) else b


def _greater(a: Any, b: Any) -> Any:
    return b if raw.mpf_le(a, b) else a


def _folded(step: Callable[[Interval, Interval, int], Interval]) -> Callable[..., Interval]:
    return lambda *args: reduce(lambda x, y: step(x, y, args[-1]), args[:-1])


def _tame(function: Callable[[Interval, int], Interval]) -> Callable[[Interval, int], Interval]:
    """Keep vast arguments from functions whose cost grows with them."""

    def rule(x: Interval, bits: int) -> Interval:
        if is_finite(x) and magnitude(x) <= _LARGEST_EXPONENT:
            return function(x, bits)
        if function is libmpi.mpi_exp and sign_of(x) < 0:
            nearest = _greater(x[1], raw.from_int(-(1 << _LARGEST_EXPONENT)))
            return raw.fzero, libmpi.mpi_exp((nearest, nearest), bits)[1]
        return ANYTHING

    return rule


_exp = _tame(libmpi.mpi_exp)
_gamma = _tame(libmpi.mpi_gamma)


def _whole(x: Interval) -> int | None:
    is_whole = x[0] == x[1] and is_finite(x) and x[0][2] >= 0 and magnitude(x) < 64
    return int(raw.to_int(x[0])) if is_whole else None


def _power(x: Interval, y: Interval, bits: int) -> Any:
    if (exponent := _whole(y)) is not None:
        return libmpi.mpi_pow_int(x, exponent, bits)
    if y[0] == y[1] == raw.fhalf:
        return libmpi.mpi_sqrt(x, bits)
    if x == ZERO and sign_of(y) > 0:
        return ZERO
    return _exp(libmpi.mpi_mul(libmpi.mpi_log(x, bits + 20), y, bits + 20), bits)


def _log(x: Interval, base: Interval, bits: int) -> Any:
    return libmpi.mpi_div(libmpi.mpi_log(x, bits), libmpi.mpi_log(base, bits), bits)


def _factorial(x: Interval, bits: int) -> Interval:
    return _gamma(libmpi.mpi_add(x, ONE, bits), bits)


def _binomial(n: Interval, k: Interval, bits: int) -> Any:
    top, taken = _whole(n), _whole(k)
    if taken is not None and (taken < 0 or (top is not None and 0 <= top < taken)):
        return ZERO
    if top is not None and taken is not None and 0 <= top < 1000:
        return _exactly(comb(top, taken), bits)
    rest = _factorial(libmpi.mpi_sub(n, k, bits), bits)
    below = libmpi.mpi_mul(_factorial(k, bits), rest, bits)
    return libmpi.mpi_div(_factorial(n, bits), below, bits)


def _beta(a: Interval, b: Interval, bits: int) -> Any:
    above = libmpi.mpi_mul(_gamma(a, bits), _gamma(b, bits), bits)
    return libmpi.mpi_div(above, _gamma(libmpi.mpi_add(a, b, bits), bits), bits)


def _stepwise(step: Callable[[Any], Any]) -> Callable[[Interval, int], Interval]:
    return lambda x, bits: (step(x[0]), step(x[1]))


def _monotone(function: Callable[..., Any], *rising: bool) -> Callable[..., Interval]:
    """Enclose a function that only rises or only falls in each argument, from two corners."""

    def corner(args: list[Any], bits: int) -> Interval:
        with _mp.workprec(bits + 40):
            result = function(*map(_mp.make_mpf, args))
            if not isinstance(result, _mp.mpf):
                raise ValueError
            slack = abs(result) * _mp.ldexp(1, -bits)
            return (result - slack)._mpf_, (result + slack)._mpf_

    def rule(*args: Any) -> Interval:
        *bounds, bits = args
        if not all(is_finite(x) and magnitude(x) <= _LARGEST_EXPONENT for x in bounds):
            return ANYTHING
        low = [x[not up] for x, up in zip(bounds, rising, strict=True)]
        high = [x[up] for x, up in zip(bounds, rising, strict=True)]
        below = corner(low, bits)
        return below if low == high else (below[0], corner(high, bits)[1])

    return rule


def _probit(p: Any) -> Any:
    with _mp.extraprec(min(4000, max(0, -_mp.mag(p)))):
        return _mp.sqrt(2) * _mp.erfinv(2 * p - 1)


def _incomplete_beta(a: Any, b: Any, x: Any) -> Any:
    if x > (a + 1) / (a + b + 2):
        return 1 - _incomplete_beta(b, a, 1 - x)
    # This series has no negative terms, so large parameters lose nothing by cancellation.
    series = _mp.hyp2f1(a + b, 1, a + 1, x, maxterms=10**5)
    return x**a * (1 - x) ** b * series / (a * _mp.beta(a, b))


def _less(x: Interval, y: Interval, bits: int) -> Interval:
    return ONE if raw.mpf_lt(x[1], y[0]) else ZERO if raw.mpf_le(y[1], x[0]) else EITHER


def _equal(x: Interval, y: Interval, bits: int) -> Interval:
    if raw.mpf_lt(x[1], y[0]) or raw.mpf_lt(y[1], x[0]):
        return ZERO
    return ONE if x[0] == x[1] == y[0] == y[1] else EITHER


def _not(x: Interval, bits: int) -> Any:
    return libmpi.mpi_sub(ONE, x, bits)


_RULES: Mapping[str, Callable[..., Interval]] = {
    "between": between,
    "pi": libmpi.mpi_pi,
    "add": _folded(libmpi.mpi_add),
    "multiply": _folded(libmpi.mpi_mul),
    "divide": libmpi.mpi_div,
    "power": _power,
    "exp": _exp,
    "ln": libmpi.mpi_log,
    "log": _log,
    "sin": _tame(libmpi.mpi_sin),
    "cos": _tame(libmpi.mpi_cos),
    "tan": _tame(libmpi.mpi_tan),
    "atan": libmpi.mpi_atan,
    "asin": _monotone(_mp.asin, True),
    "acos": _monotone(_mp.acos, False),
    "sinh": _monotone(_mp.sinh, True),
    "cosh": lambda x, bits: _monotone(_mp.cosh, True)(libmpi.mpi_abs(x, bits), bits),
    "tanh": _monotone(_mp.tanh, True),
    "abs": libmpi.mpi_abs,
    "floor": _stepwise(raw.mpf_floor),
    "ceil": _stepwise(raw.mpf_ceil),
    "sign": _stepwise(lambda end: raw.from_int(raw.mpf_sign(end))),
    "min": _folded(lambda x, y, bits: (_lesser(x[0], y[0]), _lesser(x[1], y[1]))),
    "max": _folded(lambda x, y, bits: (_greater(x[0], y[0]), _greater(x[1], y[1]))),
    "gamma": _gamma,
    "factorial": _factorial,
    "binomial": _binomial,
    "beta": _beta,
    "digamma": _monotone(lambda x: _mp.digamma(x) if x > 0 else None, True),
    "erf": _monotone(_mp.erf, True),
    "erfc": _monotone(_mp.erfc, False),
    "Phi": _monotone(_mp.ncdf, True),
    "probit": _monotone(_probit, True),
    "gammainc": _monotone(lambda a, x: _mp.gammainc(a, 0, x, regularized=True), False, True),
    "gammaincc": _monotone(lambda a, x: _mp.gammainc(a, x, regularized=True), True, False),
    "betainc": _monotone(_incomplete_beta, False, True, True),
    "<": _less,
    "<=": lambda x, y, bits: _not(_less(y, x, bits), bits),
    "==": _equal,
    "!=": lambda x, y, bits: _not(_equal(x, y, bits), bits),
    "not": _not,
}
