"""The expression language: exact numbers, lists, matrices, distributions and calculus.

An expression is parsed to a tree and compiled to closures. It never reaches Python's `eval` or
SymPy's parsers. Whatever goes wrong is a `Fault`.
"""

from cardproof.expr.analysis import every_draw, hidden_digits
from cardproof.expr.answers import (
    as_float,
    cells,
    describe,
    entries,
    is_percent,
    is_rational,
    is_zero,
    kind,
    nearest_float,
    rounding,
    same,
    shape,
    substitute,
    symbol_names,
    to_json,
    with_entries,
)
from cardproof.expr.calculus import functions as _calculus
from cardproof.expr.decide import Decision, decide
from cardproof.expr.domains import symbol
from cardproof.expr.equivalence import Equivalence
from cardproof.expr.errors import NoLimit, OutOfTime, Undecided, Undefined
from cardproof.expr.expression import Expression, Functions, check_name, compile_expression
from cardproof.expr.functions import eigenvalues, formats, integers, special
from cardproof.expr.functions.complex_numbers import as_complex
from cardproof.expr.limits import time_limit
from cardproof.expr.memos import forget_results, remembered
from cardproof.expr.printing.show import show, show_key
from cardproof.expr.probability import distributions, draws
from cardproof.expr.rationals import rational
from cardproof.expr.repeats import repeats, same_form
from cardproof.expr.rivals.uses import AnswerUses
from cardproof.expr.rng import Rng
from cardproof.expr.values import Value
