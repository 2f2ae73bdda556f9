"""Every complex solution of polynomial equations."""

from itertools import combinations
from typing import Any

import sympy
from flint import fmpq_poly

from cardproof.diagnostics import Fault
from cardproof.expr import caveats, logic
from cardproof.expr.calculus.equations import zeros_of
from cardproof.expr.errors import NoClosedForm, Undefined
from cardproof.expr.functions.complex_numbers import as_complex
from cardproof.expr.functions.lists import in_order, unique
from cardproof.expr.functions.polynomials import rational_polynomial_roots
from cardproof.expr.kinds import scalar, symbols_of
from cardproof.expr.memos import remembered
from cardproof.expr.rationals import Q
from cardproof.expr.symbolic.translation import Translator, guarded
from cardproof.expr.table import replaced_in
from cardproof.expr.values import Condition, List, Scalar, Symbol, Value

_FINITE_LIST = "a finite list of these solutions"
_HIGHEST_IN_CLOSED_FORM = 12


def solutions(equations: Value, unknowns: tuple[Symbol, ...]) -> List:
    """Each once. Numbers are in order of their real parts, then of their imaginary parts."""
    listed = equations if isinstance(equations, tuple) else (equations,)
    zeros = tuple(zero for equation in listed for zero in zeros_of(equation))
    found = _solved(zeros, unknowns)
    if symbols_of(zeros) - {*unknowns}:
        caveats.require(_keeps_its_degree(zeros, unknowns))
        caveats.require(logic.all_of(logic.unequal(*pair) for pair in combinations(found, 2)))
    return found


def _keeps_its_degree(zeros: tuple[Scalar, ...], unknowns: tuple[Symbol, ...]) -> Condition:
    """Where no root is lost. That is known only of a single polynomial."""
    translator = Translator()
    with guarded("these solutions"):
        polynomial = translator.to_sympy(zeros[0]).as_poly(translator.to_sympy(unknowns[0]))
        if len(zeros) > 1 or len(unknowns) > 1 or polynomial is None:
            return False
        return logic.unequal(translator.back(polynomial.LC()), 0)


@remembered
def _solved(zeros: tuple[Scalar, ...], unknowns: tuple[Symbol, ...]) -> List:
    translator = Translator()
    translator.allow_complex()
    found: list[tuple[Scalar, ...]]
    with guarded("these solutions"):
        variables = [translator.bind(x, complex=True) for x in unknowns]
        tops = [sympy.numer(sympy.together(translator.to_sympy(zero))) for zero in zeros]
        if not all(top.is_polynomial(*variables) for top in tops):
            raise Fault(
                "with `complex=true`, `solve` needs polynomials or their quotients",
                "Write the unknown as `complex(x, y)`, and solve for `[x, y]`.",
            )
        if len(tops) == len(variables) == 1:
            found = [(root,) for root in _roots(translator, tops[0].as_poly(*variables))]
        else:
            general = sympy.solve(tops, variables, dict=True)
            if not general or any(len(root) < len(variables) for root in general):
                raise NoClosedForm(_FINITE_LIST)
            found = [tuple(translator.back(root[x]) for x in variables) for root in general]
    kept = tuple(as_complex(root) for root in found if _is_defined(zeros, unknowns, root))
    return kept if symbols_of(kept) else in_order(unique(kept))


def _roots(translator: Translator, polynomial: Any) -> list[Scalar]:
    if polynomial.is_zero:
        raise NoClosedForm(_FINITE_LIST)
    is_rational = polynomial.domain.is_ZZ or polynomial.domain.is_QQ
    if polynomial.degree() <= _HIGHEST_IN_CLOSED_FORM:
        # The general formulas for cubics and quartics are of no use to a reader.
        closed = sympy.roots(polynomial, cubics=not is_rational, quartics=not is_rational)
        if sum(closed.values()) == polynomial.degree():
            return list(map(translator.back, closed))
    if not is_rational:
        raise NoClosedForm(_FINITE_LIST)
    coefficients = [Q(int(c.p), int(c.q)) for c in reversed(polynomial.all_coeffs())]
    return list(map(scalar, rational_polynomial_roots(fmpq_poly(coefficients))))


def _is_defined(
    zeros: tuple[Scalar, ...], unknowns: tuple[Symbol, ...], root: tuple[Scalar, ...]
) -> bool:
    """A root of a numerator may be one of its denominator too."""
    try:
        replaced_in(zeros, dict(zip(unknowns, root, strict=True)))
    except Undefined:
        return False
    return True
