"""The draws that a card has for its graded outputs. None is made before it is needed, or twice."""

from collections.abc import Callable, Container, Iterator
from hashlib import sha256
from itertools import count, takewhile
from math import ceil

from cardproof.variants.compiled import Values
from cardproof.variants.draws import Draw, DrawStream, Sampler, UnusableDraw
from cardproof.variants.pool import Drawn, VariantDrawer
from cardproof.variants.shares import Holder

RESERVED = 200
"""Practice can grow to so many variants, or to three quarters of a small card's, before it reaches
a number that a graded output had any choice about."""

Candidate = tuple[int, str, Draw]
"""A draw with its depth in an output's own stream, which is 0 in the reserve, and its digest."""


class _Stream:
    """Draws that can be read again. The first is at depth 1."""

    def __init__(self, sampler: Sampler, key: str) -> None:
        self._source = DrawStream(sampler, key, whole=False)
        self._rest = iter(self._source)
        self._read: list[Candidate] = []
        self._by_digest: dict[str, Candidate] = {}

    def __iter__(self) -> Iterator[Candidate]:
        return (self._read[depth - 1] for depth in takewhile(self.reaches, count(1)))

    def reaches(self, depth: int) -> bool:
        while len(self._read) < depth and (draw := next(self._rest, None)):
            self._source.used()
            digest = sha256(repr(draw[1]).encode()).hexdigest()[:10]
            self._read.append((len(self._read) + 1, digest, draw))
            self._by_digest.setdefault(digest, self._read[-1])
        return len(self._read) >= depth

    def find(self, digest: str, depth: int) -> Candidate | None:
        while digest not in self._by_digest and len(self._read) < depth:
            if not self.reaches(len(self._read) + 1):
                break
        found = self._by_digest.get(digest)
        return found if found and found[0] <= depth else None


class Supply:
    """`key` is that of the card's practice draws, the first of which are the reserve."""

    def __init__(
        self, drawer: VariantDrawer, key: str, is_example: Callable[[Values], bool]
    ) -> None:
        self.drawer, self._key, self._is_example = drawer, key, is_example
        self._practice = _Stream(drawer.sampler, key)
        self._streams: dict[Holder, _Stream] = {}
        self._variants: dict[str, Drawn | None] = {}

    def unreserved(self, holder: Holder) -> Iterator[Candidate]:
        return (each for each in self._stream(holder) if not self._reserved(each[1]))

    def reserve(self) -> Iterator[Candidate]:
        """Starting with those that practice would reach last."""
        found = takewhile(bool, (self._reserved(digest) for _, digest, _ in self._practice))
        yield from filter(None, reversed([*found]))

    def find(self, holder: Holder, digest: str, depth: int) -> Candidate | None:
        return self._stream(holder).find(digest, depth) or self._reserved(digest)

    def variant(self, digest: str, draw: Draw, avoid: Container[str]) -> Drawn | None:
        """None if it is unusable, is one of the `examples`, or has a front to avoid."""
        if digest not in self._variants:
            try:
                if self._is_example(draw[0]) or not (new := self.drawer.variant(draw, avoid)):
                    return None
                self._variants[digest] = new
            except UnusableDraw:
                self._variants[digest] = None
        drawn = self._variants[digest]
        return drawn if drawn and drawn.data and drawn.data.front not in avoid else None

    def _stream(self, holder: Holder) -> _Stream:
        if holder not in self._streams:
            key = " ".join([self._key, *map(str, holder)])
            self._streams[holder] = _Stream(self.drawer.sampler, key)
        return self._streams[holder]

    def _reserved(self, digest: str) -> Candidate | None:
        found = self._practice.find(digest, RESERVED)
        if found and self._practice.reaches(ceil(found[0] * 4 / 3)):
            return 0, digest, found[2]
        return None
