"""From a file of notes to a card file: read, rewrite, name, check, save."""

import os
import re
from collections import Counter
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from cardproof.authoring.banks import Banks
from cardproof.authoring.encoding import encoded_like
from cardproof.authoring.names import slug
from cardproof.diagnostics import Fault, Problem, Refused, refused
from cardproof.files import Guard, real
from cardproof.importers.anki.identity import settle_identity
from cardproof.importers.checking import checked
from cardproof.importers.draft import LABEL_THEM, Draft, Location, Notes, no_cards
from cardproof.importers.formats import open_notes
from cardproof.importers.markup.pieces import TextContext
from cardproof.importers.media import MediaFolder, files_beside
from cardproof.importers.rewriting import one_line, rewritten
from cardproof.importers.samples import sample, spread
from cardproof.importers.source import ReadOptions
from cardproof.importers.update.card_file import Changes, ExistingFile, existing_file
from cardproof.importers.update.record import ImportRecord, record_file
from cardproof.importers.writing import CardData, card_data, header_data, header_text
from cardproof.source.project import YAML_ENDINGS, find_root, shortened
from cardproof.text import Macros

_GIVEN_ID = re.compile(r"[\w.-]{1,100}")


class Imported(NamedTuple):
    file: Path
    types: Counter[str]
    """How many cards there are of each type."""
    media: int
    left_out: int
    problems: list[Problem]
    notices: list[str]
    changes: Changes | None
    """None for a new file."""
    samples: list[str]


class ImportOptions(NamedTuple):
    reading: ReadOptions = ReadOptions()
    title: str = ""
    force: bool = False
    adopt: bool = False


def card_file_name(source: Path) -> Path:
    """It depends on this path alone, so that importing again finds the same card file."""
    return Path(*(slug(part) or "notes" for part in source.parent.parts)) / (
        f"{slug(source.stem) or 'notes'}.yaml"
    )


def import_cards(source: Path, out: Path | None = None, **options: Any) -> Imported:
    """One file, by default into the project's cards. `options` are those of `ImportOptions`."""
    root = find_root(Path.cwd())
    guard = Guard(out.parent, real(out).parent) if out else Guard(root)
    out = out or shortened(root / "cards" / card_file_name(Path(source.name)))
    return import_into(source, out, ImportOptions(**options), guard)


def import_into(
    source: Path, out: Path, options: ImportOptions, guard: Guard, banks: Banks | None = None
) -> Imported:
    """Several imports share `banks`, so that each need not read the others' files."""
    guard.admit(out)
    _check_target(out, options.force)
    try:
        with open_notes(source, options.reading) as notes, TemporaryDirectory() as scratch:
            if notes.is_from_anki:
                settle_identity(notes, adopt=options.adopt)
            notes.title = one_line(options.title or notes.title or source.stem)
            banks = banks or Banks([out], without=out)
            return _write_cards(notes, out, Path(scratch).resolve(), options, guard, banks)
    except OSError as error:
        raise refused(source, f"the import failed: {error.strerror}") from None


def _write_cards(
    notes: Notes, out: Path, scratch: Path, options: ImportOptions, guard: Guard, banks: Banks
) -> Imported:
    force, is_titled = options.force, bool(options.title)
    old = existing_file(out, guard)
    folder = f"{slug(out.stem) or 'cards'}-media"
    media = MediaFolder(scratch, folder, notes.media or files_beside(notes.file), notes.file)
    context = TextContext(
        media, partial(notes.warn, Location(notes.file)), set(), macros=_macros(notes)
    )
    drafts = rewritten(notes, context)
    _nest_decks(drafts, notes.title)
    header = header_data(_name_cards(notes, drafts, out, old, banks), notes.title, notes.tags)
    term, definition = notes.language.get("term"), notes.language.get("definition")
    shared = {"language": term if term == definition else notes.language, "macros": notes.macros}
    header |= {key: value for key, value in shared.items() if value}
    drafts, text = checked(notes, drafts, header_text(header), context)
    notes.problems.sort(key=lambda problem: problem.position.line if problem.position else 0)
    if not drafts:
        # Anki and question banks, which hold HTML, have no use for advice on typing cards.
        raise no_cards(notes.file, notes.problems, LABEL_THEM * (notes.markup != "html"))
    paths = sorted(media.paths)
    digests = {path: sha256((scratch / path).read_bytes()).hexdigest() for path in paths}
    copies = _new_media(digests, old.record.media if old else {}, scratch, out.parent, force, guard)
    content, changes = text.encode(), None
    removed: list[CardData] = []
    if old:
        text, changes, problems, removed = old.updated(header, [*map(card_data, drafts)], is_titled)
        content = encoded_like(out, text, guard)
        notes.problems += problems
    record = ImportRecord.model_construct(
        header=header, cards=[*map(_recorded, drafts)], removed=removed, media=digests
    )
    guard.save({real(out): content, record_file(out): record.encoded(), **copies})
    types = Counter(draft.type for draft in drafts)
    samples = [*map(sample, spread(drafts))]
    return Imported(
        out, types, len(paths), notes.left_out, notes.problems, notes.notices, changes, samples
    )


def _macros(notes: Notes) -> Macros:
    """Those that a card file cannot define are dropped from `notes`."""
    macros = Macros()
    for name, body in list(notes.macros.items()):
        try:
            macros = macros.extended(name, body)
        except Fault as fault:
            del notes.macros[name]
            notes.warn(Location(notes.file), f"the macro `\\{name}` was dropped: {fault.message}")
    return macros


def _recorded(draft: Draft) -> CardData:
    return card_data(draft) | ({"origin": draft.origin} if draft.origin else {})


def _check_target(out: Path, force: bool) -> None:
    if out.suffix.lower() not in YAML_ENDINGS or os.path.isdir(out):
        raise refused(out, "a card file's name ends in .yaml", "Try -o cards/notes.yaml.")
    if os.path.lexists(out) and not force:
        raise _exists(out)


def _exists(file: Path) -> Refused:
    return refused(file, "this file exists", "Choose another -o, or update it with --force.")


def _nest_decks(drafts: list[Draft], title: str) -> None:
    """A card's `deck` stands in place of the file's title, so it starts with that title."""
    for draft in drafts:
        if (deck := draft.settings.get("deck")) and deck.partition("::")[0] != title:
            draft.settings["deck"] = f"{title}::{deck}"


def _name_cards(
    notes: Notes, drafts: list[Draft], out: Path, old: ExistingFile | None, banks: Banks
) -> str:
    """Give each card its id, and return the bank."""
    bank = (old and old.bank) or banks.bank_for(out, notes.title)
    ids = banks.ids(bank)
    for draft in drafts:
        draft.origin = draft.origin or draft.id
    known = old.name([*map(_recorded, drafts)], ids) if old else [""] * len(drafts)
    for draft, name in zip(drafts, known, strict=True):
        if not name and draft.id and not (_GIVEN_ID.fullmatch(draft.id) and ids.claim(draft.id)):
            notes.warn(draft.place, f"`{draft.id[:100]}` is taken or unfit, so it got another id")
            draft.id = ""
    if others := sum(
        bool(name) and draft.id not in ("", name) for draft, name in zip(drafts, known, strict=True)
    ):
        notes.notices.append(
            f"Cards that keep their ids, though the source has others: {others:,}."
        )
    for draft, name in zip(drafts, known, strict=True):
        draft.id = name or draft.id or ids.new(draft.prompt)
    return bank


def _new_media(
    new: dict[str, str], old: dict[str, str], scratch: Path, folder: Path, force: bool, guard: Guard
) -> dict[Path, Path]:
    copies = {}
    for path, digest in new.items():
        target = folder / path
        guard.admit(target)
        # A picture that the source has not changed stays, since it may have been retouched here.
        if target.is_file() and digest in (old.get(path), sha256(guard.read(target)).hexdigest()):
            continue
        if os.path.lexists(target) and not force:
            raise _exists(target)
        copies[target] = scratch / path
    return copies
