"""What the apps write within a line: signs between two sides, gaps, and links to other notes."""

import re
from collections.abc import Callable
from itertools import count

_VERBATIM = re.compile(
    r"```(?s:.)*?(?:```|\Z)|`[^`\n]++`|\$\$(?>[^$]|\$(?!\$))++\$\$|\$(?=\S)[^$\n]++(?<=\S)\$"
    r"|(?<=\])\([^()\s]++\)|\{\{c\d++::|\\."
)
_WIKILINK = re.compile(r"(?<![!\w\]])#?\[\[(?:[^\[\]|\n]++\|)?([^\[\]\n]++)\]\]")
_HIGHLIGHT = re.compile(r"(==|\^\^)(?=[^\s=])((?>(?!\1).)++)(?<=\S)\1")
_BLOCK_ID = re.compile(r" \^[\w-]{4,}+$", re.M)


def outside_code(text: str) -> str:
    """The text with its code, formulas and addresses blotted out, for finding signs by position."""
    return _VERBATIM.sub(lambda found: "\0" * len(found[0]), text)


def replace(pattern: re.Pattern[str], text: str, by: Callable[[list[str]], str]) -> str:
    """Like `sub`, for signs outside code. `by` gets the whole match and then its groups."""
    pieces: list[str] = []
    done = 0
    for found in pattern.finditer(outside_code(text)):
        groups = [text[slice(*found.span(index))] for index in range(pattern.groups + 1)]
        pieces += text[done : found.start()], by(groups)
        done = found.end()
    return "".join(pieces) + text[done:]


def with_gaps(pattern: re.Pattern[str], text: str, *, together: bool = False) -> str:
    """The gaps as a card writes them. The pattern's groups are `hidden`, `number` and `hint`."""
    numbers = count(1)

    def gap(groups: list[str]) -> str:
        parts = {name: groups[index] for name, index in pattern.groupindex.items()}
        number = parts.get("number") or (1 if together else next(numbers))
        hidden = parts["hidden"].strip()
        before, _, after = parts["hidden"].partition(hidden) if hidden else ("", "", "")
        hint = f"::{parts['hint']}" if parts.get("hint") else ""
        return f"{before}{{{{c{number}::{hidden}{hint}}}}}{after}"

    return replace(pattern, text, gap)


def plain_markdown(text: str) -> str:
    """A link to another note becomes its words, and a highlight `<mark>`."""
    if "[[" in text:
        text = replace(_WIKILINK, text, lambda groups: groups[1].replace("#", " > "))
    if "==" in text or "^" in text:
        text = replace(_HIGHLIGHT, text, lambda groups: f"<mark>{groups[2]}</mark>")
        text = replace(_BLOCK_ID, text, lambda _: "")
    return text.strip()
