"""The database within a package: its note types, decks, notes and cards."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cardproof.export.anki.notes import NoteRow
from cardproof.export.anki.notetypes import MODELS
from cardproof.export.anki.receipt import receipt

_ROOT_DECK_ID = 2
"""Decks match by name, so ids need only differ within a package. 1 is the default deck."""
_DECK = {
    "desc": "",
    "mod": 1_425_278_051,  # Old, so that it replaces nothing of a learner's deck.
    "usn": -1,
    "conf": 1,
    "dyn": 0,
    "collapsed": False,
    "extendNew": 0,
    "extendRev": 50,
    **dict.fromkeys(["newToday", "lrnToday", "revToday", "timeToday"], (0, 0)),
}


class Dispatch(NamedTuple):
    """A note as a package carries it."""

    note: NoteRow
    deck: str
    time: int
    position: int
    """In the queue of new cards, from 1."""
    tags: str | None = None
    """In place of the bank's, for a note that has a learner's too."""


def collection(top: str, dispatches: Sequence[Dispatch]) -> bytes:
    names = dict.fromkeys([top, *(each.deck for each in dispatches)])
    deck_ids = dict(zip(names, count(_ROOT_DECK_ID)))
    used = sorted({each.note.model for each in dispatches})
    models = {model: MODELS[model]() | {"did": _ROOT_DECK_ID} for model in used}
    # Anki reads an id as the millisecond of creation, and rejects one from the future.
    latest = max((each.time for each in dispatches), default=0)
    first_id = latest * 1000 - sum(len(each.note.cards) for each in dispatches)
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(Path(__file__).with_suffix(".sql").read_text("utf-8"))
        decks = json.loads(database.execute("SELECT decks FROM col").fetchone()[0])
        decks |= {id: {**_DECK, "id": id, "name": name} for name, id in deck_ids.items()}
        database.execute(
            "UPDATE col SET models = ?, decks = ?", [json.dumps(models), json.dumps(decks)]
        )
        # The sort field and its checksum are left to Anki, which works them out on import.
        database.executemany(
            "INSERT INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, 0, 0, 0, '')",
            (
                (id, note.guid, note.model, time, tags or note.tags, note.fields + receipt(note))
                for id, (note, _, time, _, tags) in enumerate(dispatches, first_id)
            ),
        )
        database.executemany(
            "INSERT INTO cards VALUES (?, ?, ?, ?, ?, -1, 0, 0, ?, 0, 0, 0, 0, 0, 0, 0, 0, '')",
            _cards(dispatches, deck_ids, first_id),
        )
        database.commit()
        return database.serialize()


def _cards(
    dispatches: Sequence[Dispatch], deck_ids: Mapping[str, int], first_id: int
) -> Iterator[tuple[int, ...]]:
    """Each card's id, note, deck, template, time and place in the queue of new cards."""
    ids = count(first_id)
    for note_id, (note, deck, time, position, _) in enumerate(dispatches, first_id):
        for number in note.cards:
            yield next(ids), note_id, deck_ids[deck], number - 1, time, position
