"""A sequence whose later items are made only if they are needed.

Most of a build's work is on later variants, and after an edit most of what is made from those is
in the cache, under their digest.
"""

import pickle
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from hashlib import sha256
from typing import Any, TypeVar

_Item = TypeVar("_Item")


class Deferred(Sequence[_Item]):
    """`make` gives every item. Two of the same length and digest have the same items."""

    def __init__(
        self, first: _Item, length: int, digest: bytes, make: Callable[[], Sequence[_Item]]
    ) -> None:
        self._first, self._length, self._make = first, length, make
        self.digest = sha256(b"%d %b" % (length, digest)).digest()

    @cached_property
    def _items(self) -> tuple[_Item, ...]:
        return tuple(self._make())[: self._length]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[_Item]:
        return iter(self._items)

    def __getitem__(self, index: Any) -> Any:
        wanted = range(self._length)[index]
        if isinstance(wanted, range) and len(wanted) > 1 and wanted == range(len(wanted)):
            whole = len(wanted) == self._length
            return self if whole else Deferred(self._first, len(wanted), self.digest, self._all)
        if wanted == range(1):
            return (self._first,)
        return self._first if wanted == 0 else self._items[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._items == tuple(other)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_items"}

    def _all(self) -> tuple[_Item, ...]:
        return self._items


def packed(items: Sequence[_Item]) -> Sequence[_Item]:
    """The same items, for a pickle that costs next to nothing to load."""
    if len(items) < 2:
        return items
    data = pickle.dumps(items)
    deferred = Deferred(items[0], len(items), data, partial(pickle.loads, data))
    deferred._items = tuple(items)
    return deferred
