"""The `anki` output: an .apkg file."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import count

from cardproof.diagnostics import News
from cardproof.export.anki.collection import Dispatch, collection
from cardproof.export.anki.decks import deck_name, level
from cardproof.export.anki.markup import FieldWriter
from cardproof.export.anki.notes import NoteRow, to_note
from cardproof.export.anki.speech import varying_speech
from cardproof.export.anki_lock import AnkiLock, Stamped, listing
from cardproof.export.archive import zipped
from cardproof.export.conversion.formulas import SELF_MARKED, is_self_marked
from cardproof.export.job import Export, Job
from cardproof.export.media_files import read_all
from cardproof.export.pieces import piece
from cardproof.source.options import Options
from cardproof.text import Media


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
    if ungraded := [n.name for n, q in zip(notes, job.questions, strict=True) if is_self_marked(q)]:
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
    names, contents = sorted(media), read_all(media.values())
    files = {
        "collection.anki2": collection(top, dispatches),
        "media": json.dumps(dict(enumerate(names))).encode(),
    }
    return zipped(files | {str(index): contents[name] for index, name in enumerate(names)})
