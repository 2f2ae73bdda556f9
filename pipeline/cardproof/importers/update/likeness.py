"""How much of a text is left after an edit."""

import re
from collections import Counter
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from cardproof.authoring.names import FILLERS

WordList = tuple[str, ...]

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0dff\u0e31-\u0e4e"
_WORD = re.compile(
    r"\]\([^()\s]+\)|\d+(?:[.,]\d+)*"  # The address of a picture or a link is one word.
    rf"|[{_UNSPACED}]|(?:[^\W\d_{_UNSPACED}]|[{_MARKS}])+"
    r"|[+=<>^/%#&|~×÷−±√≤≥≠]|(?<![^\W\d]{2})-(?=\w)|(?<=\w )-"
)
_MARKUP = re.compile(r"</?\w+/?>|&#?\w+;|(?<=```)\w+")
_MOST_TYPOS = 400
"""Pairs of words to compare. Two texts that differ in more are not a typo apart."""


class Likeness(NamedTuple):
    share: float
    """From 0 to 1, by the length of the words in common. Only the same text gets 1."""
    common: int
    """The length of the words that are in both."""
    gone: list[str]
    come: list[str]
    """The words that only one text has, but for fillers and mended typos."""
    has_typos: bool = False

    @property
    def is_swapped(self) -> bool:
        """Whether a word gave way to another, which changes a subject more than one more word."""
        return bool(self.gone and self.come)

    @property
    def has_other_figures(self) -> bool:
        """Whether a number, a sign or a picture gave way to another."""
        return all(any(not word[0].isalpha() for word in only) for only in (self.gone, self.come))


def words(text: str) -> WordList:
    return tuple(
        _WORD.findall(normalize("NFKC", _MARKUP.sub(" ", text)).casefold().replace(",", "."))
    )


def likeness(old: WordList, new: WordList) -> Likeness:
    before, after = Counter(old), Counter(new)
    common = sum(map(_weight, (before & after).elements()))
    if "".join(old) == "".join(new):
        return Likeness(1, common, [], [])
    if _unaccented(old) == _unaccented(new):
        return Likeness(0.9, common, [], [], has_typos=True)
    gone, come = (
        [word for word in only.elements() if word not in FILLERS]
        for only in (before - after, after - before)
    )
    mended = 0.0
    if len(gone) * len(come) <= _MOST_TYPOS:
        for word in list(gone):
            if fixed := next((other for other in come if _is_typo(word, other)), None):
                mended += 0.9 * (_weight(word) + _weight(fixed))
                gone.remove(word)
                come.remove(fixed)
    share = (2 * common + mended) / sum(map(_weight, old + new))
    return Likeness(min(share, 0.99), common, gone, come, mended > 0)


def _unaccented(text: WordList) -> str:
    return re.sub("[\u0300-\u036f]", "", normalize("NFD", "".join(text)))


def _weight(word: str) -> int:
    return 1 if word in FILLERS else min(max(len(word), 3), 12)


def _is_typo(old: str, new: str) -> bool:
    if not (old[0].isalpha() and new[0].isalpha()) or abs(len(old) - len(new)) > 1:
        return False
    if _letters(old) == _letters(new):
        return True
    # The count of shared letters bounds the ratio, which is slow to work out.
    may_be = 2 * sum(map(new.__contains__, old)) >= 0.75 * (len(old) + len(new))
    is_word = 4 <= min(len(old), len(new)) <= 50
    return is_word and may_be and SequenceMatcher(None, old, new).ratio() >= 0.75


@lru_cache(maxsize=10_000)
def _letters(word: str) -> list[str]:
    """Without their accents and their order."""
    return sorted(filter(str.isalpha, normalize("NFD", word)))
