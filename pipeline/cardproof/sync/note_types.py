"""The note types: bringing them, and their later revisions."""

from cardproof.export.anki import notetypes
from cardproof.export.anki.collection import Dispatch
from cardproof.export.anki.notes import SEPARATOR, NoteRow
from cardproof.export.anki_lock import guid, searches
from cardproof.sync.collection import Collection, Memory


def offer(anki: Collection, homes: dict[int, str], memory: Memory) -> int:
    """Offer each of these types, with a deck that may hold it. Returns how many Anki took.

    A type comes only with a note, so a blank one is imported and deleted again. Anki then goes by
    the times, as in any import, and a learner's own style stays until a later revision.
    """
    before = {model: _looks(anki, model) for model in homes}
    due = [
        model
        for model, looks in before.items()
        if looks is None
        or (memory.offered.get(model, 0) < notetypes.REVISED and looks != _current(model))
    ]
    if not due:
        return 0
    blanks = [_blank(model) for model in due]
    anki.take([Dispatch(note, homes[note.model], notetypes.REVISED, 1) for note in blanks])
    anki.ask("deleteNotes", notes=[*anki.find_notes(*searches([note.name for note in blanks]))])
    memory.offered |= dict.fromkeys(due, notetypes.REVISED)
    anki.remember(memory)
    return sum(_looks(anki, model) != before[model] for model in due)


def _blank(model: int) -> NoteRow:
    name = f"type {model}"  # A card's note has a name of three words.
    texts = {"Question": "{{c1::…}}", "GUID": guid(name)}
    fields = SEPARATOR.join(texts.get(field, "") for field in notetypes.FIELDS)
    return NoteRow(name, guid(name), model, fields, "", (1,))


def _looks(anki: Collection, model: int) -> list[str] | None:
    names = {id: name for name, id in anki.ask("modelNamesAndIds").items()}
    if model not in names:
        return None
    style, templates = anki.ask_all(
        (action, {"modelName": names[model]}) for action in ("modelStyling", "modelTemplates")
    )
    return [style["css"], *(sides["Front"] + sides["Back"] for sides in templates.values())]


def _current(model: int) -> list[str]:
    built = notetypes.MODELS[model]()
    return [built["css"], *(template["qfmt"] + template["afmt"] for template in built["tmpls"])]
