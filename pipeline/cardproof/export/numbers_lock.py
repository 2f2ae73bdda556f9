"""`numbers.lock`: which numbers each graded output has been given.

With it an exam keeps its numbers when other recipes come and go, and avoids those of a quiz that
was handed out months ago. A line is `bank id recipe kind seed depth digest…`, and one that cannot
be read is dropped.
"""

import re
from collections.abc import Mapping

from cardproof.export.lock_files import word
from cardproof.variants.shares import Holder, Share, Shares

NAME = "numbers.lock"
_LINE = re.compile(
    r"(\S+ \S+) (\S+) (exam|quiz) (-?[0-9]{1,4000}) ([0-9]{1,7})((?: [0-9a-f]{10})+)"
)


def card_name(bank: str, card_id: str) -> str:
    return f"{word(bank)} {word(card_id)}"


def parse(lines: list[str]) -> dict[str, Shares]:
    """The shares of each card, by its name."""
    cards: dict[str, Shares] = {}
    for match in filter(None, map(_LINE.fullmatch, lines)):
        card, recipe, kind, seed, depth, digests = match.groups()
        share = Share(int(depth), tuple(digests.split()))
        cards.setdefault(card, {}).setdefault(Holder(recipe, kind, int(seed)), share)
    return cards


def lines_of(cards: Mapping[str, Shares]) -> list[str]:
    return sorted(
        " ".join([card, *map(str, holder), str(share.depth), *share.digests])
        for card, shares in cards.items()
        for holder, share in shares.items()
    )
