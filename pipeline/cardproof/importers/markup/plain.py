"""Plain text shows as it was typed. Its lists stay lists, and its formulas stay formulas."""

import re
from itertools import pairwise

from cardproof.importers.markup.pieces import (
    MATHS,
    Passage,
    TextContext,
    code,
    markup,
    replace_found,
    settle,
    words,
)

_FENCED = re.compile(r"^ *```(\w*) *\n((?>(?! *```).*\n)*+) *``` *$", re.M)
ONLY_WORDS = re.compile(r"[^\W\d_](?>[^\W_]|[ ,.;?'’\"()/%-])*+")
"""Matches a text that needs no rewriting, as most do."""
_MATHS = re.compile(rf"(?=[$\\])(?:(?P<kept>\\[\\$]|\${{3,}})|{MATHS})")
_ITEM = re.compile(r"(?:([-*•◦▪‣–]) +|(\d{1,3})(?:\) *|\.(?!\d) *))(?=\S)")
_LETTERED = re.compile(r"\(?(?:[a-z]|[ivx]+)[.)] ")
_CODE_LINE = re.compile(r"(?:def|class|for|if|while|with|try|else)\b.*:|.*[{};]")
_RELATION = re.compile(r"[=→⇒]|->|^\S+(?: \S+)?(?::| [-–]) ")
# Formulas are set aside under this character while lines are joined.
_FORMULA = "\ue000"


def from_typed(text: str, context: TextContext) -> str:
    return _convert(text, context, is_wrapped=True)


def from_plain(text: str, context: TextContext) -> str:
    return _convert(text, context, is_wrapped=False)


def _convert(text: str, context: TextContext, *, is_wrapped: bool) -> str:
    if ONLY_WORDS.fullmatch(text):
        return text.strip()
    if "\n" not in text and "\t" not in text:
        return settle(_paragraph(text, context, is_wrapped), context)
    blocks: list[list[Passage]] = []
    parts = _FENCED.split(text)
    for index in range(0, len(parts), 3):
        for paragraph in re.split(r"\n(?:[ \t]*\n)+", parts[index].expandtabs(4)):
            if paragraph.strip():
                blocks.append(_paragraph(paragraph.strip("\n"), context, is_wrapped))
        if fenced := parts[index + 1 : index + 3]:
            blocks.append([code(fenced[1].rstrip("\n"), is_block=True, language=fenced[0])])
    return settle([piece for block in blocks for piece in (markup("\n\n"), *block)][1:], context)


def _paragraph(text: str, context: TextContext, is_wrapped: bool) -> list[Passage]:
    lines = text.split("\n")
    if (
        len(lines) > 1
        and any(_opens_block(*pair) for pair in pairwise(lines))
        and not context.is_cloze
    ):
        return [code(text, is_block=True)]
    formulas: list[Passage] = []

    def set_aside(found: re.Match[str], source: str) -> str:
        if found["kept"]:
            return source
        formulas.append(context.maths(source))
        return _FORMULA

    lines = replace_found(_MATHS, text, set_aside).split("\n")
    formulas.reverse()
    pieces: list[Passage] = []
    for joint, line in _laid_out(lines, is_wrapped):
        pieces.append(joint)
        first, *rest = line.split(_FORMULA)
        pieces.append(words(first))
        for after in rest:
            pieces += formulas.pop(), words(after)
    return pieces


def _opens_block(line: str, below: str) -> bool:
    """Code, whose indentation would be lost in a paragraph."""
    return _indent(below) > _indent(line) and bool(_CODE_LINE.fullmatch(line.strip()))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _laid_out(lines: list[str], is_wrapped: bool) -> list[tuple[Passage, str]]:
    """Each line's words, after what joins it to the line above: a space, a break or a new item."""
    if len(lines) == 1:
        return [(markup(""), lines[0].strip())]
    items = _items(lines)
    last_item = max(items, default=0)
    laid_out = []
    depths: list[tuple[int, int]] = []
    """The typed indent, and the column of the text, of each list that is open."""
    for index, line in enumerate(lines):
        text = line.strip()
        if item := items.get(index):
            gap = "" if not index else "\n" if depths else "\n\n"
            while depths and depths[-1][0] >= _indent(line):
                depths.pop()
            sign = " " * (depths[-1][1] if depths else 0) + (f"{item[2]}. " if item[2] else "- ")
            depths.append((_indent(line), len(sign)))
            laid_out.append((markup(gap + sign), text[item.end() :]))
        elif not index:
            laid_out.append((markup(""), text))
        elif is_wrapped and _is_wrap(lines[index - 1].strip(), text):
            laid_out.append((words(" "), text))
        elif depths and _indent(line) <= depths[0][0] and index > last_item:
            depths.clear()
            laid_out.append((markup("\n\n"), text))
        else:
            laid_out.append((markup("<br>\n" + " " * (depths[-1][1] if depths else 0)), text))
    return laid_out


def _items(lines: list[str]) -> dict[int, re.Match[str]]:
    """The lines that are items of a list. One alone, such as `- 3` or `24.`, is not."""
    found = {i: item for i, line in enumerate(lines) if (item := _ITEM.match(line.strip()))}
    numbers = [int(item[2]) for item in found.values() if item[2]]
    # Markdown would renumber 1, 3, 4.
    if len(numbers) == 1 or any(b != a + 1 for a, b in pairwise(numbers)):
        found = {index: item for index, item in found.items() if not item[2]}
    # "- b" under "x = a" continues the formula, and is no list item.
    is_sum = bool(found) and min(found) > 0 and "=" in lines[min(found) - 1]
    return found if len(found) > 1 and not is_sum else {}


def _is_wrap(above: str, line: str) -> bool:
    """Whether a sentence runs on only because the line above was full."""
    if _LETTERED.match(line) or _ITEM.match(line) or _RELATION.search(line[:20]):
        return False
    is_open = above[-1:] not in ".?!:;"
    return is_open and len(above) >= (30 if line[:1].islower() else 60) and above.count(" ") > 3
