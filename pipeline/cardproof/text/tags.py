"""The few HTML tags that a text may hold, paired into elements. Any left over show as typed."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from cardproof.text.nodes import Element, Node, Nodes, Text, merged
from cardproof.text.plain import to_plain

_KINDS = {"sub": "subscript", "sup": "superscript", "u": "underline", "mark": "highlight"}
_RUBY_PARTS = ("rb", "rt", "rp")
_MAX_OPEN = 5
_IDEOGRAPH = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"


class Tag(NamedTuple):
    name: str
    """In lower case, after a slash if it is an end tag."""
    typed: str


def paired(pieces: Iterable["Node | Tag"]) -> Nodes:
    result: list[Node | Tag] = []
    opened: list[tuple[str, int]] = []
    for piece in pieces:
        result.append(piece)
        if not isinstance(piece, Tag):
            continue
        if opened and piece.name == "/" + opened[-1][0]:
            name, at = opened.pop()
            inside = result[at + 1 : -1]
            if name != "ruby":
                result[at:] = [Element(_KINDS[name], _as_typed(inside))]
            elif pairs := _ruby(inside):
                result[at:] = pairs
        elif (piece.name in _KINDS or piece.name == "ruby") and len(opened) < _MAX_OPEN:
            opened.append((piece.name, len(result) - 1))
    return _as_typed(result)


def _as_typed(pieces: Iterable["Node | Tag"]) -> Nodes:
    return merged(piece.typed if isinstance(piece, Tag) else piece for piece in pieces)


def _ruby(inside: Iterable["Node | Tag"]) -> list[Node]:
    """An element for each base that has a reading, or nothing if this is not ruby.

    As in HTML, the parts need no end tags, and all the bases may come before their readings.
    """
    bases: list[Nodes] = []
    readings: list[Nodes] = []
    for name, content in _parts(inside):
        if name == "rp":
            if not all(isinstance(node, str) for node in content):
                return []
        elif name == "rt":
            readings.append(_trimmed(content))
            if len(readings) > len(bases):
                return []
        elif name or _trimmed(content):
            bases.append(content)
    nodes: list[Node] = []
    for index, (typed, reading) in enumerate(zip_longest(bases, readings) if readings else ()):
        base = _trimmed(typed)
        nodes += [" "] * (index > 0 and _are_two_words(bases[index - 1], typed))
        nodes += [Element("ruby", (*base, Element("reading", reading)))] if reading else base
    return nodes


def _parts(inside: Iterable["Node | Tag"]) -> list[tuple[str, Nodes]]:
    """Each part's tag, which is empty for a bare base, and its content."""
    parts: list[tuple[str, list[Node | Tag]]] = [("", [])]
    for piece in inside:
        if isinstance(piece, Tag) and piece.name.lstrip("/") in _RUBY_PARTS:
            parts.append(("" if piece.name.startswith("/") else piece.name, []))
        else:
            parts[-1][1].append(piece)
    return [(name, _as_typed(content)) for name, content in parts]


def _are_two_words(first: Nodes, second: Nodes) -> bool:
    """In Chinese and Japanese, a space between bases only lays out the source."""
    before, after = (to_plain(Text(base)) for base in (first, second))
    return " " in (before[-1:], after[:1]) and not re.match(_IDEOGRAPH, after.lstrip())


def _trimmed(nodes: Nodes) -> Nodes:
    ends = list(nodes)
    if ends and isinstance(ends[0], str):
        ends[0] = ends[0].lstrip(" ")
    if ends and isinstance(ends[-1], str):
        ends[-1] = ends[-1].rstrip(" ")
    return merged(ends)
