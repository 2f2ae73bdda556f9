"""Distractors for a card that has none: the answers of the cards around it in its topic."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from cardproof.text import Text
from cardproof.text.plain import to_plain

_WANTED = 3
_FEWEST = 2
_REACH = 25


class Candidate(NamedTuple):
    text: Text
    marks: frozenset[Hashable]
    """Two candidates that share a mark may both be right, so they are never offered together."""


def wording(text: Text) -> Hashable:
    """What a text says, whatever its emphasis, spacing and capitals."""
    plain = "".join(to_plain(text).split())
    return plain if text.has_maths else plain.casefold(), *(file.name for file in text.media)


class Neighbours:
    """Candidates by shelf, each in the order of the cards. Near cards are the most alike."""

    def __init__(self, entries: Iterable[tuple[Hashable, Hashable, Candidate]]) -> None:
        self._shelves: dict[Hashable, list[Candidate]] = {}
        self._places: dict[Hashable, tuple[list[Candidate], int]] = {}
        for shelf_name, owner, candidate in entries:
            shelf = self._shelves.setdefault(shelf_name, [])
            self._places[owner] = shelf, len(shelf)
            shelf.append(candidate)

    def distractors(self, owner: Hashable, right: Candidate) -> list[Text]:
        """None at all where there are too few to make a fair choice."""
        taken, found = set(right.marks), []
        for candidate in self._around(owner):
            if taken.isdisjoint(candidate.marks):
                taken |= candidate.marks
                found.append(candidate.text)
                if len(found) == _WANTED:
                    break
        return found if len(found) >= _FEWEST else []

    def _around(self, owner: Hashable) -> Iterator[Candidate]:
        shelf, place = self._places.get(owner, ([], 0))
        for distance in range(1, min(_REACH, len(shelf) // 2) + 1):
            yield shelf[(place + distance) % len(shelf)]
            yield shelf[place - distance]
