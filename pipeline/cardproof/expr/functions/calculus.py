"""The calculus functions as the table sees them. Their work, and SymPy, load on first use."""

from collections.abc import Callable
from importlib import import_module

from cardproof.diagnostics import Fault
from cardproof.expr import reals
from cardproof.expr.table import builtin, replaced
from cardproof.expr.values import Term, Value, is_symbol, items, number, wrong_kind

_HIGHEST_DERIVATIVE = 20


def _each(module: str, function: str, f: Value, *args: Value) -> Value:
    if isinstance(f, tuple):
        return tuple(_each(module, function, entry, *args) for entry in items(f))
    work: Callable[..., Value] = getattr(
        import_module(f"cardproof.expr.symbolic.{module}"), function
    )
    return work(number(f), *args)


def _one(x: Value) -> Term:
    if not is_symbol(x):
        raise wrong_kind("one symbol", x)
    return x  # type: ignore[no-any-return]


@builtin("diff", calculus=True)
def diff(f: Value, x: Value, n: Value = 1) -> Value:
    """A derivative. In a list of symbols it is the gradient, and of a list the Jacobian."""
    order = reals.whole(n, "the order of a derivative")
    if not 0 <= order <= _HIGHEST_DERIVATIVE:
        raise Fault(f"the order of a derivative must be from 0 to {_HIGHEST_DERIVATIVE}")
    if isinstance(f, tuple):
        return tuple(diff(entry, x, order) for entry in items(f))
    if isinstance(x, tuple):
        return tuple(diff(f, symbol, order) for symbol in x)
    return _each("algebra", "derivative", f, x, order)


@builtin("integrate", calculus=True, sympy=lambda s, f, x, a, b: s.Integral(f, (x, a, b)))
def integrate(f: Value, x: Value, a: Value = None, b: Value = None) -> Value:
    if a is None and b is None:
        return _each("algebra", "antiderivative", f, _one(x))
    if a is None or b is None:
        raise Fault("`integrate` needs both limits or neither", "Write `integrate(f, x, a, b)`.")
    return _each("integrals", "integral", f, _one(x), number(a), number(b))


@builtin("summation", calculus=True, sympy=lambda s, f, k, a, b: s.Sum(f, (k, a, b)))
def summation(f: Value, k: Value, a: Value, b: Value) -> Value:
    return _each("series", "series", f, _one(k), number(a), number(b))


@builtin("limit", calculus=True)
def limit(f: Value, x: Value, to: Value, side: Value = "") -> Value:
    if side not in ("", "+", "-"):
        raise Fault('the side of a limit is "+" (from above) or "-" (from below)')
    return _each("approach", "limit", f, _one(x), number(to), side)


@builtin("solve", calculus=True)
def solve(equation: Value, x: Value) -> Value:
    from cardproof.expr.symbolic.algebra import solutions

    return solutions(equation, x)


@builtin("subs", calculus=True)
def subs(f: Value, x: Value, value: Value) -> Value:
    if not isinstance(x, tuple):
        return replaced(f, {x: number(value)})
    if len(items(value)) != len(x):
        raise Fault(f"`subs` has {len(x)} symbols but {len(value)} values")
    return replaced(f, dict(zip(x, map(number, value), strict=True)))


builtin("simplify", calculus=True)(lambda f: _each("algebra", "rewritten", f, "simplify"))
builtin("expand", calculus=True)(lambda f: _each("algebra", "rewritten", f, "expand"))
builtin("factor", calculus=True)(lambda f: _each("algebra", "rewritten", f, "factor"))
