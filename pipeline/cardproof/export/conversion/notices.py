"""What was converted or left out, told by kind so that a large deck gives a short list."""

from collections.abc import Callable

from cardproof.diagnostics import CardNotice
from cardproof.question import Question

_NAMED = 6

Notify = Callable[[str], None]
"""Tells the author what became of the card in hand."""


class Notices:
    def __init__(self) -> None:
        self._cards: dict[str, dict[tuple[str, str], None]] = {}
        self._in_full: set[str] = set()

    def add(self, what: str, question: Question, *, name_all: bool = False) -> None:
        self._cards.setdefault(what, {})[question.topic.bank, question.id] = None
        if name_all:
            self._in_full.add(what)

    def update(self, other: "Notices") -> None:
        for what, cards in other._cards.items():
            self._cards.setdefault(what, {}).update(cards)
        self._in_full |= other._in_full

    def lines(self) -> tuple[str, ...]:
        return tuple(self._line(what) for what in self._cards)

    def _line(self, what: str) -> str:
        ids = [card for _, card in self._cards[what]]
        if what in self._in_full:
            return f"{what}: {', '.join(ids)}"
        more = f" and {len(ids) - _NAMED + 1} more" * (len(ids) > _NAMED)
        named = ", ".join(ids[: _NAMED - bool(more)])
        return CardNotice.of(f"{what}: {named}{more}", what, self._cards[what])
