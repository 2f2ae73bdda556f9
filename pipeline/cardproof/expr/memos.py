"""Slow results that are remembered while one card is worked on.

A remembered result costs no steps. Left for the next card, it would let that one do more within
its limits, and its verdict would depend on which cards were in the cache.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., object])
_clears: list[Callable[[], None]] = []


def remembered(function: _Function) -> _Function:
    memo = lru_cache(maxsize=1024)(function)
    _clears.append(memo.cache_clear)
    return cast(_Function, memo)


def forget_results() -> None:
    for clear in _clears:
        clear()
