"""The `anki` output: an .apkg file."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cache, partial
from itertools import count
from typing import Any, NamedTuple

import genanki

from cardproof.diagnostics import News
from cardproof.export.anki import notetypes
from cardproof.export.anki.decks import deck_name, level
from cardproof.export.anki.markup import FieldWriter
from cardproof.export.anki.notes import NoteRow, to_note
from cardproof.export.anki.receipt import receipt
from cardproof.export.anki.speech import varying_speech
from cardproof.export.anki_lock import AnkiLock, Stamped, listing
from cardproof.export.archive import zipped
from cardproof.export.conversion.formulas import SELF_MARKED, is_self_marked
from cardproof.export.job import Export, Job
from cardproof.export.media_files import read_all
from cardproof.export.pieces import piece
from cardproof.source.options import Options
from cardproof.text import Media

_ROOT_DECK_ID = 2
"""Decks match by name, so ids need only differ within a package. 1 is the default deck."""


class Dispatch(NamedTuple):
    """A note as a package carries it."""

    note: NoteRow
    deck: str
    time: int
    position: int
    """In the queue of new cards, from 1."""
    tags: str | None = None
    """In place of the bank's, for a note that has a learner's too."""


def export(job: Job[Options]) -> Export:
    writer = FieldWriter()
    notes = [piece(to_note, question, writer) for question in job.questions]
    stamps, shrunk = stamped(notes, job.anki_lock)
    home = cache(partial(deck_name, level(job.title)))
    dispatches = [
        Dispatch(note, home(question.topic.path), int(stamps[note.name][1]), position)
        for position, note, question in zip(count(1), notes, job.questions)
    ]
    package = packed(level(job.title), dispatches, writer.media)
    notices = [_empty_cards(shrunk)] if shrunk else []
    pairs = zip(notes, job.questions, strict=True)
    if ungraded := [note.name for note, question in pairs if piece(is_self_marked, question)]:
        notices.append(f"{SELF_MARKED}: {listing(ungraded)}")
    notices += varying_speech(job.questions)
    return Export({f"{job.name}.apkg": package}, notices=tuple(notices), anki_notes=stamps)


def stamped(notes: Iterable[NoteRow], lock: AnkiLock) -> Stamped:
    numbers = cache(lambda cards: ",".join(map(str, cards)))
    return lock.stamp((note.name, numbers(note.cards), note.content) for note in notes)


def _empty_cards(names: list[str]) -> str:
    return News(
        f"Lost a cloze number or the reverse card: {listing(names)}. An import never deletes, "
        "so afterwards run Tools > Empty Cards in Anki."
    )


def packed(top: str, dispatches: Sequence[Dispatch], media: Mapping[str, Media]) -> bytes:
    deck = _BulkDeck(top, dispatches)
    # genanki's own `write_to_file` leaves a temporary file behind, and dates the zip's entries.
    with closing(sqlite3.connect(":memory:")) as database:
        genanki.Package(deck).write_to_db(database.cursor(), notetypes.REVISED, None)
        database.commit()
        collection = database.serialize()
    names, contents = sorted(media), read_all(media.values())
    files = {"collection.anki2": collection, "media": json.dumps(dict(enumerate(names))).encode()}
    return zipped(files | {str(index): contents[name] for index, name in enumerate(names)})


class _BulkDeck(genanki.Deck):  # type: ignore[misc]
    """A deck with its subdecks, written in bulk, and with a time for each note."""

    def __init__(self, top: str, dispatches: Sequence[Dispatch]) -> None:
        super().__init__(_ROOT_DECK_ID, top)
        self._dispatches = dispatches
        names = dict.fromkeys([top, *(each.deck for each in dispatches)])
        self._deck_ids = dict(zip(names, count(_ROOT_DECK_ID)))
        for model in sorted({each.note.model for each in dispatches}):
            self.add_model(notetypes.MODELS[model]())

    def write_to_db(self, cursor: sqlite3.Cursor, timestamp: int, id_gen: None) -> None:
        super().write_to_db(cursor, timestamp, id_gen)
        decks = json.loads(cursor.execute("SELECT decks FROM col").fetchone()[0])
        decks |= {str(k): genanki.Deck(k, name).to_json() for name, k in self._deck_ids.items()}
        cursor.execute("UPDATE col SET decks = ?", [json.dumps(decks)])
        # These serve syncing and scheduling, not importing, and would double the time to insert.
        for index in ("notes_usn", "notes_csum", "cards_usn", "cards_sched"):
            cursor.execute(f"DROP INDEX ix_{index}")
        # Anki reads an id as the millisecond of creation, and rejects one from the future.
        latest = max((each.time for each in self._dispatches), default=0)
        first_id = latest * 1000 - sum(len(each.note.cards) for each in self._dispatches)
        # The sort field and its checksum are left to Anki, which works them out on import.
        cursor.executemany(
            "INSERT INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, 0, 0, 0, '')",
            (
                (id, note.guid, note.model, time, tags or note.tags, note.fields + receipt(note))
                for id, (note, _, time, _, tags) in enumerate(self._dispatches, first_id)
            ),
        )
        cursor.executemany(
            "INSERT INTO cards VALUES (?, ?, ?, ?, ?, -1, 0, 0, ?, 0, 0, 0, 0, 0, 0, 0, 0, '')",
            self._cards(first_id),
        )

    def _cards(self, first_id: int) -> Iterator[tuple[Any, ...]]:
        """Each card's id, note, deck, template, time and place in the queue of new cards."""
        ids = count(first_id)
        for note_id, (note, deck, time, position, _) in enumerate(self._dispatches, first_id):
            for number in note.cards:
                yield next(ids), note_id, self._deck_ids[deck], number - 1, time, position
