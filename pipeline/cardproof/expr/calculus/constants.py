"""What a claim about indefinite integrals says, whichever constants of integration are meant."""

from cardproof.expr import logic
from cardproof.expr.arithmetic import subtract
from cardproof.expr.calculus import algebra
from cardproof.expr.calculus.derivatives import derivative
from cardproof.expr.caveats import Caveats
from cardproof.expr.kinds import has_op, is_formula, symbols_of
from cardproof.expr.operators import CONNECTIVES, Op
from cardproof.expr.table import rebuilt, replaced
from cardproof.expr.values import Condition, Scalar


def for_some_constants(claim: Scalar, noted: Caveats) -> Condition:
    """A condition with no constants in it, which is false only if no constants suit the claim."""
    if not is_formula(claim) or not (constants := claim.symbols & {*noted.constants.values()}):
        return logic.condition(claim)
    if claim.op in CONNECTIVES:
        parts = (for_some_constants(arg, noted) for arg in claim.args)
        return logic.condition(rebuilt(claim.op, parts))
    gap = subtract(*claim.args)
    if all(algebra.derivative(gap, constant) == 0 for constant in constants):
        return logic.condition(replaced(claim, dict.fromkeys(constants, 0)))
    if claim.op is not Op.EQUAL:
        return True
    variable, *others = {x for (_, x), constant in noted.constants.items() if constant in constants}
    if others:
        return True
    slopes = tuple(derivative(side, variable) for side in claim.args)
    return not symbols_of(slopes).isdisjoint(constants) or logic.equal(*slopes)


def up_to_a_constant(claim: Condition, noted: Caveats) -> Condition:
    """`F == integrate(f, x)` as an equation between derivatives. Any other claim is unchanged."""
    if not has_op(claim, Op.EQUAL) or len(noted.constants) != 1:
        return claim
    (((_, x), constant),) = noted.constants.items()
    if is_formula(weight := algebra.derivative(subtract(*claim.args), constant)) or weight == 0:
        return claim
    return logic.equal(*(derivative(replaced(side, {constant: 0}), x) for side in claim.args))
