"""Derivatives: by the usual rules where a formula is smooth, and from the definition elsewhere."""

from cardproof.expr import logic
from cardproof.expr.arithmetic import divide, subtract
from cardproof.expr.calculus import algebra
from cardproof.expr.calculus.limits import limit
from cardproof.expr.domains import within_domains
from cardproof.expr.errors import NoLimit
from cardproof.expr.kinds import is_formula, symbols_of
from cardproof.expr.memos import remembered
from cardproof.expr.operators import Op
from cardproof.expr.printing.plain import plain
from cardproof.expr.symbolic.prove import unproved
from cardproof.expr.symbolic.side_conditions import has_value, is_smooth
from cardproof.expr.table import replaced
from cardproof.expr.values import Scalar, Symbol, Symbolic


@remembered
def derivative(f: Scalar, x: Symbol, order: int = 1) -> Scalar:
    if not order:
        return f
    found = algebra.derivative(f, x, order)
    test = unproved([*is_smooth(within_domains(f), x), *has_value(found)])
    if test is True:
        return found
    return logic.closed_form(test, found, Symbolic(Op.SLOPE, derivative(f, x, order - 1), x, x))


@remembered
def slope(f: Scalar, x: Symbol, at: Scalar) -> Scalar:
    """The limit of the difference quotient, once there is no other symbol."""
    if is_formula(at) or symbols_of(f) - {x}:
        return Symbolic(Op.SLOPE, f, x, at)
    quotient = divide(subtract(f, replaced(f, {x: at})), subtract(x, at))
    try:
        if not isinstance(found := limit(quotient, x, at), float):
            return found
    except NoLimit:
        pass
    raise NoLimit(f"this has no derivative at {x.name} = {plain(at)}")
