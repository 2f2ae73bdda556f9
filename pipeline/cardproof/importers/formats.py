"""Picks the layout of a file, and reads it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cardproof.diagnostics import Problem, Refused, counted, did_you_mean, error_at, refused
from cardproof.importers.draft import LABEL_THEM, Draft, Location, Notes, no_cards
from cardproof.importers.layouts import LAYOUTS, TEXT, FileLayout, layouts_for
from cardproof.importers.samples import sample
from cardproof.importers.signs import doubts_about
from cardproof.importers.source import ReadOptions, Source
from cardproof.importers.tables.delimited import may_be_delimited
from cardproof.source.project import YAML_ENDINGS

_OTHER_FORMATS = {
    **dict.fromkeys((".xls", ".xlsb", ".ods", ".numbers"), "Save it as .xlsx or CSV."),
    **dict.fromkeys(
        (".pdf", ".ppt", ".pptx", ".html", ".htm"),
        "Save or copy its text as a .txt file.",
    ),
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), "Save it as .docx."),
    ".mochi": "In Mochi, export the deck as Markdown or CSV.",
    **dict.fromkeys(YAML_ENDINGS, "A card file needs no import: try `cardproof fix`."),
    **dict.fromkeys((".json", ".xml", ".zip"), "Use text, Markdown, CSV, .xlsx or .apkg."),
}
"""Refused, unless a layout is made for the suffix."""
_MAY_NOT_ASK = ("headings", "bold", "numbers", "bullets", "in-turn")
"""Layouts that can be right for a file without showing it, as where the fronts are bare terms."""
_MOST_SHOWN = 3


class _Attempt(NamedTuple):
    layout: FileLayout
    drafts: list[Draft]
    doubts: list[str]
    problems: list[Problem]


@contextmanager
def open_notes(file: Path, reading: ReadOptions) -> Iterator[Notes]:
    source = Source(file, reading)
    _check(source)
    with source.resources:
        yield _read(source)


def _check(source: Source) -> None:
    file, named = source.file, source.options.layout
    if named and named not in LAYOUTS:
        remedy = did_you_mean(named, LAYOUTS, f"The layouts are {', '.join(LAYOUTS)}.")
        raise refused(file, f"there is no layout `{named}`", remedy)
    is_text = TEXT in layouts_for(source.suffix)[0].suffixes
    if is_text and not named and (remedy := _OTHER_FORMATS.get(source.suffix, "")):
        raise refused(file, f"{source.suffix} files cannot be imported", remedy)
    if not file.is_file():
        raise refused(file, "there is no such file")


def _read(source: Source) -> Notes:
    if named := source.options.layout:
        notes = LAYOUTS[named].reader.read(source)
        for doubt in doubts_about(notes, keep=True):
            notes.warn(Location(source.file), doubt, "Check the cards.")
        return notes
    layouts = layouts_for(source.suffix)
    attempts: list[_Attempt] = []
    for layout in layouts:
        if not (evidence := layout.reader.evidence(source)):
            continue
        notes = layout.reader.read(source)
        made = list(notes.drafts)
        doubts = doubts_about(notes, keep=False)
        if not doubts and layout.is_format:
            return notes
        if not doubts and made:
            notes.notices.insert(0, f"Read as {layout.description} (`{layout.name}`): {evidence}.")
            return notes
        attempts.append(_Attempt(layout, made, doubts, notes.problems))
        if layout.is_format:
            raise _unrecognised(source, attempts)
    if TEXT not in layouts[0].suffixes:
        known = ", or ".join(layout.description for layout in layouts)
        raise refused(source.file, f"this is not {known}")
    tried = {attempt.layout.name for attempt in attempts}
    for layout in (LAYOUTS[name] for name in _MAY_NOT_ASK if name not in tried):
        attempts.append(_unproved(source, layout, "too few of the fronts are worded as questions"))
    if may_be_delimited(source.text):
        # Where even its columns are in doubt, a table is not worth offering.
        with suppress(Refused):
            doubt = "its separator may be mere punctuation"
            attempts.insert(0, _unproved(source, LAYOUTS["table"], doubt))
    raise _unrecognised(source, attempts)


def _unproved(source: Source, layout: FileLayout, doubt: str) -> _Attempt:
    """What a layout without evidence would make. `doubt` is given if its cards raise none."""
    notes = layout.reader.read(source)
    return _Attempt(layout, notes.drafts, doubts_about(notes, keep=True) or [doubt], [])


def _unrecognised(source: Source, attempts: list[_Attempt]) -> Refused:
    likeliest = [attempt for attempt in attempts if attempt.drafts][:_MOST_SHOWN]
    if not likeliest:
        return no_cards(source.file, attempts[0].problems, LABEL_THEM)
    message = "no layout accounts for this file, so nothing was written"
    detail = "\n".join(line for attempt in likeliest for line in _preview(attempt))
    remedy = f"If one of these is right, import again with its --layout. If not: {LABEL_THEM}"
    return Refused(error_at(source.file, message, remedy, detail))


def _preview(attempt: _Attempt) -> Iterator[str]:
    layout, drafts, doubts, _ = attempt
    yield f"--layout {layout.name} would make {counted(len(drafts), 'card')}, but {doubts[0]}:"
    for index in sorted({0, len(drafts) // 2}):
        yield f"    {sample(drafts[index])}"
