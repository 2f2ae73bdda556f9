"""A number as it is written, in any country: its value and its last place."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

MAX_DIGITS = 100

_PARTS = re.compile(r"([0-9.,]+)(?:[eE]([-+]?[0-9]{1,3}))?(\.\.\.|…|\\[lc]?dots)?")
_SPACING = re.compile(r"\\[,! ]|[\s'’{}]")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:([.,])[0-9]{2})*(?:[.,][0-9]{3})+")


class WrittenNumber(NamedTuple):
    value: Fraction
    place: Fraction
    """What a one in its last digit is worth."""
    digits: str
    """As typed, with a decimal point and no grouping."""
    is_cut: bool = False
    """Whether dots follow it."""

    @property
    def is_whole(self) -> bool:
        return self.digits.isdigit() and self.place == 1

    @property
    def looks_rounded(self) -> bool:
        """As 0.693 and 206333.33 do, and 1.96 and 0.005 do not."""
        decimals, significant = self.digits.partition(".")[2], self.digits.lstrip("0.")
        is_long = len(decimals) > 2 or (bool(decimals) and len(significant) > 7)
        return self.is_cut or (is_long and len(significant) > 2)

    def scaled(self, factor: Fraction) -> "WrittenNumber":
        return self._replace(value=self.value * factor, place=self.place * abs(factor))


def numeral(typed: str, otherwise: Callable[[str], bool]) -> WrittenNumber | None:
    """`otherwise` says whether to take the less usual of two readings, as of `1,250`."""
    if len(typed) == 1 and not typed.isascii():
        top, bottom = unicodedata.normalize("NFKC", typed).split("⁄")
        return WrittenNumber(Fraction(int(top), int(bottom)), Fraction(0), typed)
    parts = _PARTS.fullmatch(_SPACING.sub("", typed).replace("−", "-"))
    if not parts or len(typed) > MAX_DIGITS:
        return None
    digits = _with_point(parts[1], otherwise)
    if digits is None or re.match("0[0-9]", digits):
        return None
    return _number(digits, int(parts[2] or 0), bool(parts[3]))


@lru_cache(maxsize=2048)
def _number(digits: str, exponent: int, is_cut: bool) -> WrittenNumber:
    scale = Fraction(10) ** exponent
    place = Fraction(1, 10 ** len(digits.partition(".")[2]))
    return WrittenNumber(Fraction(digits) * scale, place * scale, digits, is_cut)


def _with_point(digits: str, otherwise: Callable[[str], bool]) -> str | None:
    marks = re.findall("[.,]", digits)
    if not marks:
        return digits
    last = marks[-1]
    may_be_whole = len(set(marks)) == 1 and _GROUPED.fullmatch(digits)
    if may_be_whole and (len(marks) > 1 or (last == ",") != otherwise("decimal comma")):
        return digits.replace(last, "")
    whole, _, decimals = digits.rpartition(last)
    if last in whole or (len(marks) > 1 and not _GROUPED.fullmatch(whole)):
        return None
    return re.sub("[.,]", "", whole) + "." + decimals
