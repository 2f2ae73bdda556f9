"""Fit a key into what a platform can compare: doubles, cut to some number of decimal places."""

from decimal import Context, Decimal
from typing import NamedTuple

from cardproof.export.lms.forms import Interval, Platform
from cardproof.question import Enter, Number

# Moodle widens every interval by one part in 10^14, and the others compare doubles.
_DIGITS = 13
_WORKING = Context(prec=34)
_WRITTEN = Context(prec=15)


class Scaled(NamedTuple):
    power: int
    """The student multiplies the answer by this power of ten."""
    key: tuple[Interval, ...]
    mistakes: list[tuple[Interval, ...]]


def scaled(enter: Enter, platform: Platform) -> Scaled | None:
    """The key as it is or, failing that, near 1 or above. None if it has too many digits."""
    key = tuple([_interval(number) for number in enter.entries])
    if not all(map(_fits_a_double, key)):
        return None
    mistakes = [tuple([_interval(number) for number in slip.entries]) for slip in enter.mistakes]
    fit = Scaled(0, key, mistakes)
    if _survives(fit, platform):
        return fit
    first = -max(max(abs(entry.value), entry.tolerance) for entry in key).adjusted()
    for power in range(first, first + _DIGITS):
        fit = Scaled(power, _shifted(key, power), [_shifted(slip, power) for slip in mistakes])
        if _survives(fit, platform):
            return fit
    return None


def written(number: Decimal) -> str:
    """At most 15 digits, with an exponent only where the number is very long without one."""
    number = _WRITTEN.normalize(number)
    return f"{number:f}" if -9 <= number.adjusted() < 15 else f"{number:e}"


def _interval(number: Number) -> Interval:
    return Interval(
        _WORKING.divide(*number.value.as_integer_ratio()),
        _WORKING.divide(*number.tolerance.as_integer_ratio()),
    )


def _shifted(entries: tuple[Interval, ...], power: int) -> tuple[Interval, ...]:
    return tuple(Interval(value.scaleb(power), margin.scaleb(power)) for value, margin in entries)


def _fits_a_double(entry: Interval) -> bool:
    value, tolerance = entry
    if tolerance:
        return not value or value.adjusted() - tolerance.adjusted() < _DIGITS
    return len(value.as_tuple().digits) <= _DIGITS and value.adjusted() < _DIGITS


def _survives(fit: Scaled, platform: Platform) -> bool:
    """Whether rounding a response keeps the key right and each mistake wrong."""
    step = Decimal(1).scaleb(-platform.decimals)
    for value, tolerance in fit.key:
        if value and value.adjusted() >= platform.magnitude:
            return False
        if tolerance < step and (tolerance or _decimals(value) > platform.decimals):
            return False
    return not any(
        0 < abs(wrong.value - right.value) - right.tolerance <= step / 2
        for slip in fit.mistakes
        for wrong, right in zip(slip, fit.key, strict=False)
    )


def _decimals(value: Decimal) -> int:
    return -int(value.normalize().as_tuple().exponent)
