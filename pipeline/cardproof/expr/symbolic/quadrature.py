"""Definite integrals by the double-exponential rule, refused where it does not settle."""

from functools import cache
from itertools import count, pairwise
from typing import Any

from cardproof.diagnostics import Fault
from cardproof.expr.limits import Undefined
from cardproof.expr.symbolic.roots import Function, estimated, landmarks, mp, numeric, real
from cardproof.expr.values import Term, Value, parts_of

_TOLERANCE = mp.mpf("1e-22")
_FINEST_LEVEL = 8
_FARTHEST = 6
"""How far out the rule's variable goes. At 6, a node is within 1e-270 of the end."""
_MOST_STAIRS = 200


@cache
def _node(t: float) -> tuple[Any, Any]:
    """A point of (0, oo), and its weight."""
    u = mp.exp(mp.pi * mp.sinh(t))
    return u, mp.pi * mp.cosh(t) * u


def _weighted(f: Function, a: Any, b: Any, t: float) -> Any:
    u, weight = _node(t)
    if mp.isinf(a) or mp.isinf(b):
        root = mp.sqrt(u)
        point = mp.fadd(a, root, exact=True) if mp.isinf(b) else mp.fsub(b, root, exact=True)
        return f(point) * weight / (2 * root)
    # Measured exactly from the nearer end, so that a singularity there is not rounded onto.
    share = (b - a) / (1 + u)
    point = mp.fadd(a, share * u, exact=True) if t < 0 else mp.fsub(b, share, exact=True)
    return f(point) * weight * share / (1 + u)


def _untrusted() -> Fault:
    return Undefined(
        "this integral diverges, or cannot be worked out reliably",
        "Check its limits, split it where the integrand jumps, or use a closed form.",
    )


def _panel(f: Function, a: Any, b: Any) -> tuple[Any, Any]:
    """The integral of f and that of its absolute value."""
    terms = [_weighted(f, a, b, 0)]
    reach = []
    for side in (-1, 1):
        for steps in count(1):
            terms.append(_weighted(f, a, b, side * steps / 2))
            if steps >= 7 and abs(terms[-1]) <= _TOLERANCE * mp.fsum(terms, absolute=True) / 1000:
                break
            if steps == 2 * _FARTHEST:
                raise _untrusted()
        reach.append(steps)
    last = mp.fsum(terms) / 2
    for level in range(2, _FINEST_LEVEL + 1):
        density = 2 ** (level - 1)
        places = range(1 - reach[0] * density, reach[1] * density, 2)
        terms += [_weighted(f, a, b, place / 2**level) for place in places]
        value, size = (mp.fsum(terms, absolute=flag) / 2**level for flag in (False, True))
        if mp.isnan(value):
            break
        # Each level doubles the correct digits, so the last change far exceeds the error.
        if level > 3 and abs(value - last) <= 1000 * _TOLERANCE * size:
            return value, size
        last = value
    raise _untrusted()


def quadrature(f: Value, x: Term, low: Value, high: Value) -> Value:
    a, b = real(low), real(high)
    cuts = set(landmarks(f, x, a, b))
    for part in parts_of(f):
        if part.op in ("floor", "ceil") and part.symbols:
            if part.args[0] != x or b - a > _MOST_STAIRS:
                raise _untrusted()
            cuts |= {mp.mpf(n) for n in range(int(mp.floor(a)) + 1, int(mp.ceil(b)))}
    if not cuts and mp.isinf(a) and mp.isinf(b):
        cuts = {mp.zero}
    at = numeric(f, x)
    panels = [_panel(at, *ends) for ends in pairwise([a, *sorted(cuts), b])]
    value, size = map(mp.fsum, zip(*panels, strict=True))
    return estimated(value, _TOLERANCE * size)
