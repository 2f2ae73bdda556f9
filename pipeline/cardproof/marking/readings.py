"""What the scans and typed tables said. A cell that differs from that has been corrected."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from cardproof.diagnostics import refused
from cardproof.exams.record import MAX_BYTES, RecordedPaper
from cardproof.files import Guard
from cardproof.languages.signs import signs_of
from cardproof.marking.builds import Builds
from cardproof.marking.responses import BLANK
from cardproof.marking.scoring import is_by_hand
from cardproof.marking.table import DOUBT, Row, RowKey, cell_name, row_tag
from cardproof.scans.readings import Doubt, ScannedPaper, ScannedPile

FILE = ".readings.json"
Rows = dict[RowKey, Row]


class _WithPictures(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class Reading(_WithPictures):
    """One cell, in all the scans so far."""

    texts: dict[str, str] = {}
    """Each that was read plainly, and from where."""
    doubts: list[Doubt] = []
    has_ink: bool = False
    """Whether a mark was in doubt, and not the whole sheet."""

    @property
    def text(self) -> str:
        return next(iter(self.texts)) if len(self.texts) == 1 else DOUBT

    def add(self, read: str | Doubt, source: str, of_sheets: Collection[Doubt]) -> None:
        if not isinstance(read, Doubt):
            # A lighter scan of a faint mark shows none at all.
            if read != BLANK or self.texts or not self.has_ink:
                self.texts.setdefault(read, source)
        elif all(read[:2] != doubt[:2] for doubt in of_sheets):
            self.doubts, self.has_ink = [read], True
        elif not self.has_ink and (read.source or not self.doubts):
            self.doubts = [read._replace(picture=b"")]


class RowReadings(_WithPictures):
    key: RowKey
    scanned: dict[str, Reading] = {}
    heading: bytes = b""
    typed: dict[str, dict[str, str]] = {}
    """Its cells in each table, by its path from the folder of results."""
    sheets: list[Doubt] = []
    """Those about whole sheets, whose cells hold them without their pictures."""

    def doubts(self, cell: str) -> list[Doubt]:
        reading, pictured = self.scanned.get(cell, Reading()), {d[:2]: d for d in self.sheets}
        doubts = [each if each.picture else pictured.get(each[:2], each) for each in reading.doubts]
        typed = {cells.get(cell, ""): file for file, cells in self.typed.items()}
        for kind, texts in ("scans", reading.texts), ("tables", typed):
            if (
                len(said := [f"{text} in {file}" for text, file in texts.items() if _says(text)])
                > 1
            ):
                return [Doubt(f"the {kind} disagree: {'; '.join(said)}")]
        return doubts

    def edit(self, file: str, cell: str, text: str) -> str | None:
        """What a table's cell changes. None if it says nothing new, so that corrections stay."""
        if file in self.typed:
            return None if text in (DOUBT, self.typed[file].get(cell, "")) else text
        others = {cells[cell] for cells in self.typed.values() if _says(cells.get(cell, ""))}
        if not _says(text) or text in others or text == self.scanned.get(cell, Reading()).text:
            return None
        return DOUBT if others and cell[0].isdigit() else text


def _says(text: str) -> bool:
    return text not in ("", DOUBT)


class _Saved(_WithPictures):
    format: Literal[1]
    rows: list[RowReadings]


class Readings:
    def __init__(self, folder: Path, guard: Guard) -> None:
        self._rows: dict[RowKey, RowReadings] = {}
        if os.path.exists(path := folder / FILE):
            try:
                saved = _Saved.model_validate_json(guard.read(path, MAX_BYTES))
            except ValidationError:
                remedy = "Delete it, and name all the scans again. Corrections are kept."
                raise refused(path, "this file is damaged", remedy) from None
            self._rows = {row.key: row for row in saved.rows}

    def to_bytes(self) -> bytes:
        saved = _Saved(format=1, rows=[*self._rows.values()])
        return saved.model_dump_json(exclude_defaults=True).encode()

    @property
    def builds(self) -> set[str]:
        return {key.build for key in self._rows if key.build}

    def of(self, key: RowKey) -> RowReadings:
        return self._rows.get(key) or RowReadings(key=key)

    def _entered(self, key: RowKey) -> RowReadings:
        return self._rows.setdefault(key, self.of(key))

    def restore(self, rows: Rows) -> int:
        """Puts back the rows that were deleted, or saved over by a blank copy, and counts them."""
        placed, restored = {key.row for key in rows}, 0
        for key, each in self._rows.items():
            read = Row({name: reading.text for name, reading in each.scanned.items()})
            for typed in each.typed.values():
                read.cells = typed | read.cells | {n: t for n, t in typed.items() if _says(t)}
            is_blanked = key in rows and rows[key].is_empty and not read.is_empty
            if is_blanked or (key not in rows if key.paper else key.row not in placed):
                row = rows.setdefault(key, Row())
                row.cells = read.cells | {name: text for name, text in row.cells.items() if text}
                restored += 1
        return restored

    def add_scans(self, rows: Rows, pile: ScannedPile, builds: Builds) -> None:
        for stray in pile.strays:
            key = RowKey("", "", row_tag(stray.picture or stray.source.encode()))
            if key not in self._rows:
                self._doubt_row(rows, key, [stray])
        for scanned in pile.papers:
            build = builds[scanned.build]
            paper, sources = build.papers[scanned.paper], ", ".join(scanned.sources)
            key = RowKey(scanned.build, scanned.paper, "" if paper.student else _tag(scanned))
            own = self._entered(key)
            own.heading = scanned.heading or own.heading
            own.sheets = [*dict.fromkeys([*own.sheets, *scanned.doubts])]
            decimal = signs_of(build.record.language).decimal
            readings, cells = own.scanned, rows.setdefault(key, Row()).cells
            for name, read in _cells(scanned, paper, decimal):
                before = readings[name].text if name in readings else ""
                readings.setdefault(name, Reading()).add(read, sources, scanned.doubts)
                if cells.get(name, "") in (before, DOUBT):
                    cells[name] = readings[name].text
            if cells.get("status", "").lower() == "absent":
                cells["status"] = ""
            # The doubt about a missing or warped sheet is in its cells, and goes with them.
            in_cells = {read[:2] for read in scanned.responses.values()}
            self._doubt_row(rows, key, [d for d in scanned.doubts if d[:2] not in in_cells])

    def _doubt_row(self, rows: Rows, key: RowKey, doubts: list[Doubt]) -> None:
        """Each is raised once, so that it stays settled when its scan is read again."""
        known = self._entered(key).scanned.get("status", Reading()).doubts
        pictures = {doubt.picture or doubt.reason for doubt in known}
        if new := [doubt for doubt in doubts if (doubt.picture or doubt.reason) not in pictures]:
            self._entered(key).scanned["status"] = Reading(doubts=known + new)
            rows.setdefault(key, Row()).cells["status"] = DOUBT

    def add_table(self, rows: Rows, typed: Rows, file: str) -> None:
        """Takes over what has changed in a table since it was last read."""
        for key, each in self._rows.items():
            if file in each.typed and key not in typed and not each.scanned:
                del each.typed[file]
                self._doubt_row(rows, key, [Doubt(f"{Path(file).name} no longer has this row")])
        for key, row in typed.items():
            if not any(row.cells.values()) and file not in self.of(key).typed:
                continue
            own, cells = self._entered(key), rows.setdefault(key, Row()).cells
            is_new = rows[key].is_empty
            for name, text in row.cells.items():
                if is_new and name[0].isdigit():
                    cells[name] = text
                elif (edit := own.edit(file, name, text)) is not None:
                    cells[name] = edit
            own.typed[file] = dict(row.cells)


def _tag(scanned: ScannedPaper) -> str:
    if (number := scanned.student_number) and isinstance(number, str):
        return row_tag(number.encode())
    return row_tag(scanned.heading or "".join(scanned.sources).encode())


def _cells(
    scanned: ScannedPaper, paper: RecordedPaper, decimal: str
) -> Iterator[tuple[str, str | Doubt]]:
    if not paper.student:
        yield "student", scanned.student_number or Doubt("no student number is marked")
    awarded = {(box.number, box.part) for box in paper.boxes if box.kind == "points"}
    for question in paper.questions:
        for index, part in enumerate(question.parts):
            read = scanned.responses[question.number, part.name]
            if isinstance(read, str):
                # A number that is too long for a grid was marked by hand.
                unit = " pt" * ((question.number, part.name) in awarded and not is_by_hand(part))
                read = read.replace(".", decimal) + unit if read else BLANK
            yield cell_name(question.number, index), read
