"""A value seen as an answer: its kind, its entries, and how it is recorded."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Literal, TypeAlias

from cardproof.diagnostics import Fault
from cardproof.expr import logic, reals
from cardproof.expr.balls import enclose
from cardproof.expr.domains import as_value_of
from cardproof.expr.functions.complex_numbers import complex_number, is_complex
from cardproof.expr.kinds import bare, is_matrix, items, number, symbols_of
from cardproof.expr.limits import SMALL_BITS, spend, start_work
from cardproof.expr.printing.digits import approximation, leading_place, rounded, whole_digits
from cardproof.expr.printing.plain import numeral_words, plain
from cardproof.expr.rationals import RATIONAL, Q, ratio, rational
from cardproof.expr.symbolic.points import holds_at_samples
from cardproof.expr.table import replaced_in
from cardproof.expr.values import Complex, Formatted, Symbolic, Value, Values
from cardproof.printed import Numerals

Kind: TypeAlias = Literal[
    "number", "vector", "matrix", "complex", "label", "truth", "formula", "other"
]
Json: TypeAlias = "bool | int | float | str | list[Json]"

DIGITS = 30
_LONGEST_DESCRIPTION = 200
_KINDS: dict[type, Kind] = {bool: "truth", str: "label", Numerals: "label", float: "formula"}
_KINDS |= dict.fromkeys((int, Q, Formatted), "number")


def kind(value: Value) -> Kind:
    """Infinity counts as a formula, since nobody can type it as a number."""
    if type(value) in _KINDS:
        return _KINDS[type(value)]
    start_work()
    if symbols_of(value):
        return "formula"
    if is_complex(value):
        is_grid = kind(with_members(value, lambda x: 0 if isinstance(x, Complex) else x)) != "other"
        return "complex" if is_grid else "other"
    if isinstance(value, Symbolic):
        return "number"
    if not isinstance(value, tuple) or not value:
        return "other"
    if all(map(_is_number, value)):
        return "vector"
    widths = {len(row) if isinstance(row, tuple) else 0 for row in value}
    rows_fit = len(widths) == 1 and 0 not in widths
    return "matrix" if rows_fit and all(map(_is_number, cells(value))) else "other"


def _is_number(value: Value) -> bool:
    return isinstance(value, Symbolic) or _KINDS.get(type(value)) == "number"


def with_members(value: Value, change: Callable[[Value], Value]) -> Value:
    if isinstance(value, tuple):
        return tuple(with_members(member, change) for member in items(value))
    return change(value)


def _has_parts(value: Value) -> bool:
    return is_complex(value) and not symbols_of(value)


def cells(value: Value) -> Sequence[Value]:
    """The entries, row by row. In a complex answer each counts as two: its parts."""
    found = members(value)
    if not _has_parts(value):
        return found
    return [part for z in found for part in (z.shown if isinstance(z, Complex) else (z, 0))]


def members(value: Value) -> Sequence[Value]:
    if not isinstance(value, tuple):
        return (value,)
    return [cell for row in value for cell in items(row)] if is_matrix(value) else value


def shape(value: Value) -> tuple[int, ...]:
    """Of its `cells`."""
    if _has_parts(value):
        *rows, width = shape(with_members(value, lambda _: 0)) or (1,)
        return (*rows, 2 * width) if rows or not isinstance(value, tuple) else (width, 2)
    if not isinstance(value, tuple):
        return ()
    return (len(value), len(value[0])) if is_matrix(value) else (len(value),)


def entries(value: Value) -> tuple[Fraction, ...]:
    """Row by row, and an irrational number to 30 significant digits."""
    if isinstance(value, RATIONAL):
        return (Fraction(*ratio(value)),)
    start_work()
    return tuple(map(_entry, cells(value)))


def _entry(value: Value) -> Fraction:
    x = reals.concrete(value, "an answer")
    if isinstance(x, Symbolic):
        near = reals.approximate(x)
        x = rounded(near, DIGITS - 1 - leading_place(near))
    return Fraction(*ratio(x))


def as_float(value: Value) -> float | None:
    """A rational of ordinary size, roughly. None for anything else."""
    if isinstance(value, RATIONAL) and type(value) is not bool:
        with suppress(OverflowError):
            if 1e-18 < abs(rough := float(value)) < 1e18 or not value:
                return rough
    return None


def nearest_float(value: Value) -> float | None:
    """A number of ordinary size, quickly. None where only `entries` can tell."""
    if isinstance(value, Symbolic):
        ball = enclose(value, reals.FIRST_BITS)
        return (
            rough
            if ball.rel_accuracy_bits() > 128 and 1e-99 < abs(rough := float(ball)) < 1e99
            else None
        )
    return as_float(value)


def rounding(value: Value) -> str:
    """The tolerance that an answer's own rounding implies, such as `2 dp`; empty if it has none."""
    first, *others = dict.fromkeys(map(_rounding, cells(value)))
    if others:
        raise Fault(
            "the entries of this answer are rounded in different ways",
            "Round them alike, ask for them in `parts`, or give a `tolerance`.",
        )
    return first


def _rounding(entry: Value) -> str:
    if not isinstance(entry, Formatted) or entry.digits is None:
        return ""
    if entry.format in ("sig", "sci"):
        return f"{entry.digits} sf"
    return f"{entry.digits + 2 * (entry.format == 'percent')} dp"


def is_percent(value: Value) -> bool:
    first = cells(value)[0]
    return isinstance(first, Formatted) and first.format == "percent"


def is_rational(value: Value) -> tuple[bool, ...]:
    if isinstance(value, RATIONAL):
        return (True,)
    start_work()
    return tuple(isinstance(reals.simplest(number(cell)), RATIONAL) for cell in cells(value))


def with_entries(value: Value, entries: Sequence[Fraction | None]) -> Value:
    """The same shape, with each entry that is not None replaced."""
    if _has_parts(value):
        pairs = zip(cells(value), entries, strict=True)
        return reshaped([old if new is None else rational(new) for old, new in pairs], value)
    if not isinstance(value, tuple):
        return value if entries[0] is None else rational(entries[0])
    width = len(value[0]) if is_matrix(value) else 1
    return type(value)(
        with_entries(member, entries[place * width : (place + 1) * width])
        for place, member in enumerate(value)
    )


def reshaped(entries: Sequence[Value], like: Value) -> Value:
    """Entries, row by row, in the shape of another answer."""
    if _has_parts(like):
        entries = list(map(complex_number, entries[::2], entries[1::2]))
    if not is_matrix(like):
        return tuple(entries) if isinstance(like, tuple) else entries[0]
    width = len(like[0])
    return tuple(tuple(entries[i : i + width]) for i in range(0, len(entries), width))


def symbol_names(value: Value) -> set[str]:
    start_work()
    return {x.name for x in symbols_of(value)}


def is_zero(value: Value) -> bool:
    return all(same(cell, 0) for cell in cells(value))


def same(a: Value, b: Value) -> bool:
    """The language's `==`. Formulas are compared at sample values of their symbols."""
    if isinstance(a, RATIONAL) and isinstance(b, RATIONAL):
        return a == b and (type(a) is bool) == (type(b) is bool)
    start_work()
    if logic.is_condition(a) != logic.is_condition(b):
        return False
    verdict = logic.equal(a, b)
    return verdict if isinstance(verdict, bool) else holds_at_samples(verdict)


def substitute(value: Value, numbers: Values) -> Value:
    """A formula with numbers for some of its symbols, by name."""
    start_work()
    given = {x: as_value_of(x, numbers[x.name]) for x in symbols_of(value) if x.name in numbers}
    return replaced_in(value, given)


def describe(value: Value) -> str:
    start_work()
    text = plain(value)
    return text if len(text) <= _LONGEST_DESCRIPTION else text[:_LONGEST_DESCRIPTION] + "…"


def to_json(value: Value) -> Json:
    """Every rational is an exact string, and an irrational number a long decimal."""
    if isinstance(value, Q) and value.height_bits() < SMALL_BITS:
        return f"{int(value.p)}/{int(value.q)}".removesuffix("/1")
    if not isinstance(value, int):
        start_work()
    return _json(value)


def _json(value: Value) -> Json:
    if type(value) is int:
        return whole_digits(value)
    if isinstance(value, tuple):
        return list(map(_json, items(value)))
    if isinstance(value, str):
        spend(len(value))
    if isinstance(value, (bool, str)):
        return value
    if isinstance(value, RATIONAL):
        top, bottom = ratio(value)
        return whole_digits(top) if bottom == 1 else f"{whole_digits(top)}/{whole_digits(bottom)}"
    x = reals.simplest(bare(value))
    if isinstance(x, RATIONAL):
        return _json(x)
    if isinstance(x, Symbolic) and not x.symbols and not isinstance(x, Complex):
        return numeral_words(approximation(x, DIGITS, half=1), cut_mark="")
    return plain(x, DIGITS).replace("…", "") if isinstance(x, Complex) else plain(x, DIGITS)
