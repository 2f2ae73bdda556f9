"""The built-in functions. Importing a module enters its functions in the table."""

from cardproof.expr.functions import (
    calculus,
    distributions,
    draws,
    elementary,
    forms,
    lists,
    matrices,
    special,
)

__all__ = [
    "calculus",
    "distributions",
    "draws",
    "elementary",
    "forms",
    "lists",
    "matrices",
    "special",
]
