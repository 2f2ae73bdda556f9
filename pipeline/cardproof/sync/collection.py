"""The learner's collection, as far as AnkiConnect shows it."""

import json
import os
import re
import sqlite3
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unicodedata import normalize
from zipfile import ZipFile

from pydantic import BaseModel, ValidationError

from cardproof.diagnostics import refused
from cardproof.export.anki.collection import Dispatch
from cardproof.export.anki.package import packed
from cardproof.export.anki_lock import searches
from cardproof.sync.connection import Connection
from cardproof.text import Media

_IDS_PER_REQUEST = 5000
# Anki's Check Media spares a name that starts with `_`.
_MEMORY = "_cardproof-sync.json"


class Held(NamedTuple):
    """A note as Anki holds it."""

    id: int
    fields: dict[str, str]
    tags: list[str]
    cards: list[int]


class Memory(BaseModel):
    """What earlier syncs did. It lies among the media, where no import replaces it."""

    suspended: list[int] = []
    """Ids of cards."""
    offered: dict[int, int] = {}
    """For each note type, the latest revision that Anki was given the chance to take."""


class Collection:
    def __init__(self, connection: Connection) -> None:
        self.ask, self.ask_all = connection.ask, connection.ask_all

    def find_notes(self, *queries: str) -> set[int]:
        return set().union(*self.ask_all(("findNotes", {"query": query}) for query in queries))

    def find_cards(self, *queries: str) -> set[int]:
        return set().union(*self.ask_all(("findCards", {"query": query}) for query in queries))

    def notes(self, ids: Iterable[int]) -> list[Held]:
        return [
            Held(
                note["noteId"],
                {name: field["value"] for name, field in note["fields"].items()},
                note["tags"],
                note["cards"],
            )
            for batch in in_batches(ids)
            for note in self.ask("notesInfo", notes=batch)
            if note
        ]

    def named(self, names: Sequence[str]) -> dict[str, Held]:
        """These notes, by their field GUID. Of a note and a learner's copy, the older counts."""
        notes = self.notes(self.find_notes(*searches(names)))
        return {note.fields.get("GUID", ""): note for note in reversed(notes)}

    def decks(self, cards: Iterable[int]) -> dict[int, str]:
        replies = self.ask_all(("getDecks", {"cards": batch}) for batch in in_batches(cards))
        return {card: deck for reply in replies for deck, own in reply.items() for card in own}

    def identities(self, notes: Iterable[int]) -> dict[str, tuple[int, int]]:
        """Id and note type by Anki's own GUID, for at least these notes. Only an export tells."""
        decks = set(self.decks(self.find_cards(*map(with_ids, in_batches(notes)))).values())
        found: dict[str, tuple[int, int]] = {}
        for deck in decks:
            if any(deck.startswith(f"{other}::") for other in decks):
                continue
            with self._shared_folder() as folder:
                self.ask("exportPackage", deck=deck, path=str(folder / "deck.apkg"))
                with ZipFile(folder / "deck.apkg") as package:
                    name = max(n for n in package.namelist() if n.startswith("collection."))
                    file = package.extract(name, folder)
                with closing(sqlite3.connect(file)) as database:
                    rows = database.execute("SELECT guid, id, mid FROM notes")
                    found |= {guid: (note, model) for guid, note, model in rows}
        return found

    def take(self, dispatches: Sequence[Dispatch]) -> None:
        """Import notes, which is the only way to give one its GUID."""
        with self._shared_folder() as folder:
            (folder / "new.apkg").write_bytes(packed(dispatches[0].deck, dispatches, {}))
            self.ask("importPackage", path=str(folder / "new.apkg"))

    def store(self, media: Mapping[str, Media]) -> int:
        """Returns how many were missing. A name holds a hash of the content."""
        missing = media.keys() - (self.ask("getMediaFilesNames", pattern="*") if media else ())
        if missing:
            with self._shared_folder() as folder:
                for name in missing:
                    (folder / name).write_bytes(media[name].read())
                self.ask_all(
                    ("storeMediaFile", {"filename": name, "path": str(folder / name)})
                    for name in missing
                )
        return len(missing)

    def memory(self) -> Memory:
        stored = self.ask("retrieveMediaFile", filename=_MEMORY)
        try:
            return Memory.model_validate_json(b64decode(stored)) if stored else Memory()
        except ValidationError:
            return Memory()  # Forgetting only leaves cards suspended.

    def remember(self, memory: Memory) -> None:
        data = b64encode(json.dumps(memory.model_dump()).encode()).decode()
        self.ask("storeMediaFile", filename=_MEMORY, data=data)

    @contextmanager
    def _shared_folder(self) -> Iterator[Path]:
        """In the profile's folder, as an Anki in a sandbox has a temporary folder of its own."""
        profile = Path(self.ask("getMediaDirPath")).parent
        if not (profile.is_absolute() and os.path.isdir(profile)):
            remedy = "Run cardproof on the same system as Anki, or build the deck and import it."
            raise refused(None, "Anki's folder cannot be reached from here", remedy)
        with TemporaryDirectory(prefix="cardproof-", dir=profile) as folder:
            yield Path(folder)


def in_batches(ids: Iterable[int]) -> list[list[int]]:
    ordered = sorted(ids)
    return [ordered[i : i + _IDS_PER_REQUEST] for i in range(0, len(ordered), _IDS_PER_REQUEST)]


def with_ids(notes: Iterable[int]) -> str:
    return f"nid:{','.join(map(str, notes))}"


def with_tag(tag: str) -> str:
    return '"tag:' + re.sub(r'[\\"*_]', r"\\\g<0>", tag) + '"'


def folded(name: str) -> str:
    """Anki gives a tag or a deck the capitals that the collection already has for it."""
    return normalize("NFC", name).casefold()
