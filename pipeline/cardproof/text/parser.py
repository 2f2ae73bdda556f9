"""From a card's source to a `Text`.

Most texts are one paragraph of words, formulas and bold type. Those are read here in one pass.
Any other, and any with a fault in it, goes to the full reader, which gives the same result.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from cardproof.diagnostics import Fault
from cardproof.text.last_reading import LastReading
from cardproof.text.maths import portable
from cardproof.text.maths.macros import Macros
from cardproof.text.media import Media
from cardproof.text.nodes import MAX_LENGTH, Element, Formula, Node, Text

_SIMPLE = re.compile(
    r"""[$*_`~\\<\[]
    (?: (?<=\$) ( [^$`\ }][^$`]*+ ) (?<![\ \\]) \$ (?![\w$<])
      | (?<=\*) (?<![^\ (].) \* ( [^\W_][^$*_`~\\<\[]*+ ) (?<=\w) \*\* (?![\w*])
      | )""",
    re.VERBOSE,
)
"""Any sign of markup, with the formula or the bold words that it starts."""
_HARD_LINE_END = re.compile(r"\n(?:(?<=[ \\].)|(?![A-Za-z$]))", re.DOTALL)
"""A line end that may be more than a soft wrap."""
_AMOUNT_STARTS = frozenset("0123456789.+-−<")
_new = tuple.__new__  # Twice as fast as a NamedTuple's own constructor.


class ParseContext(NamedTuple):
    """The macros and media that the texts of one card file may use."""

    macros: Macros
    media: Callable[[str], Media]
    file: Callable[[str], bytes] | None = None
    """Reads the SVG of a figure."""
    last: LastReading | None = None


def parse(
    source: str,
    context: ParseContext,
    *,
    placeholders: bool = False,
    cloze: bool = False,
    files: Mapping[str, str] = {},
) -> Text:
    """Read and check a text. Raises `Fault`, with offsets into `source`.

    `files` has the expression for each data file that the text may link to.
    """
    line = source.strip(" \n")
    if "\n" in line and line[0].isalpha() and not _HARD_LINE_END.search(line):
        line = line.replace("\n", " ")
    is_special = cloze or (placeholders and "<<" in line)
    if not is_special and len(source) <= MAX_LENGTH and line.isprintable():
        try:
            if text := _simple(line, context.macros):
                return text
        except Fault:
            pass
    read = partial(_in_full, source, context, placeholders, cloze, files)
    if not context.last or files:
        return read()
    return context.last.text((source, placeholders, cloze), read)


def _in_full(
    source: str, context: ParseContext, placeholders: bool, cloze: bool, files: Mapping[str, str]
) -> Text:
    from cardproof.text.markdown import read

    return read(source, context.macros, context.media, placeholders, cloze, files)


def _simple(line: str, macros: Macros) -> Text | None:
    pieces = iter(_SIMPLE.split(line))
    nodes: list[Node] = [words] if (words := next(pieces)) else []
    maths = 0
    for latex in pieces:
        bold, words = next(pieces), next(pieces)
        if latex:
            if latex[0] in _AMOUNT_STARTS and (" " in latex or ":" in latex):
                return None  # `$5 or 6$` may be two prices.
            latex = portable(latex, macros)
            nodes.append(_new(Formula, (latex, False)))
            maths += len(latex)
            if maths > MAX_LENGTH:
                return None
        elif bold:
            nodes.append(_new(Element, ("strong", (bold,), "")))
        else:
            return None
        if words:
            nodes.append(words)
    return _new(Text, (tuple(nodes), True, maths > 0, True, (), (), (), ()))
