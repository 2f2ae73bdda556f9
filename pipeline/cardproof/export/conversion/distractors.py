"""Distractors for a card that has none: the answers of the cards around it in its topic."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from cardproof.export.conversion.similarity import Glossary, Meaning
from cardproof.question import Question, Status
from cardproof.text import Text
from cardproof.text.plain import to_typed

_WANTED = 3
_FEWEST = 2
_REACH = 25


class Candidate(NamedTuple):
    text: Text
    keys: frozenset[Hashable]
    """Two candidates that share a key may both be right, so they are never offered together."""
    meaning: Meaning | None = None
    words: frozenset[str] = frozenset()
    """With the letters of its formulas."""


def meaning_key(text: Text) -> Hashable:
    """What a text says, whatever its emphasis, readings, spacing and capitals."""
    plain = "".join(to_typed(text).split())
    return plain if text.has_maths else plain.casefold(), *(file.name for file in text.media)


class DistractorPool:
    """Candidates by group, each in the order of the cards. Near cards are the most alike."""

    def __init__(self) -> None:
        self._groups: dict[Hashable, list[Candidate]] = defaultdict(list)
        self._glossaries: dict[Hashable, Glossary] = defaultdict(Glossary)
        self._places: dict[Hashable, int] = {}

    def add(
        self, question: Question, group: Hashable, offered: Sequence[Candidate], gap: int = 0
    ) -> None:
        self._places[group, question.id, gap] = len(self._groups[group])
        # Drawn values differ between outputs, so `show` would list other options than an LMS.
        if question.status is Status.PROSE and not question.variants[0].values:
            self._groups[group] += offered
            for candidate in offered:
                if candidate.meaning:
                    self._glossaries[group].add(candidate.meaning)

    def distractors(
        self,
        question: Question,
        group: Hashable,
        right: Candidate,
        gap: int = 0,
        shown: frozenset[str] = frozenset(),
    ) -> list[Text]:
        """None at all where there are too few to make a fair choice.

        An option with words or letters that the card has not `shown` is easy to rule out.
        """
        taken, found, glossary = set(right.keys), [], self._glossaries[group]
        place = self._places.get((group, question.id, gap), 0)
        near: Iterable[Candidate] = _around(self._groups[group], place)
        if shown:
            near = sorted(near, key=lambda each: len(each.words - shown) / (len(each.words) or 1))
        for other in near:
            if not taken.isdisjoint(other.keys):
                continue
            if right.meaning and other.meaning and glossary.may_agree(right.meaning, other.meaning):
                continue
            taken |= other.keys
            found.append(other.text)
            if len(found) == _WANTED:
                break
        return found if len(found) >= _FEWEST else []


def _around(candidates: list[Candidate], place: int) -> Iterator[Candidate]:
    total = len(candidates)
    for distance in range(min(_REACH, total // 2) + 1 if total else 0):
        yield candidates[(place + distance) % total]
        yield candidates[(place - distance) % total]
