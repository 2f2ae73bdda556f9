"""One scanned sheet, from its image to the response in each of its fields."""

from collections import Counter
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cardproof.exams.record import RecordedBox, RecordedPaper
from cardproof.export.sheets.codes import SheetName
from cardproof.export.sheets.layout import BOX_MM, CELL_ABOVE_MM, GRIDS
from cardproof.scans.locating import FEWEST_CORNERS, PER_MM, Corners, darkness, upright
from cardproof.scans.marks import BoxInk, Ink, read_boxes
from cardproof.scans.outlines import Outlines, find_outlines
from cardproof.scans.readings import Doubt, PartKey
from cardproof.scans.responses import UnclearError, response

STUDENT: PartKey = (0, "")

_FEWEST_PER_MM = 3.3
_FAINTEST_PRINT = 0.2
_PICTURE_PIXELS = 1000
"""A picture for the reviewer has up to twice as many on its long side."""


class SheetReading(NamedTuple):
    name: SheetName
    paper: RecordedPaper
    source: str
    responses: Mapping[PartKey, str | Doubt]
    """Of the fields on this sheet, among which may be `STUDENT`."""
    doubt: Doubt | None
    """If the sheet as a whole could not be read."""
    picture: bytes
    heading: bytes = b""
    is_bleached: bool = False
    """Whether its ink was judged on pure white. With a `doubt`, marks may have been lost."""
    is_filler: bool = False
    if_filler: Mapping[PartKey, str | Doubt] = {}
    """Where its few marks are all filled in: the responses, if another sheet shows that habit."""


def read_sheet(
    image: Image.Image,
    source: str,
    name: SheetName,
    corners: Corners,
    paper: RecordedPaper,
    page: tuple[float, ...],
) -> SheetReading:
    boxes = [box for box in paper.boxes if box.sheet == name.sheet]
    fields: dict[PartKey, list[int]] = {}
    for index, box in enumerate(boxes):
        fields.setdefault((box.number, box.part), []).append(index)

    def unread(reason: str, shown: Image.Image) -> SheetReading:
        doubt = Doubt(f"sheet {name.sheet} {reason}", source, picture(shown))
        answers = dict.fromkeys(fields, doubt._replace(picture=b""))
        return SheetReading(name, paper, source, answers, doubt, doubt.picture)

    if len(corners) < FEWEST_CORNERS:
        return unread("has corners that are cut off, covered or blurred", image)
    sheet, per_mm = upright(image, corners, page)
    if per_mm < _FEWEST_PER_MM:
        return unread("is too small in the picture, or was scanned too coarsely", sheet)
    dark = darkness(sheet)
    expected = (np.array([(box.y, box.x) for box in boxes]) * PER_MM).astype(np.intp)
    outlines = find_outlines(dark, expected, lambda found: _lies_flat(found, fields))
    if outlines is None:
        return unread("is warped, blurred or partly hidden", sheet)
    printed = float(np.median(outlines.strength))
    inks = read_boxes(dark, outlines.places, printed, np.array([b.kind == "points" for b in boxes]))
    # A scanner that makes the paper pure white does so to light pencil too.
    is_bleached = sum(sheet.reduce(4).histogram()[254:]) > sheet.width * sheet.height / 16 / 2
    is_filler, trouble = _habits(boxes, inks, is_bleached)
    if trouble:
        return unread(trouble, sheet)._replace(is_bleached=is_bleached)

    def read(indices: list[int], is_filler: bool) -> str | Doubt:
        try:
            return response([(boxes[index], inks[index]) for index in indices], is_filler)
        except UnclearError as unclear:
            around = _around(outlines.places[indices] / PER_MM, boxes[indices[0]].kind in GRIDS)
            return Doubt(str(unclear), source, picture(sheet.crop(_within(around, sheet))))

    responses = {key: read(indices, is_filler) for key, indices in fields.items()}
    own = (read.ink for box, read in zip(boxes, inks, strict=True) if box.kind != "points")
    may_fill = not is_filler and Ink.STROKES not in own
    if_filler = {key: read(indices, True) for key, indices in fields.items() if may_fill}
    heading = b""
    if STUDENT in fields:
        bottom = int(outlines.places[fields[STUDENT], 0].max()) + 6 * PER_MM
        heading = picture(sheet.crop((0, 0, sheet.width, bottom)).reduce(2))
    whole = picture(sheet.reduce(2))
    return SheetReading(
        name, paper, source, responses, None, whole, heading, is_bleached, is_filler, if_filler
    )


def picture(image: Image.Image) -> bytes:
    file = BytesIO()
    image.reduce(max(1, max(image.size) // _PICTURE_PIXELS)).save(file, "JPEG", quality=60)
    return file.getvalue()


def _lies_flat(outlines: Outlines, fields: Mapping[PartKey, list[int]]) -> bool:
    """Every box must be there: were a grid matched one row out, its last row would not be."""
    printed = float(np.median(outlines.strength))
    return (
        printed >= _FAINTEST_PRINT
        and bool(outlines.strength.min() >= 0.4 * printed)
        and bool(outlines.is_found.mean() >= 0.6)
        and all(
            outlines.is_found[indices].mean() >= 0.4
            for indices in fields.values()
            if len(indices) > 5
        )
    )


def _habits(
    boxes: Sequence[RecordedBox], inks: Sequence[BoxInk], is_bleached: bool
) -> tuple[bool, str]:
    """Whether this student answers by filling boxes in, and what makes the whole sheet unsafe."""
    counts = Counter(
        read.ink for box, read in zip(boxes, inks, strict=True) if box.kind != "points"
    )
    is_filler = counts[Ink.SOLID] >= 3 and counts[Ink.STROKES] <= counts[Ink.SOLID] / 5
    parts = {(box.number, box.part) for box in boxes if box.kind != "points"}
    # A last sheet may hold only a question or two, which the student skipped.
    needs_marks = is_bleached or len(parts) > 2 or boxes[0].sheet == 1
    if parts and needs_marks and counts[Ink.NONE] == counts.total():
        return False, "shows no marks by the student"
    weak, inked = counts[Ink.FAINT] + counts[Ink.SMALL], counts.total() - counts[Ink.NONE]
    weak += sum(read.ink is Ink.STROKES and read.is_crumbled for read in inks)
    if is_bleached and (weak >= 3 or weak + counts[Ink.SPECK] > inked / 5):
        return False, "has faint marks, and the scan may have lost others"
    return is_filler, ""


def _around(corners: NDArray[np.float64], is_grid: bool) -> tuple[float, ...]:
    """A field with its label, on either side, and a little of what is above and below."""
    (top, left), (bottom, right) = corners.min(axis=0), corners.max(axis=0) + BOX_MM
    side = 11 if is_grid else 33
    return left - side, top - 7 - CELL_ABOVE_MM * is_grid, right + side, bottom + 4


def _within(area: tuple[float, ...], sheet: Image.Image) -> tuple[int, int, int, int]:
    left, top, right, bottom = (max(0, round(edge * PER_MM)) for edge in area)
    return left, top, min(right, sheet.width), min(bottom, sheet.height)
