"""A value as it is printed in a placeholder, or as the key on the back of a card."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import TypeGuard

from cardproof.expr import reals
from cardproof.expr.kinds import bare, is_matrix, items
from cardproof.expr.limits import start_work
from cardproof.expr.printing.digits import Numeral, approximation, numeral
from cardproof.expr.printing.latex import Fragment, Level, bracketed, complex_latex, numeral_latex
from cardproof.expr.printing.names import text_latex
from cardproof.expr.printing.neighbours import Surroundings, neighbours
from cardproof.expr.printing.notation import LatexPrinter
from cardproof.expr.printing.plain import numeral_words, words
from cardproof.expr.printing.tidy import has_closed_form, tidy
from cardproof.expr.printing.verbatim import as_data, in_code
from cardproof.expr.rationals import RATIONAL, Q, ratio, rational
from cardproof.expr.syntax import Call, Constant, Node, walk
from cardproof.expr.values import Complex, DataTable, Formatted, Real, Result, Symbolic, Value
from cardproof.printed import Maths, Numerals, Printed, Slot, Table, Truths

_LONGEST_KEY = 6
_MOST_KEY_DIGITS = 6
_KEY_CLOSED_FORM = 10
_LARGEST_IN_KEY = 30


def _is_number(value: Value) -> TypeGuard[Real | Formatted]:
    return type(value) in (int, Q, Formatted) or (type(value) is Symbolic and not value.symbols)


def show(value: Value, slot: Slot, *, exact: bool) -> Printed:
    """With `exact`, as in a question, a value that would have to be rounded is a fault."""
    start_work()
    if slot.form != "text":
        return in_code(value, slot) if slot.form == "code" else as_data(value)
    around = neighbours(slot.in_maths, slot.before, slot.after)
    value = reals.simplest(value)
    printer = LatexPrinter(exact)
    if isinstance(value, Result):
        return Maths(printer.value(value).latex)
    if _is_number(value):
        found, mark = numeral(value, exact), r"\ldots"
        if found.cut and around.approximate and not exact:
            found, mark = _roughly(value), ""
        elif found.cut:
            fragment = printer.value(value)
            if fragment.latex != numeral_latex(found).latex:
                return _placed(fragment, around)
        if found.is_plain and not slot.in_maths:
            text = numeral_words(found, mark and "…")
            return Numerals(text if around.signed or text[0] != "-" else f"({text})")
        return _placed(numeral_latex(found, mark), around)
    if not slot.in_maths and (text_form := _outside_maths(value, printer)) is not None:
        return text_form
    if isinstance(value, Numerals):
        return Maths(_as_text(value))
    if isinstance(value, tuple) and not is_matrix(value) and (around.enclosed or not slot.in_maths):
        return Maths(", ".join(printer.value(member).latex for member in value))
    return _placed(printer.value(value), around)


def _as_text(label: str) -> str:
    if not isinstance(label, Numerals):
        return text_latex(label)
    return Numerals.of(text_latex(label), map(_as_text, label.pieces))


def _roughly(value: Real | Formatted) -> Numeral:
    x = value.number if isinstance(value, Formatted) else value
    percent = isinstance(value, Formatted) and value.format == "percent"
    near = reals.approximate(x) * (100 if percent else 1)
    return approximation(near, 3 if percent else 4, half=1)._replace(percent=percent)


def _placed(fragment: Fragment, around: Surroundings) -> Maths:
    if around.among_indexes and fragment.latex.isdigit():
        return Maths(fragment.latex if len(fragment.latex) == 1 else rf"\;{fragment.latex}\;")
    clashes = around.clash and re.match(around.clash, fragment.latex)
    if fragment.level < around.level or (fragment.is_negative and not around.signed) or clashes:
        return Maths(bracketed(fragment.latex))
    return Maths(fragment.latex)


def _reads_as_words(value: Value) -> bool:
    if isinstance(value, tuple):
        return all(map(_reads_as_words, items(value)))
    if not _is_number(value):
        return isinstance(value, str | bool)
    found = numeral(value)
    return not found.cut and found.exponent is None


def _outside_maths(value: Value, printer: LatexPrinter) -> Printed | None:
    if isinstance(value, DataTable):

        def cell(entry: Value) -> str | Maths:
            printed = show(entry, Slot(""), exact=printer.exact)
            return Maths(printer.value(entry).latex) if isinstance(printed, Table) else printed

        header, *rows = (tuple(map(cell, row)) for row in (value.header, *value.rows))
        return Table(header, tuple(rows))
    if is_matrix(value) and not any(isinstance(x, str) for x in _leaves(value)):
        return None
    if all(isinstance(leaf, bool) for leaf in _leaves(value)):
        return Truths(words(value))
    return words(value) if _reads_as_words(value) else None


def _leaves(value: Value) -> Iterator[Value]:
    if isinstance(value, tuple):
        for member in items(value):
            yield from _leaves(member)
    elif isinstance(value, Complex):
        yield from value.shown
    else:
        yield value


def _typed(decimal: str) -> Fragment:
    digits, _, exponent = decimal.lower().partition("e")
    return numeral_latex(Numeral(digits, exponent=int(exponent) if exponent else None))


def _is_neat(node: Node) -> bool:
    """Whether a teacher would leave this in an answer: small numbers, and familiar functions."""
    if isinstance(node, Constant):
        x = bare(node.value)
        return isinstance(x, RATIONAL) and max(map(abs, ratio(x))) <= _LARGEST_IN_KEY
    return not isinstance(node, Call) or node.name in ("sqrt", "exp", "ln", "log")


def _exact_key(value: Real | Formatted) -> Fragment | None:
    """The exact form of one entry of a key, if it is short enough to be of use."""
    x = reals.simplest(value)
    if isinstance(x, Symbolic):
        tree = tidy(x) if has_closed_form(x, _KEY_CLOSED_FORM) else None
        return LatexPrinter(False).node(tree) if tree and all(map(_is_neat, walk(tree))) else None
    found = numeral(x)
    too_long = len(found.denominator) > _LONGEST_KEY
    if isinstance(x, Q) and not found.denominator:
        too_long = len(found.digits.replace(".", "").lstrip("-0")) > _MOST_KEY_DIGITS
    return None if found.cut or too_long else numeral_latex(found)


def show_key(value: Value, decimals: Sequence[str], is_measured: bool = False) -> Printed:
    """`decimals` has one number for each entry, as a student would type it.

    A measured value is shown as those alone, since nobody reads 12546/2219 volts.
    """
    start_work()
    entries = list(_leaves(value))
    leaves = list(filter(_is_number, entries))
    if not len(decimals) == len(leaves) == len(entries):
        return show(value, Slot(""), exact=False)
    exact = [_exact_key(leaf) for leaf in leaves]
    if len(leaves) > 1 and any(fragment and fragment.level == Level.FRACTION for fragment in exact):
        # Beside a fraction, a half reads better as one too.
        exact = [_exact_key(Formatted(x, "fraction") if isinstance(x, Q) else x) for x in leaves]
    if all(
        fragment and fragment.level == Level.ATOM and fragment.latex[-1].isdigit()
        for fragment in exact
    ):
        is_compound = isinstance(value, tuple | Complex)
        return Maths(_arranged(value, exact)) if is_compound else Numerals(_arranged(value, exact))
    typed = [_typed(decimal) for decimal in decimals]
    is_same = all(
        rational(Decimal(d)) == bare(leaf) for d, leaf in zip(decimals, leaves, strict=True)
    )
    rough = _arranged(value, typed)
    if is_measured or None in exact:
        return Maths(rough if is_same else f"\\approx {rough}")
    precise = _arranged(value, exact)
    if precise == rough or (is_same and r"\times" in precise):
        return Maths(precise)
    return Maths(precise + (" = " if is_same else r" \approx ") + rough)


def _arranged(value: Value, fragments: Sequence[Fragment | None]) -> str:
    """Printed entries in the shape of a value."""
    return LatexPrinter(False).value(_filled(value, filter(None, fragments))).latex


def _filled(value: Value, fragments: Iterator[Fragment]) -> Value:
    if isinstance(value, Complex):
        return complex_latex(next(fragments), next(fragments))
    if isinstance(value, tuple):
        return tuple([_filled(member, fragments) for member in value])
    return next(fragments)
