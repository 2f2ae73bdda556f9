"""Text as its parsed Markdown tree: headings, code and list items, and the lines that they span."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from operator import attrgetter
from textwrap import dedent
from typing import Any, NamedTuple

from pyromark import events_with_range

RULE = re.compile(r" *([-=_*—])(?: ?\1){2,}")
_HEADING_SIGNS = re.compile(r"\A(?:[-*+>]\s*|\d+[.)]\s+)?#{1,6}(?:\s+|\Z)|\A#{2,6}|\s#+\Z")
_SECTION = re.compile(
    r"(?:(?:chapter|week|unit|part|section|lecture|topic|module|lesson|kapitel|woche|lektion"
    r"|vorlesung|chapitre|semaine|leçon|capítulo|semana|unidad|unidade|tema|lección|capitolo"
    r"|lezione|hoofdstuk|bölüm|hafta|ünite|rozdział|глава|тема|лекция|урок)"
    r" (?:\d+|[IVX]+\b|[A-Z]\b)|第[\d一二三四五六七八九十]{1,4}[章节節讲講课課])"
    r"(?:[.:：, ].{0,60})?(?<![.?。？])",
    re.I,
)
_DISPLAYED = re.compile(
    r"^[ \t]*+\$\$[ \t]*+(?>\n(?!.*\$\$).++){0,200}+\n.*\$\$.*"
    r"|(?<=[^\s`>]) ?```\w*+\n"
    r"(?P<code>(?>(?!.*```).*\n|```[^`\n]++```\w*+\n){1,200}+.*```(?!\w).*)"
    r"|(?P<fenced>^[ \t>]*+```(?:[^`\n]*+\n(?s:.)*?(?:```|\Z)|.*))",
    re.M,
)
"""Blocks that the parser would miss: a formula, and code whose fence opens at the end of a line."""
_NOT_STRUCTURE = re.compile(r"^([ \t]*+)(?:<|~(?=~~+[^\w\s~])|\[(?=[^\]\n]*+\]:))", re.M)
"""A card has no HTML blocks or link definitions, and `~~~` before a sign is an ornament."""
_TIGHT_HEADING = re.compile(r"^#{2,6}(?=[^#\s])", re.M)
"""Older Markdown needs no space after the signs. A single `#` before a word is a tag."""
_EMPTY_ITEM = re.compile(r"^[ \t]*+-(?=[ \t]*+$)", re.M)
_NUMBER = attrgetter("number")


class TextLine(NamedTuple):
    number: int
    text: str
    words: str = ""
    """The text without its indent or a heading's signs. Empty for a rule between cards."""
    fenced: bool = False
    """Inside a code block or a displayed formula, where nothing is a label or a heading."""
    level: int = 0
    """The heading level, or 0 for any other line."""

    @property
    def is_blank(self) -> bool:
        return not (self.words or self.fenced)

    @property
    def names_section(self) -> bool:
        if self.level:
            # In an outline, a heading is an item like any other.
            return not self.text.lstrip().startswith("- ")
        return not self.fenced and bool(_SECTION.fullmatch(self.words))

    def saying(self, text: str) -> "TextLine":
        """What is left of this line without its label."""
        ending = "\n" if self.level else "  " * self.text.endswith("  ")
        return TextLine(self.number, text and text + ending, text.strip(), self.fenced)


Paragraph = list[TextLine]


@dataclass(slots=True)
class ListItem:
    first: int
    last: int
    """The numbers of its first and last lines, those of its children included."""
    parent: "ListItem | None"
    children: "list[ListItem]" = field(default_factory=list)


@dataclass(eq=False)
class ParsedText:
    lines: list[TextLine]
    items: list[ListItem]
    """At every depth, in the order of the text."""
    title: str = ""
    tags: list[str] = field(default_factory=list)
    language: str = ""
    unused_keys: list[str] = field(default_factory=list)
    """Of the front matter."""
    comments: list[TextLine] = field(default_factory=list)
    navigation: list[TextLine] = field(default_factory=list)
    """Like the comments, these lines are not among `lines`."""

    def span(self, first: int, last: int) -> list[TextLine]:
        start = bisect_left(self.lines, first, key=_NUMBER)
        return self.lines[start : bisect_right(self.lines, last, key=_NUMBER)]

    def own_lines(self, item: ListItem) -> list[TextLine]:
        """An item's lines down to its first child."""
        return self.span(item.first, item.children[0].first - 1 if item.children else item.last)


def parse(text: str, first_number: int = 1) -> ParsedText:
    raw = text.split("\n")
    fenced: set[int] = set()
    levels: dict[int, int] = {}
    masked = _masked(text, fenced)
    starts = list(accumulate((len(line) + 1 for line in masked), initial=0))
    items: list[ListItem] = []
    inside: ListItem | None = None
    events: Any = events_with_range("\n".join(masked))
    for event, span in events:
        if event == {"End": "Item"} and inside:
            inside = inside.parent
        if isinstance(event, str) or (tag := event.get("Start", "Paragraph")) == "Paragraph":
            continue
        first, last = (bisect_right(starts, at) - 1 for at in (span["start"], span["end"] - 1))
        if tag == "Item":
            # The parser's ranges may take in the indents on either side of an item.
            first += not masked[first][span["start"] - starts[first] :].strip()
            last -= last > first and not masked[last][: span["end"] - starts[last]].strip()
            items.append(item := ListItem(first + first_number, last + first_number, inside))
            if inside:
                inside.children.append(item)
            inside = item
        elif "Heading" in tag:
            levels[first] = int(tag["Heading"]["level"][1])
            raw[first + 1 : last + 1] = [""] * (last - first)
        elif "CodeBlock" in tag:
            fenced.update(_code_lines(tag["CodeBlock"] != "Indented", masked, first, last))
    lines = [
        _line(index + first_number, line, index in fenced, levels.get(index, 0))
        for index, line in enumerate(raw)
    ]
    return ParsedText(lines, items)


def _masked(text: str, fenced: set[int]) -> list[str]:
    """ASCII lines for the parser, in which only what typists mean as structure is structure."""
    text = text.encode("ascii", "replace").decode()
    text = _EMPTY_ITEM.sub(r"\g<0> x", _NOT_STRUCTURE.sub(r"\1x", text))
    text = _TIGHT_HEADING.sub(r"\g<0> ", text)
    lines = text.split("\n")
    index = at = 0
    for found in _DISPLAYED.finditer(text) if "$$" in text or "```" in text else ():
        if found["fenced"]:
            continue
        start = found.start("code" if found["code"] else 0)
        index, at = index + text.count("\n", at, start), start
        if found["code"]:
            lines[index - 1] = lines[index - 1].replace("```", "x")
        margin = "" if found["code"] else lines[index].partition("$")[0]
        for inner in range(index, index + text.count("\n", start, found.end()) + 1):
            fenced.add(inner)
            lines[inner] = margin + "x"
    for index, line in enumerate(lines):
        is_dashes = (bare := line.strip()) and bare[0] in "-=" and not bare.strip(bare[0])
        if is_dashes and not _underlines(bare, lines[max(0, index - 2) : index]):
            lines[index] = line.partition(bare[0])[0] + "***"
    return lines


def _underlines(signs: str, above: list[str]) -> bool:
    """A short row of dashes under an answer is more often a rule between cards."""
    if len(signs) < 3 or not above:
        return False
    title = above[-1].rstrip()
    stands_alone = len(above) == 1 or above[0].strip()[:1] in ("", "#") or above[0] == "***"
    is_long = signs[0] == "=" or len(above) == 1 or abs(len(signs) - len(title)) <= 2
    return stands_alone and (is_long or title.endswith("?"))


def _code_lines(is_fenced: bool, lines: list[str], first: int, last: int) -> range:
    """People indent prose too, so an indented block is code only between fences."""
    if is_fenced:
        return range(first, last + 1)
    fences = [at for at in range(first, last + 1) if lines[at].lstrip().startswith("```")]
    return range(fences[0], fences[-1] + 1) if fences else range(0)


def _line(number: int, raw: str, fenced: bool, level: int) -> TextLine:
    text, words = raw.rstrip(), raw.strip()
    if fenced or not words:
        return TextLine(number, text, words, fenced)
    if level:
        return TextLine(number, text, _HEADING_SIGNS.sub("", words).strip(), False, level)
    if words[0] in "-=_*—" and RULE.fullmatch(text):
        return TextLine(number, text)
    # Two spaces at the end of a line are Markdown's line break.
    return TextLine(number, text + "  " * raw.endswith("  "), words)


def paragraphs(lines: Iterable[TextLine]) -> list[Paragraph]:
    """Runs of lines between blank ones. A heading is a paragraph of its own."""
    runs = groupby(lines, lambda line: None if line.is_blank else line.level and line.number)
    return [list(run) for key, run in runs if key is not None]


def text_of(lines: list[TextLine]) -> str:
    """The lines as one text, without the indent that they share or blank lines around them."""
    if len(lines) == 1:
        return lines[0].words
    filled = [index for index, line in enumerate(lines) if not line.is_blank]
    if len(filled) < 2:
        return lines[filled[0]].words if filled else ""
    return dedent("\n".join(line.text for line in lines[filled[0] : filled[-1] + 1])).strip()
