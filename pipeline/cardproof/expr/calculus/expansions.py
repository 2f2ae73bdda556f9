"""Taylor polynomials, partial fractions, and the parts of a complex formula, by SymPy."""

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import logic
from cardproof.expr.arithmetic import multiply, power, subtract, total
from cardproof.expr.errors import Undefined
from cardproof.expr.functions.elementary import finite
from cardproof.expr.kinds import scalar, symbols_of
from cardproof.expr.memos import remembered
from cardproof.expr.symbolic.side_conditions import is_smooth
from cardproof.expr.symbolic.translation import Translator, guarded
from cardproof.expr.table import replaced
from cardproof.expr.values import Condition, Scalar, Symbol, Value

_PIECEWISE = (sympy.Piecewise, sympy.floor, sympy.ceiling, sympy.Min, sympy.Max)


@remembered
def taylor(f: Scalar, x: Symbol, a: Scalar, degree: int) -> Scalar:
    """In rising powers of `x - a`."""
    if x in symbols_of(finite(a, "taylor")):
        raise Fault(f"the centre of a Taylor polynomial cannot depend on `{x.name}`")
    translator = Translator()
    with guarded("this Taylor polynomial"):
        # The centre may be at the edge of the symbol's domain, and the series looks both ways.
        variable, step = translator.bind(x, real=True), sympy.Dummy(positive=True)
        formula, centre = translator.to_sympy(f), translator.to_sympy(a)
        if any(part.has(variable) for part in formula.atoms(*_PIECEWISE)):
            raise Fault("`taylor` does not follow a conditional or a step", "Give it one branch.")
        sides = []
        for side in (1, -1) if formula.has(sympy.Abs, sympy.sign, sympy.Pow, sympy.atan) else (1,):
            series = formula.subs(variable, centre + side * step).series(step, 0, degree + 1)
            terms = series.removeO().expand().as_poly(step)
            if terms is None:
                raise _no_polynomial()
            sides.append([sympy.factor(terms.nth(k) * side**k) for k in range(degree + 1)])
        if any(sympy.simplify(p - q) != 0 for p, q in zip(sides[0], sides[-1], strict=True)):
            raise _no_polynomial()
        coefficients = list(map(translator.back, sides[0]))
    return total(multiply(c, power(subtract(x, a), k)) for k, c in enumerate(coefficients))


def is_regular(f: Value, x: Symbol, a: Scalar) -> Condition:
    """What the other symbols must meet for the general Taylor polynomial to be the right one."""
    if isinstance(f, tuple):
        return logic.all_of(is_regular(entry, x, a) for entry in f)
    tests = (test for test in is_smooth(scalar(f), x) if symbols_of((test, a)) - {x})
    try:
        return logic.all_of(replaced(test, {x: a}) for test in tests)
    except Undefined:
        return False


def _no_polynomial() -> Undefined:
    return Undefined("this has no Taylor polynomial of that degree there", "Choose another centre.")


@remembered
def partial_fractions(f: Scalar, x: Symbol) -> Scalar:
    translator = Translator()
    with guarded("these partial fractions"):
        formula, variable = translator.to_sympy(f), translator.to_sympy(x)
        if not formula.is_rational_function(variable):
            raise Fault(f"`apart` needs a quotient of polynomials in `{x.name}`")
        return translator.back(sympy.apart(formula, variable))


@remembered
def real_and_imaginary(f: Scalar) -> list[Scalar]:
    translator = Translator()
    with guarded("the parts of this complex formula"):
        return [translator.back(part) for part in translator.within_domains(f).as_real_imag()]
