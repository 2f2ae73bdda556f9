"""Bringing the notes of a bank into a collection."""

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardproof.export.anki.collection import Dispatch
from cardproof.export.anki.notes import NoteRow
from cardproof.export.anki.notetypes import FIELDS
from cardproof.export.anki_lock import AnkiLock, guid
from cardproof.sync.collection import Collection, Held
from cardproof.sync.edits import Edit, actions, differences, edit_for

# The add-on takes 7 ms for an edit, and an import far less, but first needs an export.
_MOST_SINGLE_EDITS = 100
_LONGEST_WAIT = 3


class Delivery(NamedTuple):
    arrived: int
    lost: list[str]
    """The names of the notes that Anki did not take."""


class BankNotes:
    def __init__(
        self, anki: Collection, wanted: Mapping[str, Dispatch], held: dict[str, Held]
    ) -> None:
        self._anki, self._wanted = anki, wanted
        self.held = held
        """By name. It is kept up to date."""

    def add(self) -> Delivery:
        names = [name for name in self._wanted if name not in self.held]
        if names:
            self._anki.take([self._wanted[name] for name in names])
            found = self._anki.named(names)
            self.held |= {name: found[key] for name in names if (key := guid(name)) in found}
        lost = [name for name in names if name not in self.held]
        return Delivery(len(names) - len(lost), lost)

    def edit(self, lock: AnkiLock, refresh: bool) -> Delivery:
        def edits_of(names: Iterable[str]) -> dict[str, Edit]:
            pairs = ((n, edit_for(self._note(n), self.held[n], lock, refresh)) for n in names)
            return {name: edit for name, edit in pairs if edit}

        edits = rest = edits_of(self.held)
        if not edits:
            return Delivery(0, [])
        _wait_for(max(self._wanted[name].time for name in edits))
        if len(edits) > _MOST_SINGLE_EDITS:
            self._import(edits)
            rest = edits_of(edits)
        self._anki.ask_all(actions([*rest.values()]))
        lock.pass_this_second()
        self._read_again(rest)
        lost = [name for name in rest if differences(self._note(name), self.held[name])]
        return Delivery(sum(edits[name].is_visible for name in edits.keys() - lost), lost)

    def _import(self, edits: Mapping[str, Edit]) -> None:
        """Those notes that an import is sure to find, and that have no field of the learner's."""
        identities = self._anki.identities(edit.id for edit in edits.values())
        now, dispatches = int(time.time()), []
        for name, edit in edits.items():
            wanted, held = self._wanted[name], self.held[name]
            is_found = identities.get(wanted.note.guid) == (held.id, wanted.note.model)
            if is_found and tuple(held.fields) == FIELDS:
                tags = " ".join(sorted({*held.tags, *edit.added}.difference(edit.removed)))
                dispatches.append(wanted._replace(time=max(now, wanted.time), tags=f" {tags} "))
        if dispatches:
            self._anki.take(dispatches)
            self._read_again(edits)

    def _read_again(self, names: Iterable[str]) -> None:
        by_id = {self.held[name].id: name for name in names}
        self.held |= {by_id[note.id]: note for note in self._anki.notes(by_id)}

    def _note(self, name: str) -> NoteRow:
        return self._wanted[name].note


def _wait_for(stamp: int) -> None:
    """Quick saves set the lock ahead of the clock. An import would replace a note dated earlier."""
    if 0 < (seconds := stamp - time.time()) <= _LONGEST_WAIT:
        time.sleep(seconds)
