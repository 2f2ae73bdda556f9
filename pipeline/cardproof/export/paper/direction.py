"""Mark the texts that run from right to left. As in Unicode's rules, the first letter decides."""

import re

from cardproof.export.paper.characters import ARABIC, HEBREW
from cardproof.text import Gap, GapWriter, Text
from cardproof.text.latex import to_latex
from cardproof.text.nodes import Element, Nodes

_RIGHT_TO_LEFT = re.compile(f"[{HEBREW}{ARABIC}]")
_LETTER = re.compile(r"[^\W\d_]")
_WORDS, _BLOCKS = r"\cprtl", r"\cpmirror"


def directed(latex: str, words: str, command: str = _WORDS) -> str:
    first = _LETTER.search(words)
    return f"{command}{{{latex}}}" if first and _RIGHT_TO_LEFT.match(first[0]) else latex


def is_directed(latex: str) -> bool:
    """Whether some of it may be set as a paragraph of its own, which nothing can run on from."""
    return _WORDS in latex


def mirrored_if_directed(latex: str, texts: list[str]) -> str:
    """Put a list's labels on the right, if any of its texts starts there."""
    return f"{_BLOCKS}{{{latex}}}" if any(text.startswith(_WORDS) for text in texts) else latex


def to_directed_latex(text: Text, gap: GapWriter | None) -> str:
    latex = to_latex(text, gap=gap)
    if not _RIGHT_TO_LEFT.search(latex):
        return latex
    if text.is_inline:
        return directed(latex, _words(text.nodes))
    blocks = [text.nodes] if text.is_paragraph else [(node,) for node in text.nodes]
    return r"\par ".join(
        directed(to_latex(Text(nodes), gap=gap), _words(nodes), _BLOCKS) for nodes in blocks
    )


def _words(nodes: Nodes) -> str:
    """Without formulas and code, whose letters say nothing of the language."""
    found = []
    for node in nodes:
        if isinstance(node, str):
            found.append(node)
        elif isinstance(node, Gap):
            found.append(_words(node.answer.nodes))
        elif isinstance(node, Element) and node.kind not in ("code", "listing"):
            found.append(_words(node.children))
    return "".join(found)
