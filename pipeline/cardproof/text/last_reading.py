"""The texts of one card file as they were last parsed, so that an edit parses only its own."""

import pickle
from collections.abc import Callable, Hashable
from functools import cached_property
from pathlib import Path

from cardproof import cache
from cardproof.text.maths.macros import Macros
from cardproof.text.nodes import Text


class LastReading:
    def __init__(self, file: Path, macros: Macros) -> None:
        self._file, self._macros = file, macros
        self._used: dict[Hashable, Text] = {}

    def text(self, given: Hashable, read: Callable[[], Text]) -> Text:
        """`given` is all that `read` depends on, apart from the macros and other files."""
        text = self._last.get(given) or read()
        if not text.may_hold_files:
            self._used[given] = text
        return text

    def save(self) -> None:
        if self._used and not self._used.keys() <= self._last.keys():
            cache.store(self._entry, pickle.dumps(self._used))

    @cached_property
    def _entry(self) -> Path:
        return cache.entry("texts", bytes(self._file.absolute()), repr(self._macros.bodies))

    @cached_property
    def _last(self) -> dict[Hashable, Text]:
        stored = cache.load(self._entry)
        return pickle.loads(stored) if stored else {}
