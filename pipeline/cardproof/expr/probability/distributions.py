"""Making distributions and asking about them, and the same summaries of a list of data."""

from functools import cache
from math import inf

from cardproof.diagnostics import Fault
from cardproof.expr import caveats, logic, reals
from cardproof.expr.arithmetic import add, divide, entrywise, multiply, negate, power, subtract
from cardproof.expr.closures import Code
from cardproof.expr.compiler import CONSTANTS, Compiler
from cardproof.expr.domains import within_domains
from cardproof.expr.errors import Undefined
from cardproof.expr.functions import lists
from cardproof.expr.functions.elementary import floor
from cardproof.expr.functions.matrices import diagonal, matrix, matrix_product, transpose
from cardproof.expr.kinds import is_matrix, items, number, symbols_of, wrong_kind
from cardproof.expr.limits import spend
from cardproof.expr.memos import remembered
from cardproof.expr.parser import parse
from cardproof.expr.probability.families import FAMILIES, Family
from cardproof.expr.rationals import HALF
from cardproof.expr.roots import positive_root
from cardproof.expr.syntax import names_in
from cardproof.expr.table import builtin
from cardproof.expr.values import Distribution, Domain, List, Scalar, Symbol, Value

_OF_VECTORS = ("Multinomial", "Dirichlet", "MultivariateNormal")


@cache
def _compiled(formula: str) -> Code[Value]:
    tree = parse(formula)
    return Compiler(names_in(tree) - CONSTANTS.keys(), {}, {}).compile(tree)


def _work_out(formula: str, dist: Distribution, **point: Value) -> Value:
    spend(len(formula))
    try:
        return _compiled(formula)({**dist.parameters, **point}, None)
    except Fault as fault:
        fault.offset = None  # It counts into the family's formula, which the author never sees.
        raise


def _make(family: str, **given: Value) -> Distribution:
    takes_list = ("p", "alpha", "mean") if family in (*_OF_VECTORS, "Categorical") else ()
    parameters = {
        name: matrix(value) if name == "cov" else _point(value, name in takes_list)
        for name, value in given.items()
    }
    if inf in parameters.values() or -inf in parameters.values():
        raise Undefined(f"the parameters of `{family}` must be finite")
    dist = Distribution(family, parameters)
    if _work_out(FAMILIES[family].needs, dist) is False:
        raise Undefined(f"`{family}` needs `{FAMILIES[family].needs}`")
    return dist


def _point(value: Value, is_list: bool) -> Value:
    return tuple(map(number, lists.vector(value))) if is_list else number(value)


builtin("Bernoulli")(lambda p: _make("Bernoulli", p=p))
builtin("Binomial")(lambda n, p: _make("Binomial", n=n, p=p))
builtin("Geometric")(lambda p: _make("Geometric", p=p))
builtin("NegativeBinomial")(lambda r, p: _make("NegativeBinomial", r=r, p=p))
builtin("Poisson")(lambda rate: _make("Poisson", rate=rate))
builtin("Hypergeometric")(
    lambda population, successes, draws: _make(
        "Hypergeometric", population=population, successes=successes, draws=draws
    )
)
builtin("StudentT", latex="t_{#1}")(lambda df: _make("StudentT", df=df))
builtin("ChiSquared", latex=r"{\chi^{2}_{#1}}")(lambda df: _make("ChiSquared", df=df))
builtin("FisherF", latex="F_{#1,#2}")(lambda df1, df2: _make("FisherF", df1=df1, df2=df2))
builtin("Categorical")(lambda p, *more: _make("Categorical", p=(p, *more) if more else p))
builtin("Multinomial")(lambda n, p: _make("Multinomial", n=n, p=p))
builtin("Uniform")(lambda lo, hi: _make("Uniform", lo=lo, hi=hi))
builtin("Laplace")(lambda mean, scale: _make("Laplace", mean=mean, scale=scale))
builtin("Beta")(lambda a, b: _make("Beta", a=a, b=b))
builtin("Dirichlet")(
    lambda alpha, *more: _make("Dirichlet", alpha=(alpha, *more) if more else alpha)
)
builtin("MultivariateNormal")(lambda mean, cov: _make("MultivariateNormal", mean=mean, cov=cov))


def _one_of(family: str, **options: Value | None) -> Value:
    given = [value for value in options.values() if value is not None]
    if len(given) != 1:
        choices = " and ".join(f"`{name}=`" for name in options)
        raise Fault(f"`{family}` needs exactly one of {choices}", "Books differ, so name it.")
    return given[0]


def _bell(family: str, latex: str = "") -> None:
    def make(mean: Value, *, sd: Value | None = None, var: Value | None = None) -> Distribution:
        given = _one_of(family, sd=sd, var=var)
        if sd is not None:
            return _make(family, mean=mean, sd=sd, var=power(sd, 2))
        if logic.at_most(given, 0) is True:
            raise Undefined(f"`{family}` needs `var > 0`")
        return _make(family, mean=mean, sd=power(given, HALF), var=given)

    builtin(family, latex=latex)(make)


_bell("Normal", r"\mathcal{N}")
_bell("LogNormal")


@builtin("Gamma")
def gamma(shape: Value, *, rate: Value | None = None, scale: Value | None = None) -> Distribution:
    given = _one_of("Gamma", rate=rate, scale=scale)
    return _make("Gamma", shape=shape, rate=divide(1, given) if rate is None else rate)


@builtin("Exponential")
def exponential(rate: Value | None = None, *, scale: Value | None = None) -> Distribution:
    given = _one_of("Exponential", rate=rate, scale=scale)
    return _make("Exponential", rate=divide(1, given) if rate is None else rate)


def _with_family(dist: Value) -> tuple[Distribution, Family]:
    if not isinstance(dist, Distribution):
        raise wrong_kind("a distribution", dist, "Put it first, as in `cdf(Poisson(2), 1)`.")
    return dist, FAMILIES[dist.family]


def _density(dist: Value, x: Value, discrete: bool) -> Value:
    dist, family = _with_family(dist)
    if family.discrete != discrete:
        kind, function = ("discrete", "pmf") if family.discrete else ("continuous", "pdf")
        raise Fault(f"`{dist.family}` is {kind}", f"Write `{function}`.")
    x = reals.simplest(_point(x, dist.family in _OF_VECTORS))
    for entry in map(number, x if isinstance(x, tuple) else (x,)):
        if isinstance(entry, float) or (discrete and logic.equal(entry, floor(entry)) is False):
            return 0
    return _work_out(family.density, dist, x=x)


builtin("pmf")(lambda dist, x: _density(dist, x, True))
builtin("pdf")(lambda dist, x: _density(dist, x, False))


@builtin("cdf")
def cdf(dist: Value, x: Value) -> Value:
    (dist, family), x = _with_family(dist), number(x)
    if not family.cdf:
        raise Fault(f"`{dist.family}` has no `cdf` or `quantile`, as its values are lists")
    return int(x > 0) if isinstance(x, float) else _work_out(family.cdf, dist, x=x)


@builtin("quantile")
def quantile(dist: Value, q: Value) -> Value:
    """The least x whose `cdf` reaches q. In a list of data, it is interpolated."""
    if isinstance(q, tuple):
        return tuple(quantile(dist, each) for each in items(q))
    if isinstance(dist, tuple):
        return _interpolated(dist, q)
    (dist, family), q = _with_family(dist), reals.simplest(number(q))
    if logic.less(0, q) is False or logic.less(q, 1) is False:
        return _end_of_support(dist, q)
    if family.quantile:
        return _work_out(family.quantile, dist, q=q)
    if symbols_of((dist, q)):
        raise Fault(f"the quantile of `{dist.family}` has no closed form, so it needs numbers")
    if not family.discrete:
        return _searched(dist.family, tuple(dist.parameters.items()), q)
    below, above = family.lowest - 1, max(family.lowest, 1)
    while logic.less(cdf(dist, above), q):
        below, above = above, 2 * above
    while above - below > 1:
        middle = (below + above) // 2
        below, above = (middle, above) if logic.less(cdf(dist, middle), q) else (below, middle)
    return above


def _end_of_support(dist: Distribution, q: Value) -> Value:
    if q not in (0, 1) or FAMILIES[dist.family].discrete or not FAMILIES[dist.family].cdf:
        raise Undefined("`quantile` needs a probability strictly between 0 and 1")
    return items(_work_out(FAMILIES[dist.family].ends, dist))[q == 1]


@remembered
def _searched(name: str, parameters: tuple[tuple[str, Value], ...], q: Scalar) -> Value:
    """Remembered, since the variants of a card share a few critical values."""
    dist, family = Distribution(name, dict(parameters)), FAMILIES[name]
    if family.symmetric and (side := reals.order(q, HALF)) <= 0:
        return side and negate(_searched(name, parameters, subtract(1, q)))
    x, start = Symbol("x", Domain(0)), _work_out(family.centre or family.mean, dist)
    return positive_root(within_domains(subtract(cdf(dist, x), q)), x, number(start))


def _interpolated(data: List, q: Value) -> Value:
    share = reals.concrete(q, "the probability of a quantile")
    if reals.sign(share) < 0 or reals.order(share, 1) > 0:
        raise Undefined("the `quantile` of a list needs a probability from 0 to 1")
    ranked = lists.in_order(tuple(map(number, lists.nonempty(data, "quantile"))))
    place = reals.concrete(multiply(share, len(ranked) - 1), "a quantile")
    below = reals.floor(place)
    low, high = ranked[below], ranked[min(below + 1, len(ranked) - 1)]
    return add(low, multiply(subtract(place, below), subtract(high, low)))


def _moment(dist: Distribution, formula: str) -> Value:
    if _work_out(needs := FAMILIES[dist.family].has_mean, dist) is False:
        raise Undefined(f"`{dist.family}` has a mean and a variance only if `{needs}`")
    return _work_out(formula, dist)


@builtin("mean")
def mean(data: Value) -> Value:
    if isinstance(data, Distribution):
        return _moment(data, FAMILIES[data.family].mean)
    members = lists.nonempty(data, "mean")
    return entrywise(divide, lists.summed(members), len(members))


@builtin("covariance", latex=r"\operatorname{Cov}")
def covariance(x: Value, y: Value | None = None, *, ddof: Value = 0) -> Value:
    """Of two lists, or the matrix for a list of points. The divisor is their number less `ddof`."""
    if y is not None:
        return matrix(covariance(lists.zipped(x, y), ddof=ddof))[0][1]
    points = tuple(map(lists.comparable, matrix(lists.nonempty(x, "covariance"))))
    centre = mean(points)
    centred = tuple(entrywise(subtract, point, centre) for point in points)
    squares = matrix_product(transpose(centred), centred)
    return entrywise(divide, squares, subtract(len(points), ddof))


@builtin("correlation")
def correlation(x: Value, y: Value) -> Value:
    """Pearson's."""
    (xx, xy), (_, yy) = matrix(covariance(lists.zipped(lists.vector(x), lists.vector(y))))
    if logic.equal(spread := multiply(xx, yy), 0) is True:
        raise Undefined("a list whose items are all equal has no correlation")
    return divide(xy, power(spread, HALF))


@builtin("variance", latex=r"\operatorname{Var}")
def variance(data: Value, *, ddof: Value = 0) -> Value:
    if isinstance(data, Distribution):
        return _moment(data, FAMILIES[data.family].variance)
    spread = matrix(covariance(data, ddof=ddof))
    return diagonal(spread) if is_matrix(data) else spread[0][0]


@builtin("sd")
def standard_deviation(data: Value, *, ddof: Value = 0) -> Value:
    if isinstance(data, Distribution) and data.family == "Normal":
        return data.parameters["sd"]
    spread = variance(data, ddof=ddof)
    return entrywise(power, diagonal(spread) if is_matrix(spread) else spread, HALF)


@builtin("median")
def median(data: Value) -> Value:
    if isinstance(data, Distribution):
        return quantile(data, HALF)
    ranked = lists.in_order(lists.comparable(lists.nonempty(data, "median")))
    middles = entrywise(add, ranked[len(ranked) // 2], ranked[(len(ranked) - 1) // 2])
    return entrywise(multiply, HALF, middles)


@builtin("mode")
def mode(data: Value) -> Value:
    if not isinstance(data, Distribution):
        distinct = lists.unique(lists.nonempty(data, "mode"))
        counts = [n for value in distinct if isinstance(n := lists.count(data, value), int)]
        if len(counts) == len(distinct) and counts.count(max(counts)) == 1:
            return distinct[counts.index(max(counts))]
        raise Undefined("this list has no single mode")
    for condition, formula in FAMILIES[data.family].modes:
        if (holds := logic.condition(_work_out(condition, data))) is not False:
            caveats.require(holds)
            return _work_out(formula, data)
    raise Undefined(f"this `{data.family}` distribution has no single mode")
