"""What each column of a table holds."""

import re
import shlex
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardproof.diagnostics import Fault
from cardproof.importers.recognise import GAP, asks
from cardproof.importers.samples import excerpt
from cardproof.importers.tables import names as meanings
from cardproof.importers.tables.names import (
    BACKS,
    LABELLED_OPTION,
    LANGUAGE_CODES,
    has_sides,
    role_of,
    words_of,
)
from cardproof.source.cards import PROMPT_KEYS

Cells = Sequence[Sequence[str]]
"""A table's rows below its header."""

OPTION_LETTERS = "abcdefgh"
_INTEGER = re.compile(r"#?([0-9]{1,15})(?:\.0?)?")
_KEY = re.compile(r"[0-8a-hA-H]")
_MOST_SHOWN = 12


class Column(NamedTuple):
    role: str
    """As `role_of` gives it."""
    name: str


class OptionColumns(NamedTuple):
    places: Sequence[int | None]
    """In the order by which a key names them. None for a letter or number that no heading has."""
    are_numbered_from_zero: bool = False

    def of(self, cells: Sequence[str]) -> list[str]:
        return [cells[at] if at is not None and at < len(cells) else "" for at in self.places]


def columns_of(header: Sequence[str], rows: Cells, given: Sequence[str]) -> list[Column]:
    """`given` is --columns. Raises Fault if that is wrong, or if the sides are in doubt."""
    width = len(header) or max(map(len, rows), default=0)
    names = _numbered([*header, *[""] * (width - len(header))])
    chosen = meanings.roles_by_name(given, names) if given else None
    if chosen is not None:
        roles = named_roles(names) if header else ["field"] * width
        roles = ["field" if role in (*PROMPT_KEYS, *BACKS) else role for role in roles]
        roles = [chosen.get(index, role) for index, role in enumerate(roles)]
    elif given:
        roles, names = named_roles(given), _numbered(given)
    else:
        roles = _headed_roles(names, rows) if header else _unheaded_roles(names, rows)
    if given:
        meanings.check_sides(roles, given)
    return [Column(*pair) for pair in zip(roles, names, strict=True)]


def languages_of(columns: Sequence[Column]) -> dict[str, str]:
    """The card file's `language`, from each side that is one column named after a language."""
    found = {}
    for key, roles in (("term", PROMPT_KEYS), ("definition", BACKS)):
        names = (name.strip().lower() for role, name in columns if role in roles)
        if code := LANGUAGE_CODES.get(" ".join(names)):
            found[key] = code
    return found


def option_columns(columns: Sequence[Column]) -> OptionColumns:
    options = [at for at, (role, _) in enumerate(columns) if role == "option"]
    names = {at: " ".join(words_of(columns[at].name)) for at in options}
    labels = {name[-1]: at for at, name in names.items() if LABELLED_OPTION.fullmatch(name)}
    for series in (OPTION_LETTERS, "123456789", "0123456789"):
        if labels and len(labels) == len(options) and labels.keys() <= set(series):
            places = [labels.get(label) for label in series[: series.index(max(labels)) + 1]]
            return OptionColumns(places, "0" in labels)
    return OptionColumns(options)


def _numbered(names: Sequence[str]) -> list[str]:
    return [name or f"Column {number}" for number, name in enumerate(names, 1)]


def named_roles(names: Sequence[str]) -> list[str]:
    words = [" ".join(words_of(name)) for name in names]
    roles = [role_of(name) for name in names]
    if "b" in words:
        roles = ["option" if word == "a" else role for word, role in zip(words, roles, strict=True)]
    if "key" in words and not {"question", "statement"} & set(roles):
        # Only in a quiz is that the answer. Elsewhere it is what a row is known by.
        roles[words.index("key")] = "field"
    for index, word in enumerate(words):
        if word not in LANGUAGE_CODES:
            continue
        is_first = not any(map(_may_be_a_side, roles[:index], names[:index]))
        if is_first and not set(roles) & set(PROMPT_KEYS):
            roles[index] = "term"
        elif not set(roles) & set(BACKS):
            roles[index] = "definition"
    if not set(roles) & set(BACKS) and "reason" in roles and "term" in roles:
        roles[roles.index("reason")] = "definition"
    for sides in (PROMPT_KEYS, BACKS):
        for index in [index for index, role in enumerate(roles) if role in sides][1:]:
            roles[index] = "field"
    return roles


def _may_be_a_side(role: str, name: str) -> bool:
    is_other = meanings.names_counter(name) or meanings.names_aside(name)
    return role == "field" and bool(words_of(name)) and not (is_other or name.startswith("Column "))


def column(rows: Cells, index: int) -> list[str]:
    """Its filled cells."""
    return [row[index] for row in rows if index < len(row) and row[index]]


def counts_up(cells: Sequence[str]) -> bool:
    """Whether these are whole numbers that nearly always rise, as ranks and ids do."""
    found = [_INTEGER.fullmatch(cell) for cell in cells]
    numbers = [int(one[1]) for one in found if one]
    rising = sum(a < b for a, b in pairwise(numbers))
    return len(numbers) == len(cells) > 1 and rising >= 0.9 * (len(cells) - 1)


def are_numbers(cells: Sequence[str]) -> bool:
    return bool(cells) and all(map(_INTEGER.fullmatch, cells))


def is_rank(name: str, cells: Sequence[str]) -> bool:
    """Whether a column is a rank or an id, which is never a side of a card."""
    return meanings.names_id(name) or (meanings.names_counter(name) and are_numbers(cells))


def _varies(rows: Cells, index: int) -> bool:
    """A side differs from row to row, and a category does not."""
    return len(set(column(rows, index))) * 2 > len(rows)


def _gapped(rows: Cells, width: int) -> int | None:
    counts = (sum(bool(GAP.search(cell)) for cell in column(rows, at)) for at in range(width))
    return next((at for at, count in enumerate(counts) if count * 2 > len(rows)), None)


def _headed_roles(names: list[str], rows: Cells) -> list[str]:
    roles = named_roles(names)
    if has_sides(roles):
        return roles
    if (gapped := _gapped(rows, len(names))) is not None:
        roles = ["field" if role in (*PROMPT_KEYS, *BACKS) else role for role in roles]
        return [*roles[:gapped], "text", *roles[gapped + 1 :]]
    # Rows that are only numbered, and wait to be filled in, say nothing about the columns.
    rows = [row for row in rows if sum(map(bool, row)) > 1] or rows
    free = [
        index
        for index, name in enumerate(names)
        if roles[index] == "field"
        and len(cells := column(rows, index)) * 2 > len(rows)
        and not is_rank(name, cells)
    ]
    front = next((index for index, role in enumerate(roles) if role in PROMPT_KEYS), None)
    back = next((index for index, role in enumerate(roles) if role in BACKS), None)
    if len(free) + (front is not None) + (back is not None) > 2:
        free = [index for index in free if not counts_up(column(rows, index))]
    likely = [index for index in free if not meanings.names_aside(names[index])]
    if front is None:
        # With `reading,kanji,meaning` or `pos,lemma,meaning`, the front is not the first column.
        fronts = likely if len(free) + (back is not None) > 2 else free
        front = next((at for at in fronts if _varies(rows, at)), None)
    free, likely = ([index for index in some if index != front] for some in (free, likely))
    if back is None and front is not None:
        named = [index for index in free if meanings.names_answer(names[index])]
        fitting = named or (likely if likely == free[:1] else free)
        back = fitting[0] if len(fitting) == 1 else None
    if front is None or back is None:
        raise _doubt(names, rows, [at for at in (front, back, *likely, *free) if at is not None])
    if roles[front] == "field":
        roles[front] = "term" if roles[back] == "definition" else "question"
    elif roles[back] == "field" and not meanings.names_answer(names[back]):
        roles[front] = "question"
    roles[back] = roles[back] if roles[back] in BACKS else "answer"
    return roles


def _unheaded_roles(names: list[str], rows: Cells) -> list[str]:
    """Question, answer and notes, apart from a column that counts the rows."""
    roles = ["field"] * len(names)
    used = [index for index in range(len(names)) if column(rows, index)]
    if (gapped := _gapped(rows, len(names))) is not None:
        used = used[used.index(gapped) :]
    elif len(used) > 2 and (counter := _row_numbers(rows, used[:2])) is not None:
        roles[used.pop(used.index(counter))] = "skip"
    full = [index for index in used if len(column(rows, index)) * 2 > len(rows)]
    if gapped is None and len(full) > 2:
        fronts, backs = column(rows, used[0]), column(rows, used[1])
        is_asked = any(re.search(r"[?\d]", front) for front in fronts)
        if len(full) > 3 or counts_up(fronts) or (are_numbers(backs) and not is_asked):
            worded = [at for at in full if not are_numbers(column(rows, at))]
            raise _doubt(names, rows, sorted(worded, key=lambda at: not _varies(rows, at)))
    for index, role in zip(used, ("question", "answer", "notes"), strict=False):
        roles[index] = role
    return roles


def _row_numbers(rows: Cells, indices: list[int]) -> int | None:
    for index in indices:
        if counts_up(cells := column(rows, index)):
            first, last = (int(cell.strip("#").partition(".")[0]) for cell in (cells[0], cells[-1]))
            if last - first == len(cells) - 1 and (index == 0 or first == 1):
                return index
    return None


def _as_quiz(width: int, rows: Cells) -> str:
    """`--columns` for a quiz, whose first option must not be offered as its answer."""
    cells = [column(rows, at) for at in range(width)]
    keys = [at for at, some in enumerate(cells) if some and all(map(_KEY.fullmatch, some))]
    asking = [at for at, some in enumerate(cells) if sum(map(asks, some)) * 2 > len(rows)]
    if len(keys) != 1 or len(asking) > 1:
        return ""
    key, labels = keys[0], {cell.lower() for cell in cells[keys[0]]}
    if not asking and not any(map(str.isalpha, labels)):
        return ""
    worded = (at for at in range(width) if at != key and not are_numbers(cells[at]))
    question = asking[0] if asking else next(worded, key)
    options = [*range(question + 1, key)]
    options = options if len(options) > 1 else [*range(max(question, key) + 1, width)]
    named = {*OPTION_LETTERS[: len(options)], *map(str, range(len(options) + 1))}
    if len(options) < 2 or not labels <= named:
        return ""
    roles = {question: "question", key: "answer"} | dict.fromkeys(options, "option")
    return ",".join(roles.get(at, "field") for at in range(width))


def _doubt(names: list[str], rows: Cells, likely: list[int]) -> Fault:
    shown = [(at, cells[0]) for at in range(len(names)) if (cells := column(rows, at))]
    lines = [f"{at + 1}. {excerpt(names[at])}: {excerpt(cell)}" for at, cell in shown[:_MOST_SHOWN]]
    sides = list(dict.fromkeys([*likely, *range(2)]))[:2]
    question, answer = (
        names[at] if at < len(names) and re.fullmatch(r"(?!Column )[^,=]+", names[at]) else at + 1
        for at in sides
    )
    option = shlex.quote(_as_quiz(len(names), rows) or f"question={question},answer={answer}")
    return Fault(
        "it is not clear which columns are the question and the answer, so nothing was written",
        f"Import again with their names or numbers, as in --columns {option}",
        detail="\n".join(lines),
    )
