"""What happens when a rebuilt deck goes back into the collection that its notes came from.

Anki does not update a note from one of another type. Given the same GUID it skips the note, and
points the learner to "Merge note types", which can empty the note's fields. So by default the
cards are new notes, which no setting can turn against the originals, in a deck of their own.
"""

from cardproof.importers.draft import Notes

_COPIES = """\
Back in Anki: {which} are new notes. A collection that has the originals keeps them unchanged, with
their review history, and gets duplicates with none from the rebuilt deck."""
_HOW_TO_ADOPT = """\
To have the rebuilt deck update the originals instead, import again with --adopt."""
_NO_IDENTITY = """\
They cannot be adopted: an export needs "Include unique identifier", a note passes its identity to
one card only, and notes that cardproof built are changed in the card files they came from."""
_ADOPTED = """\
Back in Anki: the cards keep their notes' identity, as `anki_guid`. To update the originals and keep
their review history:
  1. Import the rebuilt deck with "Merge note types" OFF: with it, Anki can empty these notes.
     Anki skips the notes, and takes cardproof's note types.
  2. Select the notes, and pick cardproof's type in Notes > Change Note Type.
  3. Run `cardproof build --refresh`, and import the deck again."""


def settle_identity(notes: Notes, *, adopt: bool) -> None:
    known = [draft for draft in notes.drafts if draft.origin]
    unknown = len(notes.drafts) - len(known)
    if adopt and known:
        for draft in known:
            draft.settings["anki_guid"] = draft.origin
        notes.notices.append(_ADOPTED)
        if unknown:
            notes.notices += _COPIES.format(which=f"{unknown:,} of the cards"), _NO_IDENTITY
        return
    notes.notices += _COPIES.format(which="the cards"), _HOW_TO_ADOPT if known else _NO_IDENTITY
    if notes.title or any("deck" in draft.settings for draft in notes.drafts):
        notes.title = f"{notes.title or notes.file.stem} (imported)"
