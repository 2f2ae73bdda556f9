"""Drawing from distributions.

A continuous draw is cut to a short decimal. It then prints exactly, and the last bit of a
platform's `log` does not decide which variant a student gets.
"""

import math
from collections.abc import Callable
from decimal import Decimal
from statistics import NormalDist

from cardproof.diagnostics import Fault
from cardproof.expr import reals
from cardproof.expr.kinds import symbols_of
from cardproof.expr.limits import spend
from cardproof.expr.rationals import Q, Rational, lowest, ratio, rational
from cardproof.expr.rng import Rng
from cardproof.expr.values import Distribution, List, Symbolic, Value

_SCALE = 10**6
_standard_normal = NormalDist().inv_cdf


def sampler(dist: Distribution, count: int) -> Callable[[Rng], List]:
    if symbols_of(dist):
        raise Fault("`sample` needs a distribution whose parameters are numbers, not symbols")
    one = _SAMPLERS[dist.family]
    parameters = [_rational(value) for value in dist.parameters.values()]

    def draw(rng: Rng) -> List:
        spend(16 * count)
        try:
            return tuple([one(rng, *parameters) for _ in range(count)])
        except (OverflowError, ZeroDivisionError, ValueError):
            raise Fault(f"these parameters are too extreme to sample `{dist.family}`") from None

    return draw


def _rational(value: Value) -> Value:
    if isinstance(value, tuple):
        return tuple(map(_rational, value))
    x = reals.concrete(value, "a parameter")
    return _decimal(float(reals.approximate(x)), 10) if isinstance(x, Symbolic) else x


def _decimal(x: float, digits: int = 6) -> Rational:
    return rational(Decimal(f"{x:.{digits - 1}e}"))


def _places(x: float) -> Rational:
    return Q(round(x * _SCALE), _SCALE)


def _digits(x: float) -> Rational:
    return _decimal(max(x, 1e-300))


def _bernoulli(rng: Rng, p: Rational) -> int:
    hit, whole = ratio(p)
    return rng.weighted((whole - hit, hit))


def _binomial(rng: Rng, n: int, p: Rational) -> int:
    spend(6 * n)
    if n <= 10:
        hit, whole = ratio(p)
        miss = whole - hit
        return rng.weighted([math.comb(n, k) * hit**k * miss ** (n - k) for k in range(n + 1)])
    chance = float(p)
    return sum([rng.uniform() < chance for _ in range(n)])


def _hypergeometric(rng: Rng, population: int, successes: int, draws: int) -> int:
    spend(6 * draws)
    if draws <= 10:
        failures, counts = population - successes, range(draws + 1)
        return rng.weighted(
            [math.comb(successes, k) * math.comb(failures, draws - k) for k in counts]
        )
    hits = 0
    for drawn in range(draws):
        hits += rng.uniform() * (population - drawn) < successes - hits
    return hits


def _weights(p: tuple[Rational, ...]) -> list[int]:
    shares = list(map(ratio, p))
    common = math.lcm(*[bottom for _, bottom in shares])
    return [top * (common // bottom) for top, bottom in shares]


def _categorical(rng: Rng, p: tuple[Rational, ...]) -> int:
    spend(3 * len(p))
    return rng.weighted(_weights(p))


def _multinomial(rng: Rng, n: int, p: tuple[Rational, ...]) -> tuple[int, ...]:
    counts, weights = [0] * len(p), _weights(p)
    spend(n * (10 + 3 * len(p)))
    for _ in range(n):
        counts[rng.weighted(weights)] += 1
    return tuple(counts)


def _geometric(rng: Rng, p: Rational) -> int:
    return 1 if p == 1 else 1 + int(math.log(rng.uniform()) / math.log1p(-float(p)))


def _poisson(rng: Rng, rate: Rational | float) -> int:
    """The number of arrivals, at exponential gaps, within a time of `rate`."""
    spend(3 * int(rate))
    count, left = 0, float(rate) + math.log(rng.uniform())
    while left > 0:
        count, left = count + 1, left + math.log(rng.uniform())
    return count


def _gamma(rng: Rng, shape: float) -> float:
    """Marsaglia and Tsang's method."""
    if shape < 1:
        return _gamma(rng, shape + 1) * math.pow(rng.uniform(), 1 / shape)
    d = shape - 1 / 3
    while True:
        spend(10)
        z = _standard_normal(rng.uniform())
        v = (1 + z / math.sqrt(9 * d)) ** 3
        if v > 0 and math.log(rng.uniform()) < z * z / 2 + d * (1 - v + math.log(v)):
            return d * v


def _mean_square(rng: Rng, df: Rational) -> float:
    """A chi-squared draw over its degrees of freedom."""
    return 2 * _gamma(rng, float(df) / 2) / float(df)


def _dirichlet(rng: Rng, alpha: tuple[Rational, ...]) -> tuple[Rational, ...]:
    weights = [_gamma(rng, float(a)) for a in alpha]
    whole = math.fsum(weights)
    shares = [_digits(weight / whole) for weight in weights]
    largest = weights.index(max(weights))
    shares[largest] += 1 - sum(shares)
    return tuple(map(lowest, shares))


def _laplace(rng: Rng, mean: Rational, scale: Rational) -> Rational:
    return lowest(mean + scale * _places(math.log(rng.uniform() / rng.uniform())))


def _multivariate_normal(
    rng: Rng, mean: tuple[Rational, ...], cov: tuple[tuple[Rational, ...], ...]
) -> tuple[Rational, ...]:
    """Through the Cholesky factor of the covariance."""
    spend(len(mean) ** 3)
    factor: list[list[float]] = []
    for i, row in enumerate(cov):
        factor.append([])
        for j in range(i + 1):
            rest = float(row[j]) - math.fsum(factor[i][k] * factor[j][k] for k in range(j))
            factor[i].append(math.sqrt(rest) if i == j else rest / factor[j][j])
    normals = [_standard_normal(rng.uniform()) for _ in mean]
    shifts = (math.fsum(map(float.__mul__, row, normals)) for row in factor)
    return tuple(lowest(m + _decimal(shift)) for m, shift in zip(mean, shifts, strict=True))


_SAMPLERS: dict[str, Callable[..., Value]] = {
    "Bernoulli": _bernoulli,
    "Binomial": _binomial,
    "Geometric": _geometric,
    "NegativeBinomial": lambda rng, r, p: _poisson(rng, _gamma(rng, float(r)) * float((1 - p) / p)),
    "Poisson": _poisson,
    "Categorical": _categorical,
    "Multinomial": _multinomial,
    "Uniform": lambda rng, lo, hi: lowest(
        lo + (hi - lo) * Q(1 + int(rng.uniform() * (_SCALE - 1)), _SCALE)
    ),
    "Exponential": lambda rng, rate: _digits(-math.log(rng.uniform()) / float(rate)),
    "Normal": lambda rng, mean, sd, var: lowest(
        mean + sd * _places(_standard_normal(rng.uniform()))
    ),
    "Laplace": _laplace,
    "Beta": lambda rng, a, b: _dirichlet(rng, (a, b))[0],
    "Gamma": lambda rng, shape, rate: _digits(_gamma(rng, float(shape)) / float(rate)),
    "Hypergeometric": _hypergeometric,
    "LogNormal": lambda rng, mean, sd, var: _digits(
        math.exp(float(mean) + float(sd) * _standard_normal(rng.uniform()))
    ),
    "StudentT": lambda rng, df: _decimal(
        _standard_normal(rng.uniform()) / math.sqrt(_mean_square(rng, df))
    ),
    "ChiSquared": lambda rng, df: _digits(float(df) * _mean_square(rng, df)),
    "FisherF": lambda rng, df1, df2: _digits(_mean_square(rng, df1) / _mean_square(rng, df2)),
    "Dirichlet": _dirichlet,
    "MultivariateNormal": _multivariate_normal,
}
