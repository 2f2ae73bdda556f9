"""Keys that name a table's options by number, or that hold a mark for each."""

import re

from cardproof.importers.draft import Location, Notes
from cardproof.importers.tables.columns import OPTION_LETTERS, Column, OptionColumns
from cardproof.importers.tables.names import BACKS
from cardproof.importers.tables.rows import TableRow

_MARKS = re.compile(r"(?=.*1)[01](?:(?: | ?[,;] ?)[01])+")
_PLACES = re.compile(r"\d(?: ?[,;] ?\d)*")
_ODD_DIGIT = re.compile(r"[0-9]\.0+|[０-９]")


def letter_keys_from_zero(
    notes: Notes, label: str, columns: list[Column], options: OptionColumns, rows: list[TableRow]
) -> None:
    """Programs count options from 0. Read as counting from 1, each key would be one too early."""
    key = next((at for at, (role, _) in enumerate(columns) if role in BACKS), None)
    if key is None or not options.places:
        return
    filled = [row.cells for row in rows if key < len(row.cells)]
    _plain_digits(filled, key, options)
    keyed = [cells for cells in filled if _PLACES.fullmatch(cells[key])]
    if all(marks_in(cells[key], options.of(cells)) for cells in keyed):
        return
    places = {int(digit) for cells in keyed for digit in re.findall(r"\d", cells[key])}
    # Where the options are numbers, a key of 0 may be the text of one.
    counted = [cells[key] for cells in keyed if cells[key] not in options.of(cells)]
    has_zero = any(options.are_numbered_from_zero or "0" in each for each in counted)
    may_start_at_zero = max(places) < min(len(options.places), len(OPTION_LETTERS))
    if has_zero and not may_start_at_zero:
        notes.doubts.append("some keys count the options from 0, and others from 1")
    elif counted and not has_zero and 0 in places and may_start_at_zero:
        notes.doubts.append("the key 0 may be an option's text, or the keys may count from 0")
    elif has_zero:
        message = "the keys were read as counting the options from 0, since a key or heading is 0"
        notes.warn(Location(notes.file, label=label), message, "Check the cards.")
        for cells in keyed:
            cells[key] = re.sub(r"\d", lambda digit: OPTION_LETTERS[int(digit[0])], cells[key])


def _plain_digits(rows: list[list[str]], key: int, options: OptionColumns) -> None:
    """`2` for `２`, or for `2.0` as a data frame saves it, unless any may be an option's value."""
    digits = [(cells, int(cells[key][0])) for cells in rows if _ODD_DIGIT.fullmatch(cells[key])]
    for cells, digit in digits:
        if re.search(rf"(?<![\d.,]){digit}(?![.,]0*[1-9]|\d)", " ".join(options.of(cells))):
            return
    for cells, digit in digits:
        cells[key] = str(digit)


def marks_in(key: str, options: list[str]) -> list[str]:
    """A mark for each option that is filled in, as in `0 1 0`. Empty for any other key."""
    marks = re.findall("[01]", key) if _MARKS.fullmatch(key) and key not in options else []
    return marks if len(marks) == sum(map(bool, options)) else []
