"""How much one expression may ask for, and the two ways in which evaluating it can fail."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

from cardproof.diagnostics import Fault

MAX_SOURCE = 20_000
MAX_NESTING = 50
MAX_DEPTH = 200
MAX_ITEMS = 100_000
MAX_DIGITS = 60_000
MAX_BITS = MAX_DIGITS * 10 // 3
MAX_FORMULA = 20_000
MAX_STEPS = 3_000_000

SMALL_BITS = 1024
"""Arithmetic on numbers shorter than this is too cheap to count."""


class Undefined(Fault):
    """These values have no result: a division by zero, `ln(0)`, a tie in `argmax`."""

    def __init__(
        self,
        message: str,
        remedy: str = "Exclude these values with `require`.",
        offset: int | None = None,
        detail: str = "",
    ) -> None:
        super().__init__(message, remedy, offset, detail)


class OverLimit(Fault):
    """The result may exist, but is more than a card may ask for."""


class OutOfTime(BaseException):
    """Not an `Exception`, so that nothing takes it for a failure to find a proof."""


class _Work:
    __slots__ = ("deadline", "left")

    def __init__(self) -> None:
        self.left = MAX_STEPS
        self.deadline = inf


work = _Work()
"""Steps, not seconds, so that a card passes or fails alike on every machine."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Within this, work that starts after so many seconds raises OutOfTime."""
    work.deadline = monotonic() + seconds
    try:
        yield
    finally:
        work.deadline = inf


def watch() -> None:
    if monotonic() > work.deadline:
        raise OutOfTime


def start_work() -> None:
    watch()
    work.left = MAX_STEPS


def spend(steps: int) -> None:
    work.left -= steps
    if work.left < 0:
        work.left = MAX_STEPS
        raise OverLimit(
            f"this is more work than the limit of {MAX_STEPS:,} steps",
            "Use shorter lists, smaller numbers or a closed form.",
        )


def spend_on_number(bits: float) -> None:
    """Account for one operation on a long number, whose cost grows as its length squared."""
    if bits > MAX_BITS:
        raise too_many_digits()
    spend(int(bits * bits) >> 20)


def spend_on_list(items: int) -> None:
    if items > MAX_ITEMS:
        raise OverLimit(
            f"this list is longer than the limit of {MAX_ITEMS:,} items",
            "Use a shorter list or a closed form.",
        )
    spend(items)


def too_many_digits() -> OverLimit:
    return OverLimit(
        f"this number is too large: the limit is {MAX_DIGITS:,} digits",
        "Use smaller numbers, or work with logarithms.",
    )


def too_deep(offset: int | None = None) -> OverLimit:
    return OverLimit(
        f"this is nested too deeply: the limit is {MAX_NESTING} brackets"
        f" or {MAX_DEPTH} operations in a chain",
        "Use `sum` or `prod` for a long chain, or a closed form.",
        offset,
    )
