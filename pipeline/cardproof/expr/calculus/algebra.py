"""The formal rules of differentiation, integration and simplification, by SymPy."""

from collections.abc import Callable
from typing import Any

import sympy

from cardproof.expr import reals
from cardproof.expr.errors import NoClosedForm
from cardproof.expr.kinds import is_formula
from cardproof.expr.memos import remembered
from cardproof.expr.symbolic.translation import OddPower, Translator, guarded
from cardproof.expr.values import Scalar, Symbol, Symbolic

_SHORT_ALREADY, _TOO_LONG_TO_SIMPLIFY = 8, 200
_STEPS = (sympy.floor, sympy.ceiling, sympy.sign)


class _Level(sympy.Function):  # type: ignore[misc]
    """Wraps a function that is constant between its steps."""

    is_extended_real = True

    def _eval_derivative(self, x: Any) -> Any:
        return sympy.S.Zero


class _RealAbs(sympy.Function):  # type: ignore[misc]
    """SymPy's own `Abs` allows for a complex argument when it is differentiated."""

    def fdiff(self, argindex: int = 1) -> Any:
        return self.args[0] / self


@remembered
def derivative(f: Scalar, x: Symbol, order: int = 1) -> Scalar:
    """It holds where f is smooth."""
    translator = Translator()
    with guarded("this derivative"):
        formula = translator.within_domains(f)
        smooth = formula.replace(lambda part: isinstance(part, _STEPS), _Level)
        smooth = smooth.replace(sympy.Abs, _RealAbs)
        variable = translator.to_sympy(x)
        found = _by_terms(smooth, variable) if order == 1 else smooth.diff(variable, order)
        found = found.replace(_RealAbs, sympy.Abs).replace(_Level, lambda step: step)
        found = found.replace(sympy.DiracDelta, lambda *_: sympy.S.Zero)
        found = found.replace(sympy.Heaviside, lambda u, *_: (1 + u / abs(u)) / 2)
        if any(map(_is_whole_power_of_symbol, formula.atoms(sympy.Pow))):
            # SymPy's `n*x^n/x` has no value at 0.
            found = sympy.powsimp(found, combine="exp")
        return translator.back(found)


def _by_terms(f: Any, x: Any) -> Any:
    """SymPy would spend most of its time asking whether each sum and product comes to zero."""
    if f.is_Add:
        return sympy.Add(*(_by_terms(term, x) for term in f.args))
    if not f.is_Mul:
        return f.diff(x)
    moving = [(place, factor) for place, factor in enumerate(f.args) if factor.has_free(x)]
    return sympy.Add(
        *(sympy.Mul(*f.args[:i], _by_terms(factor, x), *f.args[i + 1 :]) for i, factor in moving)
    )


def _is_whole_power_of_symbol(power: Any) -> bool:
    base, n = power.args
    return bool(base.is_Symbol and not base.is_nonzero and n.is_integer and not n.is_number)


def integrable(formula: Any, x: Any) -> Any:
    """SymPy takes `floor(x)` for a constant, and gives `x*floor(x)` as its integral."""
    if any(step.has(x) for step in formula.atoms(sympy.floor, sympy.ceiling)):
        raise NoClosedForm("this integral")
    return formula


@remembered
def antiderivative(f: Scalar, x: Symbol) -> Scalar:
    translator = Translator()
    with guarded("this integral"):
        formula, variable = translator.within_domains(f), translator.to_sympy(x)
        found = sympy.integrate(
            integrable(formula, variable).replace(OddPower, sympy.Pow), variable
        )
        # SymPy's logarithms are complex, and ours need a positive argument.
        ours = formula.atoms(sympy.log)
        real = {log: sympy.log(abs(log.args[0])) for log in found.atoms(sympy.log) - ours}
        return translator.back(found.xreplace(real))


@remembered
def rewritten(f: Scalar, how: Callable[[Any], Any]) -> Scalar:
    if not isinstance(f := reals.simplest(f), Symbolic):
        return f
    translator = Translator()
    try:
        with guarded("this"):
            return translator.back(how(translator.within_domains(f)))
    except NoClosedForm:
        return f


def shortest(found: Scalar) -> Scalar:
    """A closed form that was put together by rule, simplified if that is quick and shortens it."""
    if not is_formula(found) or not _SHORT_ALREADY < found.size < _TOO_LONG_TO_SIMPLIFY:
        return reals.simplest(found)
    simpler = rewritten(found, sympy.simplify)
    return found if isinstance(simpler, Symbolic) and simpler.size > found.size else simpler
