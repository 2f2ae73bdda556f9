"""Texts as plain words, for places that can show no markup."""

from cardproof.text.nodes import (
    BLOCKS,
    Element,
    Embed,
    Formula,
    Gap,
    GapWriter,
    Nodes,
    Spliced,
    Text,
    latex_of,
)
from cardproof.text.ruby import without_ruby


def to_plain(text: Text, *, gap: GapWriter | None = None) -> str:
    """Blocks, items and rows each take a line. A placeholder not yet filled reads as `…`."""
    return _write(text.nodes, gap)


def to_typed(text: Text) -> str:
    """What a student would type for it, which leaves out the readings of ruby."""
    return to_plain(without_ruby(text)).strip()


def _write(nodes: Nodes, gap: GapWriter | None) -> str:
    plain = ""
    for node in nodes:
        if isinstance(node, str):
            plain += node
        elif isinstance(node, Formula | Spliced):
            from cardproof.text.maths.readable import readable

            plain += readable(latex_of(node, gap))
        elif isinstance(node, Element):
            plain += "\n" if plain and node.kind in BLOCKS else ""
            plain += _element(node, gap)
        elif isinstance(node, Gap):
            content = _write(node.answer.nodes, gap)
            plain += gap(node, content) if gap else content
        else:
            plain += _write(node.alt.nodes, None) if isinstance(node, Embed) else "…"
    return plain


def _element(element: Element, gap: GapWriter | None) -> str:
    kind = element.kind
    if kind == "reading":
        return f"({_write(element.children, gap)})"
    if kind not in ("bullets", "numbers", "table", "head", "row"):
        return "\n" if kind == "break" else _write(element.children, gap)
    parts = [_write((child,), gap) for child in element.children]
    if kind == "bullets":
        parts = [f"• {part}" for part in parts]
    elif kind == "numbers":
        parts = [f"{number}. {part}" for number, part in enumerate(parts, int(element.detail))]
    return (" | " if kind in ("head", "row") else "\n").join(parts)
