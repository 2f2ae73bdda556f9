"""A parsed text, and how values are filled into it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from cardproof.diagnostics import Fault
from cardproof.printed import Maths, Printed, Slot, Table
from cardproof.text.data_files import csv_file
from cardproof.text.maths.tokens import glue
from cardproof.text.media import Media, anonymous

MAX_LENGTH = 50_000
"""Of the source of one text."""

Node: TypeAlias = "str | Formula | Element | Embed | SlotIndex | Spliced | Gap"
Nodes: TypeAlias = "tuple[Node, ...]"

BLOCKS = {"paragraph", "heading", "quote", "bullets", "numbers", "listing", "rule", "table"}


class Formula(NamedTuple):
    latex: str
    display: bool


class Element(NamedTuple):
    """Markup around other nodes. The kinds are the keys of each writer's table."""

    kind: str
    children: Nodes = ()
    detail: str = ""
    """A link's address, a list's start, a table's alignments, code's language or a token's kind."""


class Embed(NamedTuple):
    media: "Media | str | VariantPath | DataLink"
    """An image, a sound or a data file. Until it is filled in, a `str` names a figure."""
    alt: "Text"
    """A description, or the words of the link to a data file."""
    width: "Width | None" = None
    """With none, an image has its own size."""
    table: Table | None = None
    """What a data file holds."""


class SlotIndex(NamedTuple):
    """Where a placeholder's value goes."""

    slot: int


class Width(NamedTuple):
    number: float
    unit: str
    """`%` of the line, or a unit that both CSS and TeX know."""


class VariantPath(NamedTuple):
    """The path of an image or a sound, with placeholders in it."""

    parts: tuple[str | SlotIndex, ...]
    read: Callable[[str], Media]
    offset: int


class DataLink(NamedTuple):
    name: str
    table: SlotIndex


class Spliced(NamedTuple):
    """A formula with placeholders or gaps among its LaTeX."""

    parts: "tuple[str | SlotIndex | Gap, ...]"
    """LaTeX comes first, last and between any two others, if only as an empty string."""
    display: bool


class Gap(NamedTuple):
    numbers: tuple[int, ...]
    answer: "Text"
    """A formula, if the gap is in maths."""
    hint: "Text | None"
    in_maths: bool
    position: int
    """Its index in `Text.gaps`."""


GapWriter = Callable[[Gap, str], str]
"""Given a gap and its content as written (LaTeX, if it is in maths): what stands there."""


class Text(NamedTuple):
    nodes: Nodes
    is_paragraph: bool = True
    """Whether the nodes are the content of a single paragraph, and not a series of blocks."""
    has_maths: bool = False
    is_inline: bool = True
    """A single paragraph with no displayed formula or other block in it."""
    slots: tuple[Slot, ...] = ()
    figures: tuple[str, ...] = ()
    media: tuple[Media, ...] = ()
    gaps: tuple[Gap, ...] = ()
    """In reading order, nested ones too."""

    @property
    def hidden_slots(self) -> tuple[int, ...]:
        """Which of its slots lie in the answer of a gap."""
        return tuple(sorted({slot for gap in self.gaps for slot in slots_in(gap.answer.nodes)}))

    @property
    def may_hold_files(self) -> bool:
        return bool(self.media or self.figures) or any(s.form != "text" for s in self.slots)

    def fill(self, values: Sequence[Printed], figures: Mapping[str, Media] = {}) -> "Text":
        """This text with one value for each of its slots, and a picture for each figure.

        Raises `Fault` if the values make the path of an image that cannot be had.
        """
        if not self.slots and not self.figures:
            return self
        return _fill_text(self, values, figures)


def slots_in(nodes: Nodes) -> Iterator[int]:
    for node in nodes:
        if isinstance(node, SlotIndex):
            yield node.slot
        elif isinstance(node, Element | Spliced):
            yield from slots_in(node.children if isinstance(node, Element) else node.parts)


def literal(printed: Printed) -> Text:
    """Words, a formula or a table that cardproof itself made. No markup is read."""
    if isinstance(printed, str):
        return Text((str(printed),) if printed else ())
    if isinstance(printed, Maths):
        return Text((Formula(printed.latex, False),), True, True)
    return assemble((_table(printed),), False)


def shown(image: Media) -> Text:
    """A picture on its own, with no description."""
    return Text((Embed(image, Text(())),), media=(image,))


def join(*texts: Text) -> Text:
    """Run filled texts together. Only a text of several blocks breaks the line."""
    nodes = merged(node for text in texts for node in text.nodes)
    if all(text.is_paragraph for text in texts):
        return assemble(nodes, True)
    return assemble(_paragraphs(nodes), False)


def stacked(texts: Iterable[Text]) -> Text:
    """Filled texts one below another."""
    blocks = (_paragraphs(text.nodes) for text in texts)
    return assemble(tuple(block for own in blocks for block in own), False)


def assemble(nodes: Nodes, is_paragraph: bool, slots: tuple[Slot, ...] = ()) -> Text:
    """A text of these nodes, with a record of what is in them."""
    has_maths, is_inline = False, is_paragraph
    embedded: dict[Media | str, None] = {}
    gaps: list[Gap] = []
    pending = list(reversed(nodes))
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            continue
        if isinstance(node, Formula | Spliced):
            has_maths, is_inline = True, is_inline and not node.display
            pending += reversed(node.parts) if isinstance(node, Spliced) else ()
        elif isinstance(node, Element):
            is_inline = is_inline and node.kind not in BLOCKS
            pending += reversed(node.children)
        elif isinstance(node, Embed) and isinstance(node.media, Media | str):
            embedded[node.media] = None
        elif isinstance(node, Gap):
            gaps.append(node)
            pending += reversed(node.answer.nodes + (node.hint.nodes if node.hint else ()))
    if not embedded:
        return Text(nodes, is_paragraph, has_maths, is_inline, slots, (), (), tuple(gaps))
    figures = tuple(item for item in embedded if isinstance(item, str))
    media = tuple(item for item in embedded if not isinstance(item, str))
    return Text(nodes, is_paragraph, has_maths, is_inline, slots, figures, media, tuple(gaps))


def merged(nodes: Iterable[Node]) -> Nodes:
    """Neighbouring words as one string, so that equal texts compare equal."""
    result: list[Node] = []
    words = ""
    for node in nodes:
        if isinstance(node, str):
            words += node
            continue
        result += (words, node) if words else (node,)
        words = ""
    return (*result, words) if words else tuple(result)


def latex_of(formula: Formula | Spliced, gap: GapWriter | None) -> str:
    """The LaTeX of a formula, with its gaps as `gap` writes them."""
    if isinstance(formula, Formula):
        return formula.latex
    pieces = []
    for part in formula.parts:
        if isinstance(part, Gap):
            [answer] = part.answer.nodes
            assert isinstance(answer, Formula | Spliced)
            content = latex_of(answer, gap)
            pieces.append(gap(part, content) if gap else content)
        else:
            pieces.append(part if isinstance(part, str) else r"\square")
    return glue(pieces)


def _fill_text(text: Text, values: Sequence[Printed], figures: Mapping[str, Media]) -> Text:
    nodes = _fill(text.nodes, values, figures)
    if text.is_paragraph and not _holds_table(nodes):
        return assemble(nodes, True)
    return assemble(_paragraphs(nodes) if text.is_paragraph else nodes, False)


def _fill(nodes: Nodes, values: Sequence[Printed], figures: Mapping[str, Media]) -> Nodes:
    filled: list[Node] = []
    for node in nodes:
        if isinstance(node, str | Formula):
            filled.append(node)
        elif isinstance(node, SlotIndex):
            filled.append(_node(values[node.slot]))
        elif isinstance(node, Spliced):
            filled.append(_fill_formula(node, values, figures))
        elif isinstance(node, Gap):
            filled.append(_fill_gap(node, values, figures))
        elif isinstance(node, Embed):
            filled.append(_fill_embed(node, values, figures))
        else:
            children = _fill(node.children, values, figures)
            if node.kind == "paragraph" and _holds_table(children):
                filled += _paragraphs(children)
            else:
                filled.append(Element(node.kind, children, node.detail))
    return merged(filled)


def _fill_embed(embed: Embed, values: Sequence[Printed], figures: Mapping[str, Media]) -> Embed:
    media, table = embed.media, embed.table
    if isinstance(media, str):
        media = figures[media]
    elif isinstance(media, DataLink):
        filled = values[media.table.slot]
        assert isinstance(filled, Table)
        media, table = csv_file(media.name, filled), filled
    elif isinstance(media, VariantPath):
        path = "".join(p if isinstance(p, str) else str(values[p.slot]) for p in media.parts)
        offset = media.offset
        try:
            media = anonymous(media.read(path))
        except Fault as fault:
            raise Fault(fault.message, fault.remedy, offset, fault.detail) from None
    return Embed(media, _fill_text(embed.alt, values, figures), embed.width, table)


def _fill_gap(gap: Gap, values: Sequence[Printed], figures: Mapping[str, Media]) -> Gap:
    hint = gap.hint and _fill_text(gap.hint, values, figures)
    return gap._replace(answer=_fill_text(gap.answer, values, figures), hint=hint)


def _fill_formula(
    formula: Spliced, values: Sequence[Printed], figures: Mapping[str, Media]
) -> Formula | Spliced:
    parts: list[str | Gap] = []
    pieces: list[str] = []
    for index, part in enumerate(formula.parts):
        if isinstance(part, str):
            pieces.append(part)
        elif isinstance(part, SlotIndex):
            value = values[part.slot]
            assert isinstance(value, Maths)
            following = formula.parts[index + 1]
            assert isinstance(following, str)
            pieces.append(_base(value.latex, following))
        else:
            parts += glue(pieces), _fill_gap(part, values, figures)
            pieces = []
    if not parts:
        return Formula(glue(pieces), formula.display)
    return Spliced((*parts, glue(pieces)), formula.display)


def _base(latex: str, following: str) -> str:
    """A value in braces if a script of its own would clash with one that follows it."""
    has_script = following.lstrip()[:1] in ("^", "_", "'")
    is_clash = has_script and not latex.endswith(")") and any(sign in latex for sign in "^_'")
    return f"{{{latex}}}" if is_clash else latex


def _node(value: Printed) -> Node:
    if isinstance(value, str):
        return str(value)  # Writers know words by their exact type.
    return Formula(value.latex, False) if isinstance(value, Maths) else _table(value)


def _table(table: Table) -> Element:
    def row(kind: str, cells: Iterable[str | Maths]) -> Element:
        return Element(kind, tuple(Element("cell", (_node(cell),)) for cell in cells))

    rows = [row("head", table.header)] if table.header else []
    rows += [row("row", cells) for cells in table.rows]
    columns = max((len(row.children) for row in rows), default=1)
    return Element("table", tuple(rows), "c" * columns)


def _holds_table(nodes: Nodes) -> bool:
    return any(type(node) is Element and node.kind == "table" for node in nodes)


def _paragraphs(nodes: Nodes) -> Nodes:
    """Blocks alone: each run of other nodes becomes a paragraph."""
    blocks: list[Node] = []
    run: list[Node] = []
    for node in (*nodes, None):
        if node is not None and not (isinstance(node, Element) and node.kind in BLOCKS):
            run.append(node)
            continue
        if any(not isinstance(item, str) or item.strip() for item in run):
            blocks.append(Element("paragraph", tuple(run)))
        run = []
        blocks += [node] if node else []
    return tuple(blocks)
