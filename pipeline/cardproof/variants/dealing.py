"""Deal a card's numbers to the graded outputs, so that no two get the same.

Each output draws from a stream of its own, keeps what it held before, and passes over what
students practise on and what another output holds.
"""

import re
from collections import deque
from collections.abc import Container, Iterable, Iterator
from itertools import chain, islice

from cardproof.variants.draws import MAX_MISSES
from cardproof.variants.pool import Drawn
from cardproof.variants.shares import Demand, GradedVariants, Holder, Share, Shares, tidied
from cardproof.variants.supply import Candidate, Supply

_LOOK_AHEAD = 500
_NUMBER = re.compile(r"-?\d[\d./]*")


def deal(supply: Supply, demand: Demand) -> tuple[list[Drawn], GradedVariants]:
    """Dealing again with the shares that this returns gives the same variants and shares.

    A round can free numbers that an output went without, and the next build would hand those out.
    So while any output is short, rounds go on until they bring nothing new.
    """
    earlier = [tidied(demand.shares)]
    while True:
        dealer = _Dealer(supply, demand._replace(shares=earlier[-1]))
        variants, graded = dealer.deal()
        if not dealer.ran_short or graded.shares in earlier:
            return variants, graded
        earlier.append(graded.shares)


def _numbers(values: Iterable[object]) -> str:
    """What is left of a draw without its words and its order, which students see through."""
    return " ".join(sorted(_NUMBER.findall(" ".join(map(str, values)))))


def _unmet_first(candidates: Iterable[Candidate], met: Container[str]) -> Iterator[Candidate]:
    """Put off those whose numbers have been met, as with another name in the story."""
    waiting = deque[Candidate]()
    for candidate in candidates:
        if _numbers(candidate[2][1]) not in met:
            yield candidate
            continue
        waiting.append(candidate)
        if len(waiting) > _LOOK_AHEAD:
            yield waiting.popleft()
    yield from waiting


class _Hand:
    """One output's variants, with a gap wherever it still needs one."""

    def __init__(self, supply: Supply, holder: Holder, held: Share, met: Container[str]) -> None:
        self.holder, self.held, self.depth = holder, held, held.depth
        self.candidates = chain(
            _unmet_first(supply.unreserved(holder), met), _unmet_first(supply.reserve(), met)
        )
        self.passed: dict[str, Candidate] = {}
        self.slots: list[tuple[str, Drawn] | None] = []

    @property
    def filled(self) -> dict[str, Drawn]:
        return dict(filter(None, self.slots))


class _Dealer:
    """One round. What it deals depends on the demand alone."""

    def __init__(self, supply: Supply, demand: Demand) -> None:
        self._supply, self._demand, self._sizes = supply, demand, demand.sizes
        self._shares: Shares = dict(demand.shares)
        self._fronts = set(demand.practice)
        self._holders: dict[str, list[Holder]] = {}
        for holder, share in demand.shares.items():
            for digest in share.digests:
                self._holders.setdefault(digest, []).append(holder)
        self._met: set[str] = set()
        self._hands = {
            holder: _Hand(supply, holder, self._shares.get(holder, Share()), self._met)
            for holder in sorted(demand.sizes, key=lambda holder: (holder.kind != "exam", holder))
        }
        self.ran_short = False

    def deal(self) -> tuple[list[Drawn], GradedVariants]:
        for hand in self._hands.values():
            self._keep(hand)
        # Every output gets one before any gets a second. Then exams come before quizzes.
        gaps = [
            (index > 0, holder.kind != "exam", index, holder)
            for holder, hand in self._hands.items()
            for index, slot in enumerate(hand.slots)
            if slot is None
        ]
        if gaps:
            self._met.update(self._handed_out())
        for *_, index, holder in sorted(gaps):
            self._hands[holder].slots[index] = self._fresh(self._hands[holder])
        for holder, hand in self._hands.items():
            self.ran_short |= None in hand.slots
            unused = hand.held.digests[self._sizes[holder] :]
            self._shares[holder] = Share(hand.depth, tuple(dict.fromkeys([*hand.filled, *unused])))
        for hand in self._hands.values():
            if not hand.filled:
                self._make_do(hand)
        hands = {holder: hand.filled.values() for holder, hand in self._hands.items()}
        dealt = {holder: tuple(v.data for v in hand if v.data) for holder, hand in hands.items()}
        return [*chain(*hands.values())], GradedVariants(dealt, tidied(self._shares))

    def _handed_out(self) -> Iterator[str]:
        """The numbers of practice and of earlier builds."""
        for values in self._demand.practice.values():
            yield _numbers(map(values.get, self._supply.drawer.compiled.drawn))
        for holder, (depth, digests) in self._demand.shares.items():
            held = (self._supply.find(holder, digest, depth) for digest in digests)
            yield from (_numbers(identity) for *_, (_, identity) in filter(None, held))

    def _is_only_of(self, holder: Holder, digest: str) -> bool:
        """Two recipes hold one number only after two copies of the lock were merged."""
        return all(map(holder.is_same_test, self._holders[digest]))

    def _fronts_besides(self, holder: Holder) -> set[str]:
        """Of practice, and of all outputs but this one under any seed."""
        hands = (hand for other, hand in self._hands.items() if not holder.is_same_test(other))
        variants = (variant for hand in hands for variant in hand.filled.values())
        return {*self._demand.practice, *(v.data.front for v in variants if v.data)}

    def _take(self, hand: _Hand, digest: str, avoid: set[str]) -> tuple[str, Drawn] | None:
        found = hand.passed.get(digest) or self._supply.find(hand.holder, digest, hand.held.depth)
        if not found:
            return None
        depth, _, draw = found
        if not (drawn := self._supply.variant(digest, draw, avoid)) or not drawn.data:
            return None
        avoid.add(drawn.data.front)
        self._fronts.add(drawn.data.front)
        self._met.add(_numbers(draw[1]))
        hand.depth = max(hand.depth, depth)
        return digest, drawn

    def _keep(self, hand: _Hand) -> None:
        hand.slots = [None] * self._sizes[hand.holder]
        avoid = self._fronts_besides(hand.holder)
        for index, digest in enumerate(hand.held.digests[: len(hand.slots)]):
            if self._is_only_of(hand.holder, digest):
                hand.slots[index] = self._take(hand, digest, avoid)

    def _fresh(self, hand: _Hand) -> tuple[str, Drawn] | None:
        misses = 0
        for candidate in hand.candidates:
            hand.passed[digest := candidate[1]] = candidate
            if self._holders.get(digest, [hand.holder]) != [hand.holder]:
                continue
            if slot := self._take(hand, digest, self._fronts):
                self._holders[digest] = [hand.holder]
                return slot
            if (misses := misses + 1) > MAX_MISSES + len(self._demand.practice):
                hand.candidates = chain()
                break
        return None

    def _make_do(self, hand: _Hand) -> None:
        """Find second-hand numbers for an output that got none."""
        holder = hand.holder

        def take(giver: Holder, digests: tuple[str, ...], allowed: Iterable[str] = ()) -> bool:
            avoid = self._fronts_besides(giver).difference(allowed)
            found = (self._take(hand, d, avoid) for d in digests if self._is_only_of(giver, d))
            hand.slots = list(islice(filter(None, found), self._sizes[holder]))
            self._shares[holder] = Share(hand.depth, tuple(hand.filled))
            return bool(hand.slots)

        for other, (_, held) in sorted(
            self._shares.items(), key=lambda pair: -len(pair[1].digests)
        ):
            if holder.is_same_test(other):
                if take(other, held):
                    return
            # A quiz can spare half of its numbers. An exam may have been printed, and spares none.
            elif other.kind == "quiz" and take(other, held[: (len(held) - 1) // 2 : -1]):
                self._give_up(other, hand.filled)
                return
        # Practice has grown over all that it held, and other practice numbers would be no better.
        take(holder, hand.held.digests, self._demand.practice)

    def _give_up(self, giver: Holder, digests: Container[str]) -> None:
        """Under each of its seeds."""
        for holder, (depth, held) in self._shares.items():
            if holder.is_same_test(giver):
                self._shares[holder] = Share(depth, tuple(d for d in held if d not in digests))
                if hand := self._hands.get(holder):
                    hand.slots = [slot for slot in hand.slots if slot and slot[0] not in digests]
