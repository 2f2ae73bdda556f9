"""A card from each row of a table."""

import re
from collections import defaultdict
from collections.abc import Sequence

from cardproof.diagnostics import Fault
from cardproof.importers.draft import Draft, Location, Notes, split_tags
from cardproof.importers.markup.cells import MEDIA_NAME, is_about_html
from cardproof.importers.options import ListedOption, named_options
from cardproof.importers.recognise import (
    GAP,
    choice,
    explain,
    recognise,
    true_or_false,
    verdict_in,
)
from cardproof.importers.tables.columns import (
    OPTION_LETTERS,
    Column,
    OptionColumns,
    column,
    columns_of,
    languages_of,
    option_columns,
)
from cardproof.importers.tables.header import first_full_row
from cardproof.importers.tables.names import BACKS, names_media
from cardproof.importers.tables.rows import MAX_COLUMNS, TableRow, too_wide
from cardproof.source.cards import PROMPT_KEYS

_MARKS = re.compile(r"(?=.*1)[01](?:(?: | ?[,;] ?)[01])+")
_PLACES = re.compile(r"\d(?: ?[,;] ?\d)*")
_ODD_DIGIT = re.compile(r"[0-9]\.0+|[０-９]")
_SHOWN_ROLES = {"field": "a labelled extra", "skip": "not used"}


def read_table(
    notes: Notes, rows: list[TableRow], header: int | None, names: Sequence[str], sheet: str = ""
) -> None:
    """Add a table's cards. `names` is --columns, which overrules the row `header`."""
    if not rows:
        return
    label = f"sheet {sheet}" if sheet else ""
    for row in rows:
        if len(row.cells) > MAX_COLUMNS < row.width:
            raise too_wide(row.place(notes.file, label))
    start = header if header is not None else first_full_row(rows)
    for row in rows[:start]:
        if len(row.filled) == 1 and not notes.title and not sheet:
            notes.title = row.filled[0].lstrip("# ")
        else:
            notes.leave_out(row.place(notes.file, label), "this is above the table")
    heading = [] if header is None else rows[header].cells
    body = [row for row in rows[start:] if row.cells != heading]
    cells = [row.cells[:MAX_COLUMNS] for row in body]
    try:
        columns = columns_of(heading[:MAX_COLUMNS], cells, names)
    except Fault as fault:
        raise Location(notes.file, label=label).refusal(
            fault.message, fault.remedy, fault.detail
        ) from None
    notes.notices.append(_reading(columns, body, sheet, is_named=bool(names or heading)))
    # A card file has one language for each side, so the sheets of a workbook must agree.
    notes.language = {
        side: code
        for side, code in languages_of(columns).items()
        if not notes.drafts or notes.language.get(side) == code
    }
    if notes.markup in ("cell", "cell about html"):
        _embed_media(columns, body)
        if is_about_html(cells):
            notes.markup = "cell about html"
            notes.notices.append("The table seems to be about HTML, so its tags show as typed.")
    options = option_columns(columns)
    _letter_keys_from_zero(notes, label, columns, body)
    for row in body:
        place = row.place(notes.file, label)
        if row.warning:
            notes.warn(place, row.warning, "Check this card.")
        if draft := _card(notes, place, row, columns, options):
            draft.settings |= {"deck": sheet} if sheet and "deck" not in draft.settings else {}
            notes.add(draft)


def _embed_media(columns: list[Column], rows: list[TableRow]) -> None:
    """A file's name stands for the file in a column of such names, or under `image` or `audio`."""
    table = [row.cells for row in rows]
    for index, (role, name) in enumerate(columns):
        cells = column(table, index)
        if role in ("id", "tags", "deck") or not (
            names_media(name) or (len(cells) > 1 and all(map(MEDIA_NAME.fullmatch, cells)))
        ):
            continue
        for row in table:
            if index < len(row) and MEDIA_NAME.fullmatch(row[index]):
                row[index] = f"![](<{row[index]}>)"


def _letter_keys_from_zero(
    notes: Notes, label: str, columns: list[Column], rows: list[TableRow]
) -> None:
    """Programs count options from 0. Read as counting from 1, each key would be one too early."""
    options = option_columns(columns)
    key = next((at for at, (role, _) in enumerate(columns) if role in BACKS), None)
    if key is None or not options.places:
        return
    filled = [row.cells for row in rows if key < len(row.cells)]
    _plain_digits(filled, key, options)
    keyed = [cells for cells in filled if _PLACES.fullmatch(cells[key])]
    if all(_marks(cells[key], options.of(cells)) for cells in keyed):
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


def _marks(key: str, options: list[str]) -> list[str]:
    """A mark for each option that is filled in, as in `0 1 0`. Empty for any other key."""
    marks = re.findall("[01]", key) if _MARKS.fullmatch(key) and key not in options else []
    return marks if len(marks) == sum(map(bool, options)) else []


def _reading(columns: list[Column], rows: list[TableRow], sheet: str, *, is_named: bool) -> str:
    used = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    roles = ", ".join(
        f"{name}: {_SHOWN_ROLES.get(role, role)}"
        for index, (role, name) in enumerate(columns)
        if index in used
    )
    table = f"Read sheet {sheet} as a table" if sheet else "Read as a table"
    if is_named:
        return f"{table} ({roles})."
    return (
        f"{table} with no header row ({roles}). To change that, use --columns. "
        "If the first row holds headings, use --header."
    )


def _card(
    notes: Notes, place: Location, row: TableRow, columns: list[Column], options: OptionColumns
) -> Draft | None:
    cells: dict[str, list[str]] = defaultdict(list)
    for (role, _), cell in zip(columns, row.cells, strict=False):
        cells[role].append(cell)
    cells["option"] = options.of(row.cells)
    draft = _sides(notes, place, cells)
    if draft is None:
        return None
    explain(draft, "\n\n".join(filter(None, cells["reason"])))
    draft.add_notes("\n\n".join(filter(None, cells["notes"])))
    draft.hints = list(filter(None, cells["hint"]))
    draft.tags = [tag for cell in cells["tags"] for tag in split_tags(cell)]
    draft.id = "".join(cells["id"][:1])
    if source := "; ".join(filter(None, cells["source"])):
        draft.texts["source"] = source
    if deck := "::".join(filter(None, cells["deck"])):
        draft.settings["deck"] = deck
    for index, cell in enumerate(row.cells):
        role, name = columns[index] if index < len(columns) else ("field", f"Column {index + 1}")
        if cell and role == "field":
            draft.fields[f"{name} {index + 1}" if name in draft.fields else name] = cell
    if row.width > len(columns):
        notes.warn(place, "this row is longer than the header; the rest became labelled extras")
    return draft


def _sides(notes: Notes, place: Location, cells: dict[str, list[str]]) -> Draft | None:
    role = next((role for role in PROMPT_KEYS if cells[role]), "question")
    front = "\n".join(filter(None, cells[role]))
    back = "\n".join(cell for role in BACKS for cell in cells[role] if cell)
    if GAP.search(front):
        back = "\n".join(filter(None, [back, *cells["option"], *cells["distractor"]]))
    if not front or not back or GAP.search(front):
        return recognise(notes, place, front, back)
    if wrong := [ListedOption("", cell) for cell in cells["distractor"] if cell]:
        return choice(place, front, [ListedOption("", back), *wrong], {0})
    if any(cells["option"]):
        return _choice(notes, place, front, cells["option"], back)
    if role == "term":
        return Draft(place, "definition", {"term": front, "definition": back})
    if role == "statement" and (verdict := verdict_in(back, expected=True)):
        return true_or_false(place, front, verdict)
    return recognise(notes, place, front, back)


def _choice(notes: Notes, place: Location, stem: str, cells: list[str], key: str) -> Draft:
    """The key may be an option's letter, number or text, or a mark for each, as in `0 1 0`."""
    filled = [(index, cell) for index, cell in enumerate(cells) if cell]
    lettered = [ListedOption(chr(ord("a") + index), cell) for index, cell in filled]
    numbered = [ListedOption(str(index + 1), cell) for index, cell in filled]
    if marks := _marks(key, cells):
        return choice(place, stem, lettered, {at for at, mark in enumerate(marks) if mark == "1"})
    is_number = key.lstrip("(")[:1].isdigit()
    if len(filled) > 1 and (named := named_options(key, numbered if is_number else lettered)):
        draft = choice(place, stem, lettered, named.indices)
        explain(draft, named.remark)
        return draft
    notes.warn(
        place,
        "kept as a basic card: its answer does not single out any of the options",
        "For a choice card, give the right option's letter.",
    )
    listed = "\n".join(f"{option.label}) {option.text}" for option in lettered)
    return Draft(place, "basic", {"question": f"{stem}\n{listed}", "answer": key})
