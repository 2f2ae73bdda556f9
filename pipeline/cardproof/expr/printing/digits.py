"""The digits of a number, before they are set as words or as LaTeX."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from cardproof.expr import reals
from cardproof.expr.values import Formed, Q, Rational, Term, Value, lowest

_SHORT = 10**15
_LONGEST_FRACTION = 10**20
_LONGEST_EXACT = 10**300
_SCIENTIFIC_BELOW, _SCIENTIFIC_FROM = -6, 15


class Numeral(NamedTuple):
    """`digits`, over `denominator` if there is one, times a power of ten if there is one."""

    digits: str
    denominator: str = ""
    exponent: int | None = None
    percent: bool = False
    cut: bool = False
    """Whether digits are missing at the end."""

    @property
    def is_plain(self) -> bool:
        return not self.denominator and self.exponent is None


def whole_digits(n: int) -> str:
    """`str` refuses numbers of over 4,300 digits, which an exact binomial tail can have."""
    return str(n) if n.bit_length() < 2000 else str(Decimal(n))


def _shifted(x: Rational, places: int) -> tuple[int, int]:
    """The numerator and denominator of `abs(x) * 10^places`."""
    top, bottom = abs(x.numerator), x.denominator
    return (top * 10**places, bottom) if places >= 0 else (top, bottom * 10**-places)


def rounded(x: Rational, places: int, half: int = 1) -> Rational:
    """Halves go away from zero. With `half=0` the further digits are just dropped."""
    top, bottom = _shifted(x, places)
    units = (2 * top + half * bottom) // (2 * bottom) * (-1 if x < 0 else 1)
    return lowest(Q(units, 10**places)) if places >= 0 else units * int(10**-places)


def leading_place(x: Rational) -> int:
    """The power of ten of the first digit that is not zero."""
    if not x:
        return 0
    place = (x.numerator.bit_length() - x.denominator.bit_length() - 1) * 30103 // 100000 - 1
    while True:
        top, bottom = _shifted(x, -place - 1)
        if top < bottom:
            return place
        place += 1


def _decimal_places(x: Rational) -> int | None:
    """How many places it takes to write a number out, or None if they never end."""
    bottom = x.denominator
    twos = (bottom & -bottom).bit_length() - 1
    rest = bottom >> twos
    if rest > 1 and rest % 5:
        return None
    fives = round((rest.bit_length() - 0.5) / 2.321928094887362)
    return max(twos, fives) if 5**fives == rest else None


def _fixed(x: Rational, places: int) -> str:
    top, bottom = _shifted(x, places)
    digits = whole_digits(top // bottom).zfill(places + 1)
    text = f"{digits[:-places]}.{digits[-places:]}" if places else digits
    return "-" + text if x < 0 else text


def _significant(x: Rational, digits: int, scientific: bool = False) -> Numeral:
    place = leading_place(x)
    if scientific or not _SCIENTIFIC_BELOW <= place < _SCIENTIFIC_FROM:
        return Numeral(_fixed(x / Q(10) ** place, digits - 1), exponent=place)
    return Numeral(_fixed(x, max(0, digits - 1 - place)))


def approximation(x: Value, digits: int, half: int = 0) -> Numeral:
    near = reals.approximate(x, 64 + 4 * digits)
    place = leading_place(near)
    if place < _SCIENTIFIC_FROM:
        digits = max(digits, place + 2)
    return _significant(rounded(near, digits - 1 - place, half), digits)._replace(cut=True)


def _fraction(x: Rational) -> Numeral:
    bottom = x.denominator
    return Numeral(whole_digits(x.numerator), whole_digits(bottom) if bottom > 1 else "")


def _exactly(x: Rational, longest: int) -> Numeral | None:
    """A decimal where that is short, else a fraction, or None if neither is fit to read."""
    top, bottom = abs(x.numerator), x.denominator
    if bottom == 1 and top < _SHORT:
        if top >= 10**10 and not top % 10**8:
            return _significant(x, len(str(top).rstrip("0")), scientific=True)
        return Numeral(str(x.numerator))
    places = _decimal_places(x)
    if places is not None:
        units = top * 10**places // bottom
        if units < 10**6 and places <= -_SCIENTIFIC_BELOW:
            return Numeral(_fixed(x, places))
        written = whole_digits(units)
        digits = len(written.rstrip("0"))
        if digits <= 6:
            return _significant(x, digits)
        if units < longest and (bottom == 1 or units < top * bottom):
            return _significant(x, digits) if places else Numeral(_fixed(x, 0))
    return _fraction(x) if max(top, bottom) < longest else None


@lru_cache(maxsize=2048, typed=True)
def numeral(value: Value, exact: bool = False, digits: int = 6) -> Numeral:
    """A finite number with no symbols. With `exact`, long ones are written out if at all fit."""
    form, count = (value.form, value.digits) if type(value) is Formed else ("", None)
    x = value.number if form else reals.settle(value)
    if form == "percent":
        if type(x) is Term:
            near = 100 * reals.approximate(x, 64 + 4 * digits)
            return approximation(near, digits)._replace(percent=True)
        hundredths = Formed(100 * x, "round", count) if count is not None else 100 * x
        found = numeral(hundredths, exact, digits)
        if found.denominator and not exact:
            found = approximation(100 * x, digits)
        return found._replace(percent=True)
    if count is not None:
        return (
            Numeral(_fixed(x, count)) if form == "round" else _significant(x, count, form == "sci")
        )
    if type(x) is not Term:
        if form == "fraction" and max(abs(x.numerator), x.denominator) < _LONGEST_EXACT:
            return _fraction(x)
        if written := _exactly(x, _LONGEST_EXACT if exact else _LONGEST_FRACTION):
            return written
    return approximation(x, digits)
