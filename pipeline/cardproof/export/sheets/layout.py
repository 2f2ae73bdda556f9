"""Where everything stands on a paper's sheets, in millimetres from the top left."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardproof.export.sheets.codes import CODE_MM, MARGIN_MM
from cardproof.export.sheets.fields import VERDICTS, SheetField

BOX_MM = 4.2
CELL_MM = 7.0
"""The height of a cell in which a digit is written out, above its boxes."""
CELL_ABOVE_MM = 9.4
"""From the top of that cell to the top of the first box."""
TOP_MM = 56.0
GRIDS = ("number", "student")

_LINE, _GAP, _COLUMN_GAP = 7.4, 2.0, 3.0
_LABEL, _OPTION, _AMOUNT, _VERDICT = 11.0, 9.8, 12.2, 24.5
_GRID_LABEL, _GRID_STEP, _STUDENT_LABEL, _STUDENT_STEP = 7.5, 5.9, 3.6, 5.7
_NARROWEST = 60.0
_FEWEST_LAST = 5
"""Fields on a last sheet. Fewer may all be skipped, or not show how the student marks."""


class PlacedBox(NamedTuple):
    x: float
    y: float
    field: SheetField
    row: int
    value: str


class Caption(NamedTuple):
    x: float
    y: float
    """Of the middle of its line."""
    width: float
    role: Literal["label", "value", "student", "marker"]
    text: str = ""


class Shape(NamedTuple):
    x: float
    y: float
    width: float
    role: Literal["cell", "rule"]


Piece = PlacedBox | Caption | Shape


class _Strip(NamedTuple):
    """What cannot be split between columns."""

    height: float
    pieces: list[Piece]


def lay_out(
    fields: Sequence[SheetField],
    student: SheetField | None,
    page: tuple[float, ...],
    mirrored: bool,
) -> list[list[Piece]]:
    """A last sheet that would be nearly empty takes some fields from the one before it."""
    sheets = _flow(fields, student, page, mirrored)
    if len(sheets) < 2:
        return sheets
    fewest = min(_FEWEST_LAST, _field_count(sheets[-2] + sheets[-1]) // 2)
    for last in range(fewest, _field_count(sheets[-1]), -1):
        evened = _flow(fields, student, page, mirrored, len(fields) - last)
        if len(evened) == len(sheets):
            return evened
    return sheets


def _field_count(pieces: Sequence[Piece]) -> int:
    fields = (piece.field for piece in pieces if isinstance(piece, PlacedBox))
    return len({field.label for field in fields if field.kind != "student"})


def _flow(
    fields: Sequence[SheetField],
    student: SheetField | None,
    page: tuple[float, ...],
    mirrored: bool,
    new_sheet_at: int | None = None,
) -> list[list[Piece]]:
    """Fields run down the columns. `student` heads every sheet, as sheets may be photocopied."""
    grids = [field for field in (*fields, student) if field and field.kind in GRIDS]
    usable, height = page[0] - 2 * MARGIN_MM, page[1] - MARGIN_MM - CODE_MM - 3 - TOP_MM
    count = int((usable + _COLUMN_GAP) / (max([_NARROWEST, *map(_width, grids)]) + _COLUMN_GAP))
    width = (usable + _COLUMN_GAP) / count - _COLUMN_GAP
    columns: list[list[Piece]] = []
    used = height

    def place(strip: _Strip) -> None:
        nonlocal used
        left = MARGIN_MM + (len(columns) - 1) % count * (width + _COLUMN_GAP)
        left = page[0] - left - width if mirrored else left
        columns[-1] += (p._replace(x=left + p.x, y=TOP_MM + used + p.y) for p in strip.pieces)
        used += strip.height

    def make_room(needed: float) -> None:
        nonlocal used
        while used + needed > height:
            columns.append([])
            used = 0
            if student and len(columns) % count == 1:
                place(_grid(student, width, mirrored))

    for index, field in enumerate(fields):
        if index == new_sheet_at:
            columns += ([] for _ in range(-len(columns) % count))
            used = height
        if field.kind in GRIDS:
            strips = [_grid(field, width, mirrored)]
        else:
            strips = [_row(field, row, width, mirrored) for row in range(len(field.key))]
        if (whole := sum(strip.height for strip in strips)) <= height / 2:
            make_room(whole)
        for strip in strips:
            make_room(strip.height)
            place(strip)
    return [
        [piece for column in columns[first : first + count] for piece in column]
        for first in range(0, len(columns), count)
    ]


def _width(grid: SheetField) -> float:
    label, step = _grid_measures(grid)
    return label + step * len(grid.key)


def _grid_measures(grid: SheetField) -> tuple[float, float]:
    return (_GRID_LABEL, _GRID_STEP) if grid.kind == "number" else (_STUDENT_LABEL, _STUDENT_STEP)


def _grid(field: SheetField, width: float, mirrored: bool) -> _Strip:
    """A column for each character. A number runs from the left in every language."""
    label, step = _grid_measures(field)
    start = width - _width(field) if mirrored else label
    side = width - label if mirrored else 0
    pieces: list[Piece] = [Shape(0, _GAP / 2, width, "rule")]
    if field.kind == "student":
        pieces.append(Caption(0, 4, width, "student"))
    else:
        pieces.append(
            Caption(side + 0.6 * mirrored, 3 + CELL_MM / 2, label - 0.6, "label", field.label)
        )
    cells = 7.0 if field.kind == "student" else 1.5 * _GAP
    top = cells + CELL_ABOVE_MM
    for row in range(len(field.key)):
        x = start + row * step
        pieces.append(Shape(x, cells, step, "cell"))
        pieces += (
            PlacedBox(x + (step - BOX_MM) / 2, top + n * _GRID_STEP, field, row, value)
            for n, value in enumerate(field.values)
        )
    pieces += (
        Caption(side, top + n * _GRID_STEP + BOX_MM / 2, label, "value", value)
        for n, value in enumerate(field.values)
    )
    return _Strip(top + len(field.values) * _GRID_STEP, pieces)


def _row(field: SheetField, row: int, width: float, mirrored: bool) -> _Strip:
    """Each box follows its own letter, so a row may wrap anywhere."""
    step = _VERDICT if field.values == VERDICTS else _AMOUNT if field.kind == "points" else _OPTION
    per_line, room = int((width - _LABEL) / step), step - BOX_MM - 0.4
    label = f"{field.label}.{row + 1}" if field.kind == "letters" else field.label
    y = _LINE / 2 + _GAP * (not row)
    pieces: list[Piece] = [Caption(0, y, _LABEL, "label", label)]
    if not row:
        pieces.append(Shape(0, _GAP / 2, width, "rule"))
    if field.kind == "points":
        pieces.append(Caption(_LABEL, y, width - _LABEL, "marker"))
        y += _LINE - 1
    for n, value in enumerate(field.values):
        y += _LINE * (n > 0 and n % per_line == 0)
        x = _LABEL + n % per_line * step
        pieces.append(Caption(x + 0.6, y, room - 0.6, "value", value))
        pieces.append(PlacedBox(x + room, y - BOX_MM / 2, field, row, value))
    return _Strip(y + _LINE / 2, [_mirrored(p, width) for p in pieces] if mirrored else pieces)


def _mirrored(piece: Piece, width: float) -> Piece:
    own = BOX_MM if isinstance(piece, PlacedBox) else piece.width
    return piece._replace(x=width - piece.x - own)
