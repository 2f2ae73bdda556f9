"""A sync: read and verify as a build does, then add, edit, move and suspend."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardproof.diagnostics import Problem, Refused, error_at
from cardproof.export import anki_lock
from cardproof.export.anki.collection import Dispatch
from cardproof.export.anki.markup import FieldWriter
from cardproof.export.anki.notes import NoteRow, to_note
from cardproof.export.anki.package import stamped
from cardproof.export.anki_lock import listing
from cardproof.export.making import questions_for
from cardproof.export.run import Outcome, ProjectBuild
from cardproof.export.turns import exclusively
from cardproof.outputs import Request
from cardproof.processes import supervised
from cardproof.question import Topic
from cardproof.report import Report
from cardproof.source.decks import Deck, default_paths, read_decks
from cardproof.sync import note_types, suspension
from cardproof.sync.collection import Collection, Held, in_batches, with_ids
from cardproof.sync.connection import Connection
from cardproof.sync.homes import Homes, same
from cardproof.sync.matching import match
from cardproof.sync.notes import BankNotes, Delivery
from cardproof.verify.verifier import VerifyOptions, verify


class Synced(NamedTuple):
    report: Report
    changes: Counter[tuple[str, str]]
    """How many of a thing, such as `note`, had something done to it, such as `added`."""


class _Wanted(NamedTuple):
    note: NoteRow
    topic: Topic
    homes: Homes
    position: int


def sync(
    paths: Sequence[Path], connection: Connection, options: VerifyOptions, refresh: bool = False
) -> Synced:
    outcome, changes, decks = Outcome([], [], []), Counter[tuple[str, str]](), []
    try:
        connection.greet()
        decks = verify(_for_anki(paths), options)
        for library in dict.fromkeys(deck.source.library for deck in decks):
            own = [deck for deck in decks if deck.source.library is library]
            build = ProjectBuild(own, library, Request(("anki",)), outcome)
            with supervised(options.seconds), exclusively(build.locks / anki_lock.NAME):
                project = _ProjectSync(build, Collection(connection), options, changes)
                project.run(refresh, is_whole=Report(own, outcome.problems).ok)
    except Refused as refusal:
        outcome.problems.extend(refusal.problems)
    return Synced(Report(decks, *outcome), +changes)


def _for_anki(paths: Sequence[Path]) -> list[Deck]:
    """Of a folder of recipes, those that make an Anki deck, if any does."""
    decks = read_decks(paths or default_paths("decks", "cards"))
    named = {path.absolute() for path in paths}
    return [
        deck
        for deck in decks
        if not deck.outputs or "anki" in deck.outputs or deck.path.absolute() in named
    ] or decks


class _ProjectSync:
    def __init__(
        self,
        build: ProjectBuild,
        anki: Collection,
        options: VerifyOptions,
        changes: Counter[tuple[str, str]],
    ) -> None:
        self.build, self.anki, self.changes = build, anki, changes
        self.lock, self.writer = build.anki_lock(), FieldWriter()
        self.wanted: dict[str, _Wanted] = {}
        for target in build.drawn(options):
            homes = Homes(target.deck)
            questions, notices = questions_for(target, build.cards)
            build.outcome.notices.extend(notices)
            for position, question in enumerate(questions, 1):
                note = to_note(question, self.writer)
                self.wanted.setdefault(note.name, _Wanted(note, question.topic, homes, position))
        self.notes = [each.note for each in self.wanted.values()]
        self.banks = {each.topic.bank for each in self.wanted.values()}

    def run(self, refresh: bool, is_whole: bool) -> None:
        if not self.notes:
            return
        held, misfits = match(self.anki, self.notes, self.banks)
        if misfits:
            self.build.outcome.problems.append(_misfits(misfits))
        # Stamped as by a build, so that importing the same cards later changes nothing.
        stamps = self.lock.with_lost_cards(stamped(self.notes, self.lock))
        self.build.guard.save(self.lock.updated(stamps)[0])
        memory, decks = self.anki.memory(), self._decks(_cards(held))
        homes = self._homes(held, decks)
        dispatches = {
            name: Dispatch(note, homes[name], int(stamps[name][1]), position)
            for name, (note, _, _, position) in self.wanted.items()
            if name not in misfits
        }
        notes, known = BankNotes(self.anki, dispatches, held), _cards(held)
        self.changes["media file", "added"] += self.anki.store(self.writer.media)
        self._count("added", notes.add())
        models = {note.model: homes[note.name] for note in self.notes}
        self.changes["note type", "updated"] += note_types.offer(self.anki, models, memory)
        self._count("updated", notes.edit(self.lock, refresh))
        self._move(notes.held, decks | self._decks(_cards(notes.held) - known), homes)

        retired = suspension.blank_cards(self.anki, self.notes, notes.held)
        live = _cards(notes.held) - retired
        if is_whole:
            retired |= self._departed({*(n.id for n in notes.held.values()), *misfits.values()})
        suspended, restored = suspension.settle(self.anki, memory, retired, live)
        self.changes.update({("card", "suspended"): suspended, ("card", "unsuspended"): restored})

    def _departed(self, taken: set[int]) -> set[int]:
        left = suspension.departures(self.anki, self.build.library, self.lock, self.banks, taken)
        self.build.outcome.notices.extend(left.notices)
        return left.cards

    def _decks(self, cards: set[int]) -> dict[int, str]:
        """Where each card is, but for those in a filtered deck, which a move would empty."""
        return self.anki.decks(cards - self.anki.find_cards("deck:filtered")) if cards else {}

    def _homes(self, held: dict[str, Held], decks: dict[int, str]) -> dict[str, str]:
        """The deck of each note, by its name."""
        now = {
            name: decks[card]
            for name, note in held.items()
            for card in reversed(note.cards)
            if card in decks
        }
        tops = {
            homes: homes.top_for_new(now[name] for name in now if self.wanted[name].homes is homes)
            for homes in {each.homes for each in self.wanted.values()}
        }
        return {
            name: homes.of(topic.path, now.get(name, tops[homes]))
            for name, (_, topic, homes, _) in self.wanted.items()
        }

    def _move(self, held: dict[str, Held], decks: dict[int, str], homes: dict[str, str]) -> None:
        gains: dict[str, list[int]] = {}
        for name, note in held.items():
            for card in note.cards:
                if card in decks and not same(decks[card], homes[name]):
                    gains.setdefault(homes[name], []).append(card)
        self.anki.ask_all(
            ("changeDeck", {"cards": batch, "deck": deck})
            for deck, cards in gains.items()
            for batch in in_batches(cards)
        )
        self.changes["card", "moved"] += sum(map(len, gains.values()))

    def _count(self, verb: str, delivery: Delivery) -> None:
        self.changes["note", verb] += delivery.arrived
        if delivery.lost:
            remedy = "Close Anki's Browse and Edit windows, and sync again."
            problem = error_at(None, f"Anki did not take {listing(delivery.lost)}", remedy)
            self.build.outcome.problems.append(problem)


def _cards(held: dict[str, Held]) -> set[int]:
    return {card for note in held.values() for card in note.cards}


def _misfits(notes: dict[str, int]) -> Problem:
    return error_at(
        None,
        f"Anki holds {listing([*notes])} under another note type",
        "In Anki's browser, select the notes of one type and choose Notes > Change Note Type:\n"
        "`cardproof`, or `cardproof cloze` for clozes. Then sync again. Their history stays.\n"
        "This search finds them:\n" + with_ids(sorted(notes.values())),
    )
