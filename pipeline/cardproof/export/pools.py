"""Draw the variants that a build's outputs need, keeping graded numbers apart from all others."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from cardproof.diagnostics import News, Place
from cardproof.export import lock_files, numbers_lock
from cardproof.export.numbers_lock import card_name
from cardproof.export.targets import Target, targets_for
from cardproof.files import Guard
from cardproof.outputs import Request
from cardproof.question import Status
from cardproof.source.decks import project_recipes
from cardproof.variants.shares import Holder, Share, Shares, tidied
from cardproof.verify.verified import Pool, VerifiedCard
from cardproof.verify.verifier import VerifyOptions, deal_graded, draw_pools

Cards = dict[Path, dict[Place, VerifiedCard]]
"""By the path of their deck, since decks in two languages each have their own."""


class Pools:
    """The variants of one project's outputs. Only cards with expressions need any."""

    def __init__(self, cards: Cards, lock: Path, guard: Guard) -> None:
        self._cards = {
            deck: {place: card for place, card in own.items() if card.results}
            for deck, own in cards.items()
        }
        self._lock, self._guard = lock, guard
        self._lines: list[str] = []
        self._shares: dict[str, Shares] = {}
        self._dealt: dict[Place, Shares] = {}

    def practice(self, targets: Sequence[Target], options: VerifyOptions) -> None:
        wanted = [(card, t.pool) for t in targets if not t.pool.holder for card in self._used(t)]
        draw_pools(wanted, options)

    def graded(self, targets: Sequence[Target], options: VerifyOptions) -> None:
        """Raises Refused if the lock cannot be read."""
        sizes: dict[VerifiedCard, dict[Holder, int]] = {}
        for target in targets:
            if holder := target.pool.holder:
                for card in self._used(target):
                    wanted = sizes.setdefault(card, {})
                    wanted[holder] = max(wanted.get(holder, 0), target.pool.size)
        if not sizes:
            return
        self._lines = lock_files.read_lines(self._lock, self._guard)
        self._shares = numbers_lock.parse(self._lines)
        # Students practise on what every recipe makes, whether or not this build makes it again.
        decks = [*project_recipes(targets[0].deck.library), *(target.deck for target in targets)]
        others = {deck.path: deck for deck in decks}.values()
        listed = [t for deck in others for t in targets_for(deck, Request()) if not t.pool.holder]
        twins: dict[Place, list[VerifiedCard]] = {}
        for card in sizes:
            twins.setdefault(card.place, []).append(card)
        practice = [(c, t.pool) for t in listed for p in t.places for c in twins.get(p, ())]
        draw_pools(practice, options)
        self._dealt = {place: tidied(self._held(cards[0])) for place, cards in twins.items()}
        # One card in several languages is dealt in turn, so that no two get the same numbers.
        # A later turn can take from an earlier one, so the turns go on until they change nothing.
        earlier: dict[Place, list[Shares]] = {place: [] for place in twins}
        while twins:
            for place in twins:
                earlier[place].append(self._dealt[place])
            for turn in zip_longest(*twins.values()):
                cards = [card for card in turn if card and card.status is not Status.FAILED]
                deal_graded(
                    [(card, sizes[card], self._dealt[card.place]) for card in cards], options
                )
                self._dealt |= {card.place: card.graded.shares for card in cards if card.graded}
            twins = {p: c for p, c in twins.items() if c[1:] and self._dealt[p] not in earlier[p]}

    def notices(self, target: Target) -> list[str]:
        """Name the cards that ran short of numbers for a graded output, or that changed them."""
        if not (holder := target.pool.holder):
            return []
        groups: dict[str, list[str]] = {}
        for card in self._used(target):
            for what in self._remarks(card, holder, target.pool):
                groups.setdefault(what, []).append(card.id)
        # `type` keeps a `News`, which a build that is skipped must not repeat.
        return [type(what)(f"these cards {what}: {', '.join(ids)}") for what, ids in groups.items()]

    def updated_lock(self, written: Sequence[Target]) -> dict[Path, bytes]:
        """The lock to write beside these outputs. One that failed has handed out no numbers."""
        shares = dict(self._shares)
        holders = {target.pool.holder for target in written}
        for card in dict.fromkeys(c for t in written if t.pool.holder for c in self._used(t)):
            kept = holders | self._held(card).keys()
            shares[card_name(card.topic.bank, card.id)] = {
                holder: share for holder, share in self._dealt[card.place].items() if holder in kept
            }
        if shares == self._shares:
            return {}
        return lock_files.changed(self._lock, self._lines, numbers_lock.lines_of(shares))

    def _remarks(self, card: VerifiedCard, holder: Holder, pool: Pool) -> Iterator[str]:
        if not card.has_numbers:
            return
        variants = card.graded.dealt[holder] if card.graded else ()
        held = self._held(card)
        old = held.get(holder, Share()).digests
        new = self._dealt[card.place].get(holder, Share()).digests
        handed_out = {digest for share in held.values() for digest in share.digests}
        if not variants or variants[0].front in card.practised:
            yield "reuse practice numbers, having no others"
        elif handed_out.difference(old).intersection(new[: pool.size]):
            yield News("reuse numbers that an earlier build handed out, having no others")
        elif len(variants) < pool.size:
            yield f"have fewer than {pool.size} variants of their own"
        if new[: min(len(old), pool.size)] != old[: pool.size]:
            yield News("have other numbers than at the last build")

    def _used(self, target: Target) -> list[VerifiedCard]:
        if not (own := self._cards[target.deck.path]):
            return []
        cards = filter(None, map(own.get, target.places))
        return [card for card in cards if card.status is not Status.FAILED]

    def _held(self, card: VerifiedCard) -> Shares:
        return self._shares.get(card_name(card.topic.bank, card.id), {})
