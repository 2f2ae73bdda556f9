"""Data files as tables, for an output that cannot attach a file."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil
from typing import Any, TypeVar

from cardproof.languages.signs import ENGLISH_SIGNS, Signs
from cardproof.outputs import Output
from cardproof.printed import Table
from cardproof.question import Question
from cardproof.text.nodes import (
    Element,
    Embed,
    Gap,
    Node,
    Nodes,
    Text,
    assemble,
    literal,
    merged,
    stacked,
)

_Value = TypeVar("_Value")
_LINE = 46
"""Characters across a phone or a narrow column."""
_PADDING, _FEWEST_ROWS = 3, 4


def with_tables(questions: Sequence[Question], output: Output) -> tuple[Question, ...]:
    return tuple(
        question._replace(variants=tabulated(question.variants, question.words.signs))
        if question.has_files and not output.attaches
        else question
        for question in questions
    )


def tabulated(value: _Value, signs: Signs = ENGLISH_SIGNS) -> _Value:
    """A variant, or any tuple, with the data files of all its texts as tables."""
    held: Any = value
    if isinstance(held, Text):
        held = _with_tables_below(held, signs)
    elif isinstance(held, tuple):
        held = tuple.__new__(type(held), (tabulated(each, signs) for each in held))
    changed: _Value = held
    return changed


def _with_tables_below(text: Text, signs: Signs) -> Text:
    """A link leaves its words, and its table follows the block that it was in."""
    if not any(file.mime == "text/csv" for file in text.media):
        return text
    from cardproof.variants.notation import with_signs

    tables: dict[Table, None] = {}
    pieces = []
    for block in [text.nodes] if text.is_paragraph else [(node,) for node in text.nodes]:
        known = len(tables)
        pieces.append(Text(_unlinked(block, tables)))
        pieces += (literal(_folded(with_signs(table, signs))) for table in list(tables)[known:])
    return stacked(pieces)


def _unlinked(nodes: Nodes, tables: dict[Table, None]) -> Nodes:
    unlinked: list[Node] = []
    for node in nodes:
        if isinstance(node, Embed) and node.table:
            tables[node.table] = None
            unlinked += node.alt.nodes
        elif isinstance(node, Element):
            unlinked.append(node._replace(children=_unlinked(node.children, tables)))
        elif isinstance(node, Gap):
            answer = assemble(_unlinked(node.answer.nodes, tables), node.answer.is_paragraph)
            hint = node.hint and assemble(_unlinked(node.hint.nodes, tables), True)
            unlinked.append(node._replace(answer=answer, hint=hint))
        else:
            unlinked.append(node)
    return merged(unlinked)


def _folded(table: Table) -> Table:
    """A long, narrow table in several blocks side by side, each under the header again."""
    rows = [row for row in (table.header, *table.rows) if row]
    widths = [
        max(len(str(cell)) for cell in column) + _PADDING for column in zip(*rows, strict=True)
    ]
    gutter = ("",) * (len(widths) > 1)
    room = _LINE // (sum(widths) + _PADDING * len(gutter))
    if (blocks := min(room, len(table.rows) // _FEWEST_ROWS)) < 2:
        return table
    height = ceil(len(table.rows) / blocks)
    columns = [table.rows[start : start + height] for start in range(0, len(table.rows), height)]

    def joined(pieces: Any) -> Any:
        return tuple(cell for piece in pieces for cell in (*gutter, *piece))[len(gutter) :]

    body = zip_longest(*columns, fillvalue=("",) * len(widths))
    header = joined([table.header] * len(columns)) if table.header else ()
    return Table(header, tuple(map(joined, body)))
