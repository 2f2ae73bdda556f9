"""The expression language: exact numbers, lists, matrices, distributions and calculus.

An expression is parsed to a tree and compiled to closures. It never reaches Python's `eval` or
SymPy's parsers. Whatever goes wrong is a `Fault`.
"""

from cardproof.expr.answers import (
    as_float,
    describe,
    entries,
    is_percent,
    is_rational,
    kind,
    rounding,
    same,
    shape,
    substitute,
    to_json,
    with_entries,
)
from cardproof.expr.domains import symbol
from cardproof.expr.expression import (
    Expression,
    Functions,
    check_name,
    compile_expression,
    every_draw,
    hidden_digits,
    only_at_points,
)
from cardproof.expr.limits import OutOfTime, Undefined, time_limit
from cardproof.expr.printing.show import show, show_key
from cardproof.expr.repeats import repeats, same_form
from cardproof.expr.rng import Rng
from cardproof.expr.symbolic.decide import Decision, decide
from cardproof.expr.values import Value

__all__ = [
    "Decision",
    "Expression",
    "Functions",
    "OutOfTime",
    "Rng",
    "Undefined",
    "Value",
    "as_float",
    "check_name",
    "compile_expression",
    "decide",
    "describe",
    "entries",
    "every_draw",
    "hidden_digits",
    "is_percent",
    "is_rational",
    "kind",
    "only_at_points",
    "repeats",
    "rounding",
    "same",
    "same_form",
    "shape",
    "show",
    "show_key",
    "substitute",
    "symbol",
    "time_limit",
    "to_json",
    "with_entries",
]
