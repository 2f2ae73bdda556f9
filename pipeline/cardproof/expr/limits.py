"""How much one expression may ask for."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

from cardproof.diagnostics import Fault
from cardproof.expr.errors import OutOfTime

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


class _Budget(threading.local):
    """What the evaluation in this thread has left. Each evaluation starts it afresh.

    It counts steps, not seconds, so that a card passes or fails alike on every machine.
    """

    steps = MAX_STEPS
    deadline = inf


budget = _Budget()


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Within this, work that starts after so many seconds raises OutOfTime."""
    budget.deadline = monotonic() + seconds
    try:
        yield
    finally:
        budget.deadline = inf


def check_time() -> None:
    if monotonic() > budget.deadline:
        raise OutOfTime


def start_work() -> None:
    check_time()
    budget.steps = MAX_STEPS


def spend(steps: int) -> None:
    budget.steps = left = budget.steps - steps
    if left < 0:
        budget.steps = MAX_STEPS
        raise Fault(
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
        raise Fault(
            f"this list is longer than the limit of {MAX_ITEMS:,} items",
            "Use a shorter list or a closed form.",
        )
    spend(items)


def too_many_digits(offset: int | None = None) -> Fault:
    return Fault(
        f"this number is too large: the limit is {MAX_DIGITS:,} digits",
        "Use smaller numbers, or work with logarithms.",
        offset,
    )


def too_deep(offset: int | None = None) -> Fault:
    return Fault(
        f"this is nested too deeply: the limit is {MAX_NESTING} brackets"
        f" or {MAX_DEPTH} operations in a chain",
        "Use `sum` or `prod` for a long chain, or a closed form.",
        offset,
    )
