"""Showing that a SymPy expression is zero, positive or never negative."""

from collections.abc import Iterator
from typing import Any

import sympy

from cardproof.expr.operators import Op

_DEEPEST = 2
_DEEPEST_IN_ONE_SYMBOL = 5
"""Each derivative takes one term off a Taylor polynomial that bounds a function."""
_ANALYTIC = (
    *(sympy.exp, sympy.log, sympy.erf, sympy.sin, sympy.cos, sympy.tan),
    *(sympy.atan, sympy.sinh, sympy.cosh, sympy.tanh),
)


def has_known_sign(gap: Any, op: Op) -> bool:
    """Whether SymPy's own rules of sign give `0 op gap`."""
    if op is Op.UNEQUAL:
        return bool(gap.is_positive or gap.is_negative or gap.is_nonzero)
    if op is Op.EQUAL:
        return bool(gap.is_zero)
    return bool(gap.is_positive if op is Op.LESS else gap.is_nonnegative)


def _factored_inside(gap: Any) -> Any:
    """With each base and logarithm factored, so that `(1 - t/(1 + t))^n` splits into powers."""
    gap = gap.replace(sympy.log, lambda x: sympy.log(sympy.factor(x)))
    gap = gap.replace(
        lambda part: part.is_Pow and not part.exp.is_Integer,
        lambda part: sympy.expand_power_base(sympy.factor(part.base) ** sympy.expand(part.exp)),
    )
    return sympy.expand_log(gap)


def _numerator(gap: Any) -> Any:
    return sympy.expand(sympy.numer(sympy.together(gap)))


def _forms(gap: Any, thorough: bool) -> Iterator[Any]:
    """The cheapest first."""
    yield gap
    yield _numerator(gap)
    if thorough:
        split = _factored_inside(gap)
        yield _numerator(sympy.expand_func(split))
        yield _numerator(sympy.expand(in_gammas := sympy.expand_func(split.rewrite(sympy.gamma))))
        yield sympy.simplify(split)
        yield sympy.simplify(sympy.gammasimp(in_gammas))
        yield sympy.simplify(sympy.expand(split.rewrite(sympy.exp).rewrite(sympy.erf)))


def is_zero(gap: Any, thorough: bool = True) -> bool:
    return any(form == 0 for form in _forms(gap, thorough))


def has_sign(gap: Any, op: Op) -> bool:
    """Whether `0 op gap` is shown for all values."""
    if gap.has(sympy.nan, sympy.zoo):
        return False
    if op is Op.EQUAL:
        return is_zero(gap)
    if op is Op.UNEQUAL:
        return (
            has_known_sign(sympy.factor(gap), op)
            or has_sign(gap, Op.LESS)
            or has_sign(-gap, Op.LESS)
        )
    depth = _DEEPEST_IN_ONE_SYMBOL if _is_like_taylor(gap) else _DEEPEST
    return (
        _is_above_zero(gap, op, depth)
        or (op is Op.AT_MOST and is_zero(gap))
        or _by_halves(gap, op, depth)
        or _by_induction(gap, op)
    )


def _is_like_taylor(gap: Any) -> bool:
    """Whether it is a polynomial in one symbol and its sine, exponential or the like."""
    functions = gap.atoms(sympy.sin, sympy.cos, sympy.sinh, sympy.cosh, sympy.exp)
    rest = gap.xreplace({function: sympy.Dummy() for function in functions})
    is_plain = all(function.args[0].is_polynomial() for function in functions)
    return bool(len(gap.free_symbols) == 1 and functions and is_plain and rest.is_polynomial())


def _by_halves(gap: Any, op: Op, depth: int) -> bool:
    """A function of one symbol is taken at zero, and on each side of it."""
    if len(gap.free_symbols) != 1:
        return False
    (x,), t = gap.free_symbols, sympy.Dummy(positive=True)
    if x.is_integer:
        t = 1 + sympy.Dummy(integer=True, nonnegative=True)
    halves = (gap.xreplace({x: value}) for value in (sympy.S.Zero, t, -t))
    return not x.is_nonnegative and all(_is_above_zero(half, op, depth) for half in halves)


def _by_induction(gap: Any, op: Op) -> bool:
    """It holds at the first n, and each step leaves at least a positive multiple of the last."""
    if not _has_exponential(gap) and not gap.has(sympy.factorial):
        return False
    bases = {p.base for p in gap.atoms(sympy.Pow) if not p.exp.is_number and p.base.is_positive}
    for n in sorted(gap.free_symbols, key=sympy.default_sort_key):
        if n.is_integer and n.is_nonnegative and has_sign(gap.xreplace({n: sympy.S.Zero}), op):
            for factor in (1, *sorted(bases, key=sympy.default_sort_key)):
                step = sympy.expand(gap.xreplace({n: n + 1}) - factor * gap)
                if _is_above_zero(sympy.combsimp(step), Op.AT_MOST, 1):
                    return True
    return False


def _waves(gap: Any) -> list[Any]:
    return sorted(gap.atoms(sympy.sin, sympy.cos), key=sympy.default_sort_key)


def _is_on_crest(wave: Any) -> bool:
    """Whether a sine is between 0 and pi, or a cosine within pi/2 of 0, where it is positive."""
    angle = wave.args[0] + (sympy.pi / 2 if isinstance(wave, sympy.cos) else 0)
    return all(sympy.factor(part).is_positive for part in (angle, sympy.pi - angle))


def _by_bounds(gap: Any, op: Op, depth: int) -> bool:
    """What is linear in a sine or cosine is least where that is 1 or -1."""
    if tangents := {tan: sympy.Dummy(real=True) for tan in gap.atoms(sympy.tan)}:
        return has_known_sign(sympy.factor(gap.xreplace(tangents)), op)
    for wave in _waves(gap)[:1]:
        if _is_on_crest(wave) and has_known_sign(
            sympy.factor(gap.xreplace({wave: sympy.Dummy(positive=True)})), op
        ):
            return True
        height = sympy.Dummy(real=True)
        line = gap.xreplace({wave: height}).as_poly(height)
        if line is not None and line.degree() == 1:
            return all(_is_above_zero(line.eval(end), op, min(depth, 1)) for end in (-1, 1))
    return False


def _is_above_zero(gap: Any, op: Op, depth: int) -> bool:
    if has_known_sign(gap, op):
        return True
    gap = _factored_inside(gap)
    top, bottom = map(sympy.expand, sympy.fraction(sympy.together(gap)))
    if has_known_sign(top / bottom, op) or has_known_sign(
        sympy.factor(top) / sympy.factor(bottom), op
    ):
        return True
    if gap.is_number:
        return False
    if _by_bounds(gap, op, depth):
        return True
    if not depth:
        return False
    if bottom.is_positive and (_by_roots(top, op) or _by_squares(top, op, depth)):
        return True
    return _by_comparing(gap, op, min(depth, _DEEPEST)) or _by_slope(gap, op, depth)


def _by_roots(gap: Any, op: Op) -> bool:
    """A polynomial in one symbol changes sign only at a root of odd multiplicity."""
    if len(gap.free_symbols) != 1:
        return False
    (x,) = gap.free_symbols
    poly = gap.as_poly(x)
    if poly is None or not (poly.domain.is_ZZ or poly.domain.is_QQ) or poly.LC() <= 0:
        return False
    for root, times in poly.real_roots(multiple=False):
        inside = not x.is_nonnegative or root > 0
        if (inside and (times % 2 or op is Op.LESS)) or (
            op is Op.LESS and root == 0 and not x.is_positive
        ):
            return False
    return True


def _by_squares(gap: Any, op: Op, depth: int) -> bool:
    """A quadratic that opens upwards is nowhere below its vertex."""
    for x in sorted(gap.free_symbols, key=sympy.default_sort_key):
        poly = gap.as_poly(x)
        if poly is not None and poly.degree() == 2 and poly.LC().is_positive:
            a, b, c = poly.all_coeffs()
            return _is_above_zero(sympy.expand(4 * a * c - b**2), op, depth)
    return False


def _has_exponential(gap: Any) -> bool:
    return gap.has(sympy.exp) or not all(part.exp.is_number for part in gap.atoms(sympy.Pow))


def _by_comparing(gap: Any, op: Op, depth: int) -> bool:
    """Two positive sides compare as their squares do, and as their logarithms do."""
    terms = sympy.Add.make_args(gap)
    smaller = -sympy.Add(*(term for term in terms if term.is_nonpositive))
    larger = gap + smaller
    if smaller == 0 or not sympy.factor(larger).is_nonnegative:
        return False
    powers = [part.exp for part in gap.atoms(sympy.Pow)]
    if any(p.is_Rational and p.q == 2 for p in powers):
        return _is_above_zero(sympy.expand(larger**2 - smaller**2), op, depth - 1)
    if _has_exponential(gap) and smaller.is_positive:
        logs = _factored_inside(sympy.log(larger) - sympy.log(smaller))
        left = depth - 1 if _has_exponential(logs) else depth
        return bool(larger.is_positive) and _is_above_zero(sympy.factor_terms(logs), op, left)
    return False


def _by_slope(gap: Any, op: Op, depth: int) -> bool:
    """A smooth function is least at the start if it rises, and where it is flat if it is convex."""
    if any(not isinstance(f, _ANALYTIC) for f in gap.atoms(sympy.Function)):
        return False
    if gap.is_Mul:
        rest = [factor for factor in gap.args if not factor.is_positive]
        if len(rest) < len(gap.args):
            return _is_above_zero(sympy.Mul(*rest), op, depth)
    for symbol in sorted(gap.free_symbols, key=sympy.default_sort_key):
        x = sympy.Dummy(positive=True) if symbol.is_nonnegative else sympy.Dummy(real=True)
        f = gap.xreplace({symbol: x})
        if not _is_smooth(f):
            continue
        slope, at_start = f.diff(x), f.xreplace({x: sympy.S.Zero})
        if f.has(sympy.sin, sympy.cos, sympy.tan, sympy.atan, sympy.tanh):
            slope = sympy.factor(slope)
        if x.is_positive and _is_smooth(gap.xreplace({symbol: sympy.Dummy(nonnegative=True)})):
            # An analytic function that never falls, and is not constant, rises all the way.
            is_steep = not symbol.is_positive or slope.xreplace({x: sympy.S.One}).is_nonzero
            steep = Op.AT_MOST if is_steep else op
            if has_sign(at_start, Op.AT_MOST if symbol.is_positive else op) and _is_above_zero(
                slope, steep, depth - 1
            ):
                return True
        for flat in (sympy.S.One, sympy.S.Zero)[: 1 if x.is_positive else 2]:
            if slope.xreplace({x: flat}) == 0 and has_known_sign(f.xreplace({x: flat}), op):
                convex = _is_above_zero(slope.diff(x), Op.AT_MOST, 0)
                if convex or _is_above_zero(slope * (x - flat), Op.AT_MOST, 0):
                    return True
    return False


def _is_smooth(f: Any) -> bool:
    bases = [p.base for p in f.atoms(sympy.Pow) if not (p.exp.is_Integer and p.exp > 0)]
    logs = [log.args[0] for log in f.atoms(sympy.log)]
    return (
        not f.has(sympy.Sum, sympy.Integral)
        and all(part.is_positive for part in bases + logs)
        and all(_is_below_right_angle(tan.args[0]) for tan in f.atoms(sympy.tan))
    )


def _is_below_right_angle(angle: Any) -> bool:
    return _is_on_crest(sympy.cos(angle, evaluate=False))
