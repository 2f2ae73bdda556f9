"""Prepare a text's LaTeX for narrow measures: mark its paragraphs and let long words break."""

import re
from collections.abc import Iterator
from itertools import groupby

from cardproof.text.nodes import Element, Node, Nodes

# Scripts from Armenian on are left whole: their letters join, combine or break by themselves.
_LETTER = (
    r"[^\s\\{}~&\u0300-\u036f\u0530-\U0010ffff][\u0300-\u036f]*"
    r"|\\[_%#&$]|\\text[a-z]+\{\}|\{[][*]?\}"
)
_LETTERS = re.compile(_LETTER)
_TOKEN = re.compile(
    r"(?P<verbatim>\\(?:cpmaths|cpdisplay|cpimage|cpsound|cptable)(?=\{))"
    rf"|(?P<long>(?:{_LETTER}){{20,}})|(?P<paragraph>\\par\b)|\\(?:[a-zA-Z]+|.)|[a-zA-Z]+"
)
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_LINES = ("underline", "strike")
_AROUND_LINES = ("strong", "emphasis", "link", "break")


def lines_innermost(nodes: Nodes) -> Nodes:
    """Move underlining and striking inside other markup. They box each word, and would take a
    bold phrase for one."""
    return tuple(piece for node in nodes for piece in _line_inside(node))


def _line_inside(node: Node) -> Iterator[Node]:
    if not isinstance(node, Element):
        yield node
    elif node.kind not in _LINES:
        yield node._replace(children=lines_innermost(node.children))
    else:
        for is_markup, group in groupby(node.children, _goes_around_lines):
            if not is_markup:
                yield node._replace(children=tuple(group))
                continue
            for child in group:
                assert isinstance(child, Element)
                inside = lines_innermost((node._replace(children=child.children),))
                yield child._replace(children=inside)


def _goes_around_lines(node: Node) -> bool:
    return isinstance(node, Element) and node.kind in _AROUND_LINES


def breakable(latex: str) -> str:
    pieces = []
    copied = position = 0
    while token := _TOKEN.search(latex, position):
        position = token.end()
        if token.lastgroup == "verbatim":
            position = _end_of_group(latex, position)
        elif token.lastgroup:
            replacement = r"\cpparagraph" if token.lastgroup == "paragraph" else _spread(token[0])
            pieces += [latex[copied : token.start()], replacement]
            copied = position
    return "".join(pieces) + latex[copied:]


def _spread(word: str) -> str:
    *letters, last = (letter[0] for letter in _LETTERS.finditer(word))
    return "".join(c + (r"\allowbreak " if c == "/" else r"\cpbreak ") for c in letters) + last


def _end_of_group(latex: str, start: int) -> int:
    depth = 0
    for brace in _BRACE.finditer(latex, start):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return brace.end()
    return len(latex)
