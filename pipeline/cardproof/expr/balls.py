"""Bounds that are sure to hold an irrational number, on FLINT's balls: a midpoint and a radius."""

from contextlib import ContextDecorator
from threading import RLock
from typing import ClassVar

from flint import arb, ctx

from cardproof.expr.errors import Undecided
from cardproof.expr.limits import MAX_BITS, spend, too_many_digits
from cardproof.expr.operators import Op
from cardproof.expr.rationals import Rational, is_odd_root, lowest
from cardproof.expr.table import TABLE
from cardproof.expr.values import BINDERS, Scalar, Symbolic

NAN = arb.nan()
TRUE, FALSE, EITHER = arb(1), arb(0), arb(0.5, 0.5)
"""A condition is enclosed too, and is decided where its ball is exact."""

_LOCK = RLock()


class precision(ContextDecorator):
    """All arithmetic on balls goes inside this, as FLINT has one precision for every thread."""

    _outer: ClassVar[list[int]] = []

    def __init__(self, bits: int) -> None:
        self._bits = bits

    def __enter__(self) -> None:
        _LOCK.acquire()
        self._outer.append(ctx.prec)
        ctx.prec = self._bits

    def __exit__(self, *error: object) -> None:
        ctx.prec = self._outer.pop()
        _LOCK.release()


def enclose(x: Scalar, bits: int, known: dict[Symbolic, arb] | None = None) -> arb:
    """Bounds on a number, or on a formula whose symbols have bounds in `known`."""
    if isinstance(x, Symbolic) and x.bits >= bits:
        return x.ball
    with precision(bits):
        return _enclose(x, bits, known or {})


def _enclose(x: Scalar, bits: int, known: dict[Symbolic, arb]) -> arb:
    if not isinstance(x, Symbolic):
        return arb(x)
    if not x.symbols:
        if x.bits < bits:
            spend(bits * bits >> 13 if x.bits else 0)
            x.ball, x.bits = _work_out(x, bits, known), bits
        return x.ball
    if (ball := known.get(x)) is None:
        ball = known[x] = _work_out(x, bits, known)
    return ball


def _work_out(x: Symbolic, bits: int, known: dict[Symbolic, arb]) -> arb:
    if x.op is Op.POWER and is_odd_root(exponent := x.args[1]):
        base = _enclose(x.args[0], bits, known)
        if base.contains(0):
            return arb(0, 1) * base.abs_upper() ** arb(exponent) if exponent > 0 else NAN
        size = abs(base) ** arb(exponent)
        return -size if base < 0 and exponent.p % 2 else size
    if x.op in TABLE and (rule := TABLE[x.op].ball):
        return rule(*[_enclose(arg, bits, known) for arg in x.args])
    if x.op is Op.CLOSED_FORM:
        holds = _enclose(x.args[0], bits, known) == TRUE
        return _enclose(x.args[1], bits, known) if holds else NAN
    if x.op is Op.IF:
        test, yes, no = x.args
        if (verdict := _enclose(test, bits, known)).is_exact():
            return _enclose(no if verdict.is_zero() else yes, bits, known)
        return _enclose(yes, bits, known).union(_enclose(no, bits, known))
    raise Undecided(
        "an integral or sum inside another needs a closed form, and none was found"
        if x.op in (*BINDERS, Op.SYMBOL)
        else f"`{x.op}` cannot be worked out numerically inside an integral or a sum",
        "Write that part out, or move a condition into the limits.",
    )


def sign_of(x: arb) -> int:
    """1 or -1, or 0 if the ball holds zero."""
    return 1 if x > FALSE else -1 if x < FALSE else 0


def magnitude(x: arb) -> int:
    """About the base-2 logarithm of the largest absolute value in a finite ball."""
    mantissa, exponent = (x.rad() if x.contains(FALSE) else x.mid()).man_exp()
    return mantissa.bit_length() + int(exponent)


def midpoint(x: arb) -> Rational:
    # FLINT ends the process if it cannot allocate a number.
    if abs(magnitude(middle := x.mid())) > MAX_BITS:
        raise too_many_digits()
    return lowest(middle.fmpq())
