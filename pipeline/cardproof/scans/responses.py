"""From the ink in a field's boxes to the response that a person would type."""

import re
from collections.abc import Sequence
from itertools import groupby

from cardproof.exams.record import RecordedBox
from cardproof.export.sheets.layout import GRIDS
from cardproof.scans.marks import BoxInk, Ink

Row = Sequence[tuple[RecordedBox, BoxInk]]

_NUMBER = re.compile(r"-?(\d+\.?\d*|\.\d+)(e-?\d{1,3})?")


class UnclearError(Exception):
    """With the reason why a person must look."""


def response(boxes: Row, is_filler: bool) -> str:
    """A filled box is a cancelled one, unless this student fills in all answers."""
    kind = boxes[0][0].kind
    rows = [_marked([*row], is_filler) for _, row in groupby(boxes, lambda box: box[0].row)]
    if kind == "letters":
        return " ".join(row[0] if row else "-" for row in rows)
    if kind in GRIDS:
        return _digits("".join(row[0] if row else " " for row in rows).strip(), kind)
    if kind == "points" and not rows[0]:
        raise UnclearError("the marker has ticked no points")
    return (" " if any(len(value) > 1 for value in rows[0]) else "").join(rows[0])


def _marked(row: Row, is_filler: bool) -> list[str]:
    first, top = row[0]
    word = "column" if first.kind in GRIDS else "row" if first.kind == "letters" else ""
    where = word and f" in {word} {first.row + 1}"
    crossed, filled = (
        [box.value for box, read in row if read.ink is ink] for ink in (Ink.STROKES, Ink.SOLID)
    )
    plain = [Ink.NONE, Ink.STROKES, Ink.SOLID]
    if (crossed or filled) and first.kind != "several":
        plain.append(Ink.SPECK)  # The tail of the tick beside it, or dust.
    for box, read in row:
        if read.ink not in plain:
            raise UnclearError(f"the mark for {box.value}{where} {read.ink.value}")
    if filled and not crossed and not is_filler:
        raise UnclearError(f"{filled[0]}{where} is filled in: is it chosen, or cancelled?")
    if filled and crossed and is_filler and first.kind != "points":
        raise UnclearError(f"there is both a cross and a filled box{where}")
    marked = crossed or filled
    if len(marked) > 1 and first.kind != "several":
        raise UnclearError(f"more than one box is marked{where}: {', '.join(marked)}")
    if not marked and first.kind in GRIDS and top.has_writing:
        raise UnclearError(f"{word} {first.row + 1} is written in, but not marked")
    if not marked and first.kind not in GRIDS and any(read.is_ringed for _, read in row):
        raise UnclearError(f"there is ink beside the boxes{where}, and none in them")
    return marked


def _digits(text: str, kind: str) -> str:
    if " " in text:
        raise UnclearError(f"a column is left out between the digits: {text.replace(' ', '_')}")
    if kind == "student" and not text:
        raise UnclearError("no student number is marked")
    if kind == "number" and text and not _NUMBER.fullmatch(text):
        raise UnclearError(f"the marks spell {text}, which is no number")
    return text
