"""Functions that choose how a value is printed."""

from cardproof.diagnostics import Fault
from cardproof.expr import logic, reals
from cardproof.expr.arithmetic import add, divide, multiply, power
from cardproof.expr.functions.elementary import absolute, floor, sign
from cardproof.expr.limits import spend
from cardproof.expr.printing.digits import leading_place, rounded
from cardproof.expr.printing.plain import words
from cardproof.expr.table import builtin
from cardproof.expr.values import HALF, RATIONAL, Display, Formed, Value, is_formula, items, number

MAX_PLACES = 100


def _places(value: Value, least: int) -> int:
    places = reals.whole(value, "the number of digits")
    if not least <= places <= MAX_PLACES:
        raise Fault(f"the number of digits must be from {least} to {MAX_PLACES}")
    return places


def _round(x: Value, places: int) -> Value:
    if type(x) in RATIONAL:
        return rounded(x, places)
    scale = power(10, places)
    return divide(multiply(sign(x), floor(add(multiply(absolute(x), scale), HALF))), scale)


def _significant(x: Value, digits: int) -> Value:
    x = reals.concrete(x, "rounding")
    return _round(x, digits - 1 - leading_place(reals.approximate(x))) if x != 0 else 0


@builtin("round", each=True)
def round_to(x: Value, places: Value = 0) -> Value:
    count = _places(places, -MAX_PLACES)
    result = x if type(x) is float else _round(x, count)
    return Formed(result, "round", count) if count > 0 and type(result) in RATIONAL else result


@builtin("sig", each=True)
def sig(x: Value, digits: Value) -> Value:
    count = _places(digits, 1)
    return Formed(_significant(x, count), "sig", count)


@builtin("sci", each=True)
def sci(x: Value, digits: Value = 3) -> Value:
    count = _places(digits, 1)
    return Formed(_significant(x, count), "sci", count)


@builtin("percent", each=True)
def percent(x: Value, places: Value = None) -> Value:
    x = reals.concrete(x, "`percent`")
    if places is None:
        return Formed(x, "percent")
    count = _places(places, 0)
    return Formed(_round(x, count + 2), "percent", count)


@builtin("fraction", each=True)
def fraction(x: Value) -> Value:
    return x if is_formula(x) or type(x) is float else Formed(reals.settle(x), "fraction")


@builtin("equals")
def equals(x: Value, digits: Value = 3) -> Display:
    """The end of a line of working: `= 0.1`, or `≈ 0.296` where digits have to go."""
    near = sig(number(x), digits)
    is_exact = logic.equal(x, near) is True
    return Display("result", ("=", number(x)) if is_exact else ("≈", near))


@builtin("label", "str")
def label(text: Value) -> str:
    return words(text)


@builtin("join")
def join(values: Value, sep: Value = ", ") -> str:
    pieces, separator = [words(value) for value in items(values)], words(sep)
    spend(sum(map(len, pieces)) + len(separator) * len(pieces))
    return separator.join(pieces)


@builtin("table")
def table(rows: Value, header: Value = ()) -> Display:
    body = tuple(items(row) for row in items(rows))
    widths = {len(row) for row in (*body, items(header)) if row}
    if len(widths) != 1 or not all(body):
        raise Fault(
            "the rows of a table, and its header, must have one length",
            'Write `table([[1, 2], [3, 4]], header=["x", "y"])`.',
        )
    return Display("table", (header, body))
