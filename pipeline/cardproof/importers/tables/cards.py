"""A card from each row of a table."""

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
    Column,
    OptionColumns,
    column,
    columns_of,
    languages_of,
    option_columns,
)
from cardproof.importers.tables.header import first_full_row
from cardproof.importers.tables.keys import letter_keys_from_zero, marks_in
from cardproof.importers.tables.names import BACKS, names_media
from cardproof.importers.tables.rows import MAX_COLUMNS, TableRow, too_wide
from cardproof.source.cards import PROMPT_KEYS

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
    letter_keys_from_zero(notes, label, columns, options, body)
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
    if marks := marks_in(key, cells):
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
