"""Making distributions and asking about them, and the same summaries of a list of data."""

from collections.abc import Callable, Mapping
from functools import cache
from math import inf

from cardproof.diagnostics import Fault
from cardproof.expr import logic, reals
from cardproof.expr.arithmetic import add, divide, multiply, power, subtract
from cardproof.expr.functions import lists
from cardproof.expr.functions.elementary import floor, sqrt
from cardproof.expr.functions.families import FAMILIES, Family
from cardproof.expr.functions.matrices import diagonal, matrix, matrix_product, transpose
from cardproof.expr.limits import Undefined, spend
from cardproof.expr.syntax import parse, walk
from cardproof.expr.table import builtin
from cardproof.expr.values import (
    HALF,
    Distribution,
    Term,
    Value,
    is_formula,
    is_matrix,
    number,
    symbols_of,
    wrong_kind,
)

_OF_VECTORS = ("Multinomial", "Dirichlet", "MultivariateNormal")


@cache
def _compiled(formula: str) -> Callable[[Mapping[str, Value], None], Value]:
    from cardproof.expr.compiler import CONSTANTS, Compiler

    tree = parse(formula)
    names = {node.label for node in walk(tree) if node.op == "name"} - CONSTANTS.keys()
    return Compiler(names, {}, {}).compile(tree)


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
builtin("Categorical")(lambda p, *more: _make("Categorical", p=(p, *more) if more else p))
builtin("Multinomial")(lambda n, p: _make("Multinomial", n=n, p=p))
builtin("Uniform")(lambda lo, hi: _make("Uniform", lo=lo, hi=hi))
builtin("Laplace")(lambda mean, scale: _make("Laplace", mean=mean, scale=scale))
builtin("Beta")(lambda a, b: _make("Beta", a=a, b=b))
builtin("Dirichlet")(
    lambda alpha, *more: _make("Dirichlet", alpha=(alpha, *more) if more else alpha)
)
builtin("MultivariateNormal")(lambda mean, cov: _make("MultivariateNormal", mean=mean, cov=cov))


def _need_one(family: str, **options: Value) -> None:
    if sum(value is not None for value in options.values()) != 1:
        choices = " and ".join(f"`{name}=`" for name in options)
        raise Fault(f"`{family}` needs exactly one of {choices}", "Books differ, so name it.")


@builtin("Normal", latex=r"\mathcal{N}")
def normal(mean: Value, *, sd: Value = None, var: Value = None) -> Distribution:
    _need_one("Normal", sd=sd, var=var)
    if sd is not None:
        return _make("Normal", mean=mean, sd=sd, var=power(number(sd), 2))
    if logic.at_most(var, 0) is True:
        raise Undefined("`Normal` needs `var > 0`")
    return _make("Normal", mean=mean, sd=sqrt(number(var)), var=var)


@builtin("Gamma")
def gamma(shape: Value, *, rate: Value = None, scale: Value = None) -> Distribution:
    _need_one("Gamma", rate=rate, scale=scale)
    return _make("Gamma", shape=shape, rate=divide(1, scale) if rate is None else rate)


@builtin("Exponential")
def exponential(rate: Value = None, *, scale: Value = None) -> Distribution:
    _need_one("Exponential", rate=rate, scale=scale)
    return _make("Exponential", rate=divide(1, scale) if rate is None else rate)


def _family(dist: Value) -> Family:
    if type(dist) is not Distribution:
        raise wrong_kind("a distribution", dist, "Put it first, as in `cdf(Poisson(2), 1)`.")
    return FAMILIES[dist.family]


def _density(dist: Value, x: Value, discrete: bool) -> Value:
    family = _family(dist)
    if family.discrete != discrete:
        kind, function = ("discrete", "pmf") if family.discrete else ("continuous", "pdf")
        raise Fault(f"`{dist.family}` is {kind}", f"Write `{function}`.")
    x = reals.settle(_point(x, dist.family in _OF_VECTORS))
    for entry in x if isinstance(x, tuple) else (x,):
        if type(entry) is float or (discrete and logic.equal(entry, floor(entry)) is False):
            return 0
    return _work_out(family.density, dist, x=x)


builtin("pmf")(lambda dist, x: _density(dist, x, True))
builtin("pdf")(lambda dist, x: _density(dist, x, False))


@builtin("cdf")
def cdf(dist: Value, x: Value) -> Value:
    family, x = _family(dist), number(x)
    if not family.cdf:
        raise Fault(f"`{dist.family}` has no `cdf` or `quantile`, as its values are lists")
    return int(x > 0) if type(x) is float else _work_out(family.cdf, dist, x=x)


@builtin("quantile")
def quantile(dist: Value, q: Value) -> Value:
    """The least x whose `cdf` reaches q."""
    family, q = _family(dist), reals.settle(number(q))
    if logic.less(0, q) is False or logic.less(q, 1) is False:
        return _end_of_support(dist, q)
    if family.quantile:
        return _work_out(family.quantile, dist, q=q)
    if symbols_of((dist, q)):
        raise Fault(f"the quantile of `{dist.family}` has no closed form, so it needs numbers")
    if not family.discrete:
        from cardproof.expr.symbolic.roots import positive_root

        x = Term("symbol", "x", "positive")
        return positive_root(subtract(cdf(dist, x), q), x, mean(dist))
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
    ends = {"Beta": (0, 1), "Gamma": (0, inf), "Exponential": (0, inf)}
    ends["Uniform"] = dist.parameters.get("lo", 0), dist.parameters.get("hi", 0)
    return ends.get(dist.family, (-inf, inf))[q]


@builtin("mean")
def mean(data: Value) -> Value:
    if type(data) is Distribution:
        return _work_out(_family(data).mean, data)
    return divide(lists.summed(lists.filled(data, "mean")), len(data))


@builtin("covariance", latex=r"\operatorname{Cov}")
def covariance(x: Value, y: Value = None, *, ddof: Value = 0) -> Value:
    """Of two lists, or the matrix for a list of points. The divisor is their number less `ddof`."""
    if y is not None:
        return covariance(lists.zipped(x, y), ddof=ddof)[0][1]
    points = matrix(lists.filled(x, "covariance"))
    centre = mean(points)
    centred = tuple(subtract(point, centre) for point in points)
    return divide(matrix_product(transpose(centred), centred), subtract(len(points), ddof))


@builtin("variance", latex=r"\operatorname{Var}")
def variance(data: Value, *, ddof: Value = 0) -> Value:
    if type(data) is Distribution:
        return _work_out(_family(data).variance, data)
    spread = covariance(data, ddof=ddof)
    return diagonal(spread) if is_matrix(data) else spread[0][0]


@builtin("sd")
def standard_deviation(data: Value, *, ddof: Value = 0) -> Value:
    if type(data) is Distribution and "sd" in data.parameters:
        return data.parameters["sd"]
    spread = variance(data, ddof=ddof)
    return sqrt(diagonal(spread) if is_matrix(spread) else spread)


@builtin("median")
def median(data: Value) -> Value:
    if type(data) is Distribution:
        return quantile(data, HALF)
    ranked = lists.in_order(lists.filled(data, "median"))
    return multiply(HALF, add(ranked[len(ranked) // 2], ranked[(len(ranked) - 1) // 2]))


@builtin("mode")
def mode(data: Value) -> Value:
    if type(data) is not Distribution:
        distinct = lists.unique(lists.filled(data, "mode"))
        counts = [lists.count(data, value) for value in distinct]
        if not any(map(is_formula, counts)) and counts.count(max(counts)) == 1:
            return distinct[counts.index(max(counts))]
        raise Undefined("this list has no single mode")
    for condition, formula in _family(data).modes:
        if _work_out(condition, data) is not False:
            return _work_out(formula, data)
    raise Undefined(f"this `{data.family}` distribution has no single mode")
