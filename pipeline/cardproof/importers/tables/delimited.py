"""CSV, TSV, Quizlet's exports and Markdown's pipe tables."""

import re
from collections import Counter
from pathlib import Path

from cardproof.importers.draft import Location, Notes
from cardproof.importers.source import ReadOptions
from cardproof.importers.tables.cards import read_table
from cardproof.importers.tables.header import find_header, header_in
from cardproof.importers.tables.rows import TableRow, likeliest_separator, read_rows

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;]*', re.I)
_HTML = re.compile(r"<br ?/?>|</(?:b|i|u|div|span|sub|sup)>|<img src=|&nbsp;|\[sound:")
_TABLE_RULE = re.compile(r"[|: ]*-[-|: ]*")
_BARE_PIPE = re.compile(r"(\$[^\s$][^$]{0,200}(?<!\s)\$)|(?<!\\)\|")


def looks_delimited(text: str) -> bool:
    """Whether a file that is not named as a table is one."""
    lines = _lines(text)
    separator, share = likeliest_separator(lines)
    rows = list(read_rows(lines[:200], separator))
    if separator == "\t":
        # Word puts a tab after "1." and "Q:", and people indent with tabs.
        cards = [row for row in rows if len(row.filled) > 1]
        labels = [row for row in cards if re.fullmatch(r"\w{0,8} ?\d*[.:)•-]", row.filled[0])]
        return len(cards) * 2 >= len(rows) > 0 and len(labels) * 2 < len(cards)
    tight = re.compile(rf"\D{re.escape(separator)}\S|{re.escape(separator)}[^\d\s]| \| ")
    is_tight = sum(bool(tight.search(row.text)) for row in rows) > 0.8 * (len(rows) - 1)
    has_header = header_in(rows) is not None and share > 0.5
    return has_header or (share > 0.9 and is_tight)


def may_be_delimited(text: str) -> bool:
    """Whether nearly all lines have as many of one separator, though it may be punctuation."""
    lines = _lines(text)[:200]
    widths = Counter(len(row.cells) for row in read_rows(lines, likeliest_separator(lines)[0]))
    return any(width > 1 and rows > 0.9 * widths.total() > 2 for width, rows in widths.items())


def read_delimited(file: Path, text: str, separator: str | None, options: ReadOptions) -> Notes:
    lines = _lines(text)
    hint = _EXCEL_HINT.fullmatch(lines[0].strip(" "))
    start = 1 if hint else 0
    separator = separator or (hint[1] if hint else _separator(lines))
    rows = list(read_rows(lines, separator, start))
    notes = Notes(file, "cell")
    header = find_header(file, rows, options)
    if separator == "\t" and header is None:
        rows = _with_continued_lines(rows) if file.suffix.lower() == ".txt" else rows
        if sum(bool(_HTML.search(row.text)) for row in rows) * 10 > len(rows):
            notes.markup = "html"
            remedy = "If the tags are meant as text, make `#html:false` the first line."
            notes.warn(
                Location(file), "the cells were read as HTML, as older Anki exports it", remedy
            )
    elif separator != "\t":
        named = len(options.columns) * (header is None and "=" not in "".join(options.columns))
        rows = _with_punctuation(notes, rows, separator, header, named)
    read_table(notes, rows, header, options.columns)
    return notes


def _separator(lines: list[str]) -> str:
    """The separator that yields a header row, or else the one that fits the rows best."""
    tops = {sign: list(read_rows(lines[:50], sign)) for sign in "\t;,|"}
    headed = (
        sign
        for sign, rows in tops.items()
        if (at := header_in(rows)) is not None and rows[at].width > 1
    )
    return next(headed, None) or likeliest_separator(lines)[0]


def pipe_table(text: str) -> tuple[list[TableRow], int] | None:
    """The rows of a Markdown file that is only a table, perhaps under headings, and its header."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line]
    start = next((i for i, (_, line) in enumerate(lines) if line.startswith("|")), len(lines))
    above, table = [line for _, line in lines[:start]], lines[start:]
    is_all = all(line[0] in "|#" for _, line in table) and not any("?" in line for line in above)
    if len(table) < 3 or start > 2 or not is_all or not _TABLE_RULE.fullmatch(table[1][1]):
        return None
    rows = [
        TableRow(n, _pipe_cells(line), line) for n, line in lines if not _TABLE_RULE.fullmatch(line)
    ]
    return rows, start


def _pipe_cells(line: str) -> list[str]:
    cut = _BARE_PIPE.sub(lambda found: found[1] or "\n", line).strip("\n")
    return [cell.strip().replace("\\|", "|") for cell in cut.split("\n")]


def _lines(text: str) -> list[str]:
    """Quizlet can put all its cards on one line, between semicolons."""
    one = text.strip()
    if "\n" not in one and '"' not in one:
        cards = one.rstrip(";").split(";")
        if len(cards) > 1 and any(all(sign in card for card in cards) for sign in "\t,"):
            return cards
    return text.split("\n")


def _with_continued_lines(rows: list[TableRow]) -> list[TableRow]:
    """Quizlet writes a line break in a definition as it is, so the next line has no tab."""
    groups: list[list[TableRow]] = []
    for row in rows:
        follows = groups and groups[-1][0].width == 2 and row.line == groups[-1][-1].line + 1
        if follows and len(row.cells) == 1:
            groups[-1].append(row)
        else:
            groups.append([row])
    return [_joined(*group) if len(group) > 1 else group[0] for group in groups]


def _joined(first: TableRow, *more: TableRow) -> TableRow:
    answer = "\n".join([first.cells[1], *(row.cells[0] for row in more)])
    warning = f"the text down to line {more[-1].line} has no tab, so it was added to this answer"
    return first._replace(cells=[first.cells[0], answer], warning=warning)


def _with_punctuation(
    notes: Notes, rows: list[TableRow], separator: str, header: int | None, named: int
) -> list[TableRow]:
    """Mends or lists the rows that an unquoted comma inside a cell has made too long."""
    tight = re.compile(re.escape(separator) + "(?! )")
    if header is not None or named:
        width = named or len(rows[header or 0].cells)
    else:
        counts = Counter(
            len(row.cells if '"' in row.text else tight.split(row.text))
            if tight.search(row.text)
            else len(row.cells)
            for row in rows
            if len(row.cells) > 1
        )
        width = max(counts, key=lambda count: (counts[count], -count), default=2)
    kept = rows[: header or 0]
    for row in rows[header or 0 :]:
        cells = [cell.strip() for cell in tight.split(row.text)]
        if row.width <= width:
            kept.append(row)
        elif len(cells) == width and '"' not in row.text:
            kept.append(row._replace(cells=cells))
        else:
            notes.leave_out(
                row.place(notes.file),
                f"this row has {row.width} cells, and the table has {width} columns",
                f"Put double quotes around a cell that holds `{separator}`.",
            )
    return kept
