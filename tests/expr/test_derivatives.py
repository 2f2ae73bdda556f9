"""Derivatives keep the form that SymPy gives them, since keys are printed in it."""

import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof import expr
from cardproof.expr.calculus.algebra import derivative
from cardproof.expr.symbolic.translation import Translator
from tests.expr.language import SYMBOLS, value

FORMULAS = st.recursive(
    st.sampled_from(["x", "x", "a", "2", "(1/3)", "pi"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["({} + {})", "({} - {})", "{}*{}", "{}/(1 + exp({}))", "sin({})*({})^2"]),
        inner,
        inner,
    ),
    max_leaves=7,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(FORMULAS)
def test_a_derivative_taken_term_by_term_is_written_as_a_whole_one_is(source):
    formula, x, translator = value(f"x + {source}"), SYMBOLS["x"], Translator()
    whole = sympy.diff(translator.to_sympy(formula), translator.to_sympy(x))
    assert expr.to_json(derivative(formula, x)) == expr.to_json(translator.back(whole))
