"""Prepare a text's LaTeX for narrow columns: mark its paragraphs and let long words break."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardproof.export.paper.word_breaks import (
    HAS_OWN_RULES,
    OWN_RULES,
    SHORTEST_HYPHENATED,
    word_breaks,
)

LONG_WORD = 20
"""Letters. A shorter word fits any usual line, and keeps its ligatures."""

_ACCENTS = "\u0300-\u036f\u200d\u20d0-\u20ff\ufe00-\ufe0f"
_TOKEN = re.compile(
    r"(?P<box>\\cp(?:maths|inlineimage|endimage|sizedimage|sound|blank|ruby)(?=\{))"
    r"|(?P<block>\\(?:cpdisplay|cpimage|begin|end)(?=\{))"
    r"|(?P<paragraph>\\par\b)"
    r"|(?P<space>[ &]+|\\\\|\\cpnewline\{\})"
    r"|(?P<letter>\\[_%#&${}]|\\text[a-z]+\{\}|\{[][*]\}"
    rf"|[^\\{{}}](?:\{{\}})?[{_ACCENTS}]*)"
    r"|(?P<opener>(?:\\cptable\{[lcr]*\}|\\[a-zA-Z]+ ?)?\{)|(?P<closer>\})|\\(?:[a-zA-Z]+ ?|.)",
    re.DOTALL,
)
_RUBY = r"\cpruby"
_ARGUMENTS = dict.fromkeys([r"\cpinlineimage", r"\cpendimage", r"\cpimage", _RUBY], 2) | {
    r"\cpsizedimage": 3
}
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_BREAKING_SIGNS = frozenset([*"/-.,;:=?)~", r"\_", r"\&", r"\}", "{]}", r"\textbackslash{}"])
"""A word breaks after a run of these if it can."""
_FREE, _HYPHEN, _SOFT, _HARD = r"\cpwordbreak ", r"\-", r"\cpsoftbreak ", r"\cpbreak "
_PAINTED = (r"\cpunderline{", r"\cpstrike{", r"\cphighlight{")
_CODE = frozenset([r"\cpcode{", r"\cpcodeblock{"])
_INDICES = frozenset([r"\textsubscript{", r"\textsuperscript{"])


class _Letter(NamedTuple):
    place: int
    """Among the pieces of the source."""
    piece: str
    groups: tuple[str, ...]
    """The commands that it lies within."""


@lru_cache(maxsize=4096)
def breakable(latex: str, long_word: int = LONG_WORD, language: str = "") -> str:
    """A word is whatever has no space in it, though its font may change or a formula be in it.

    Words are hyphenated only if their `language` is given.
    """
    pieces: list[str] = []
    word: list[_Letter] = []
    groups: tuple[str, ...] = ()
    length = position = 0
    is_plain = not language and not HAS_OWN_RULES.search(latex)

    def end_word() -> None:
        nonlocal length
        if not is_plain or length >= long_word:
            # A table that is too wide is scaled, which reads better than cells of split words.
            longest = LONG_WORD if r"\cptable" in groups else long_word
            for place, command in _breaks(word, longest, language):
                pieces[place] += command
        word.clear()
        length = 0

    whole = min(long_word, SHORTEST_HYPHENATED) if language else long_word
    own_rules = "" if is_plain else OWN_RULES
    short_words = re.compile(rf"(?>[^\\{{}}~ {own_rules}]{{0,{whole - 1}}}+ )*+")
    while token := _TOKEN.match(latex, position):
        kind, position = token.lastgroup, token.end()
        if kind in ("box", "block"):
            for _ in range(_ARGUMENTS.get(token[0], 1)):
                position = _end_of_group(latex, position)
        elif kind == "space" and (passed := short_words.match(latex, position)):
            position = passed.end()
        piece = latex[token.start() : position]
        if token[0] == _RUBY:  # One that is wider than the line is set as running text.
            piece = _RUBY + breakable(piece.removeprefix(_RUBY), long_word)
        elif kind == "opener":
            groups += (r"\cptable" if piece.startswith(r"\cptable") else piece,)
        elif kind == "closer":
            groups = groups[:-1]
        is_space_in_code = piece == "~" and r"\cpcodeblock{" in groups
        if kind in ("block", "paragraph", "space") or is_space_in_code:
            end_word()
        elif kind in ("letter", "box"):
            word.append(_Letter(len(pieces), piece, groups))
            length += 1 if kind == "letter" else _length(piece)
        pieces.append(r"\cpparagraph" if kind == "paragraph" else piece)
    end_word()
    return "".join(pieces)


def _breaks(word: list[_Letter], long_word: int, language: str) -> Iterator[tuple[int, str]]:
    """Each place that a break may follow. Only a long stretch with no proper break gets others."""
    plain = [_plain(letter.piece) for letter in word]
    allowed = word_breaks("".join(plain), language)
    forced: list[tuple[int, str]] = []
    length = 0
    for offset, (letter, following) in zip(
        accumulate(map(len, plain)), pairwise([*word, None]), strict=True
    ):
        assert letter
        length += _length(letter.piece)
        proper = _FREE if offset in allowed.free else _HYPHEN if offset in allowed.hyphens else ""
        proper = proper and _in_context(proper, letter.groups)
        if proper or not following:
            yield from forced if length >= long_word else ()
            forced, length = [], 0
            if following:
                yield letter.place, proper
        elif offset not in allowed.never:
            ends_signs = letter.piece in _BREAKING_SIGNS and following.piece not in _BREAKING_SIGNS
            forced.append(
                (letter.place, _in_context(_SOFT if ends_signs else _HARD, letter.groups))
            )


def _plain(piece: str) -> str:
    """What stands for a piece in the rules for breaking."""
    if piece.startswith(_RUBY):
        return "字"
    return "0" if piece.startswith("\\") else piece.strip("{}").replace("~", "\xa0")


def _length(piece: str) -> int:
    """A box may be as wide as the line, but a formula is seldom wider than half its source."""
    if piece.startswith(r"\cpmaths"):
        return len(piece) // 2 - 4
    return LONG_WORD if piece.startswith(r"\cp") and not piece.startswith(_RUBY) else 1


def _in_context(command: str, groups: tuple[str, ...]) -> str:
    if not groups:
        return command
    in_code, is_painted = not _CODE.isdisjoint(groups), groups[-1] in _PAINTED
    if not _INDICES.isdisjoint(groups) or (command == _HYPHEN and (in_code or is_painted)):
        return ""
    if is_painted:
        return rf"\cpjoint{{{command.strip()}}} "
    return _SOFT if in_code and command == _FREE else command


def _end_of_group(latex: str, start: int) -> int:
    depth = 0
    for brace in _BRACE.finditer(latex, start):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return brace.end()
    return len(latex)
