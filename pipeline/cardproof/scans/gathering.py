"""Puts the sheets of each student together, and notices those that are missing or repeated."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from cardproof.scans.readings import Doubt, PartKey, ScannedPaper
from cardproof.scans.sheet import STUDENT, SheetReading

Key = TypeVar("Key", bound=Hashable)


def gather(sheets: Iterable[SheetReading]) -> Iterator[ScannedPaper]:
    def order(sheet: SheetReading) -> tuple[object, ...]:
        name, number = sheet.name, sheet.responses.get(STUDENT)
        known = number if isinstance(number, str) else "?"
        return name.build, len(name.paper), name.paper, known, name.sheet

    for copies in _grouped(sorted(sheets, key=order), lambda sheet: sheet.name[:2]).values():
        yield from map(_paper, _by_student(copies))


def _grouped(
    sheets: Iterable[SheetReading], key: Callable[[SheetReading], Key]
) -> dict[Key, list[SheetReading]]:
    groups: dict[Key, list[SheetReading]] = {}
    for sheet in sheets:
        groups.setdefault(key(sheet), []).append(sheet)
    return groups


def _by_student(sheets: list[SheetReading]) -> Iterable[list[SheetReading]]:
    """An unnamed paper may have been photocopied, so its sheets go by their student numbers."""
    numbers = {n for sheet in sheets if isinstance(n := sheet.responses.get(STUDENT), str)}
    is_one_copy = len(numbers) < 2 and len({sheet.name for sheet in sheets}) == len(sheets)
    if is_one_copy or sheets[0].paper.student:
        return [sheets]

    def owner(sheet: SheetReading) -> str | int:
        return number if isinstance(number := sheet.responses[STUDENT], str) else id(sheet)

    return _grouped(sheets, owner).values()


def _paper(sheets: Sequence[SheetReading]) -> ScannedPaper:
    first = sheets[0]
    if any(sheet.is_bleached and sheet.doubt for sheet in sheets):
        sheets = [_distrusted(s) if s.is_bleached and not s.doubt else s for s in sheets]
    if any(sheet.is_filler for sheet in sheets):
        sheets = [sheet._replace(responses=sheet.if_filler or sheet.responses) for sheet in sheets]
    copies = _grouped(sheets, lambda sheet: sheet.name.sheet)
    pieces: dict[PartKey, list[str | Doubt]] = defaultdict(list)
    doubts = []
    for number in dict.fromkeys(box.sheet for box in first.paper.boxes):
        keys = dict.fromkeys((b.number, b.part) for b in first.paper.boxes if b.sheet == number)
        if number not in copies:
            doubts.append(missing := Doubt(f"sheet {number} is missing"))
            keys.pop(STUDENT, None)
            for key in keys:
                pieces[key].append(missing)
            continue
        doubts += _doubts(copies[number])
        for key in keys:
            pieces[key].append(_agreed(copies[number], key))
    responses = {key: _joined(key, own) for key, own in pieces.items()}
    student = responses.pop(STUDENT, None)
    heading = next((sheet.heading for sheet in sheets if sheet.heading), b"")
    sources = tuple(sheet.source for sheet in sheets)
    return ScannedPaper(*first.name[:2], student, responses, tuple(doubts), sources, heading)


def _distrusted(sheet: SheetReading) -> SheetReading:
    """The scanner lost this student's marks on another sheet, and this may have too few to tell."""
    doubt = Doubt(f"sheet {sheet.name.sheet} may have lost faint marks too", sheet.source)
    responses = dict.fromkeys(sheet.responses, doubt)
    pictured = doubt._replace(picture=sheet.picture)
    return sheet._replace(responses=responses, doubt=pictured, is_filler=False, if_filler={})


def _joined(key: PartKey, pieces: Sequence[str | Doubt]) -> str | Doubt:
    """A long list of pairs may run on to the next sheet, and each sheet has the student number."""
    texts = [piece for piece in pieces if isinstance(piece, str)]
    if len(texts) < len(pieces):
        return next(piece for piece in pieces if isinstance(piece, Doubt))
    text = texts[0] if key == STUDENT else " ".join(texts)
    return text if text.strip("- ") else ""


def _doubts(copies: Sequence[SheetReading]) -> Iterator[Doubt]:
    for copy in copies:
        if copy.doubt:
            yield copy.doubt
        elif len(copies) > 1:
            reason = f"sheet {copy.name.sheet} is in the pile {len(copies)} times"
            yield Doubt(reason, copy.source, copy.picture)


def _agreed(copies: Sequence[SheetReading], key: PartKey) -> str | Doubt:
    """A copy that could not be read at all gives way to one that was scanned again."""
    readings = [copy.responses[key] for copy in copies if not copy.doubt]
    readings = readings or [copies[0].responses[key]]
    if doubts := [reading for reading in readings if isinstance(reading, Doubt)]:
        return doubts[0]
    if len(set(readings)) > 1:
        differing = ", ".join(str(reading or "blank") for reading in readings)
        return Doubt(f"the copies of this sheet differ: {differing}", copies[0].source)
    return readings[0]
