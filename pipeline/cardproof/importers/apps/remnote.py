"""The layout `remnote`: an outline with arrows such as `>>` and `↔` between a card's sides."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cardproof.diagnostics import counted
from cardproof.importers.apps.inline import outside_code, plain_markdown, replace, with_gaps
from cardproof.importers.apps.outline import as_list, context_of, item_text
from cardproof.importers.document import ListItem, ParsedText, TextLine
from cardproof.importers.draft import Draft, Notes
from cardproof.importers.ledger import Ledger
from cardproof.importers.options import ListedOption
from cardproof.importers.recognise import GAP, choice
from cardproof.importers.source import Source

_BOTH = {"<>", "::", "↔", ";;<", "<><", ":::", "↕"}
_BACKWARD = {"<<", ":<", ";<", "←", "<<<", ":<<", ";<<", "↑"}
_WITH_CHILDREN = re.compile(
    r"(?P<sign>[;:]{0,2}>>>?|<<<?|<><?|:::?|;;[;>]?|[:;]<<|[↓↑↕→―])(?P<kind>1\.|A\))?\Z"
)
_OWN = r"(?P<sign>;;<|>>|<<|<>|::|;;|:>|:<|;<|[―↔]|(?<! )[→←]|[→←](?! ))"
_TYPED = re.compile(rf"{_OWN}|(?<= )(?P<spaced>==|[→←])(?= )")
_EXPORTED = re.compile(r"(?P<sign>[―↔]|(?<! )[→←]|[→←](?! ))")
"""RemNote's export has only these, so there `>>` and `::` are text."""
_TELLING = re.compile(r">>|<>|;;|<<")
_STRESS = re.compile(r"(\*\*|__)((?>(?!\1)[^\n_―→↔])++)\1")
_CLOZE = re.compile(r"\{\{(?P<hidden>(?>(?!\}\}).)++)\}\}(?:\{\(\{(?P<hint>[^{}]*+)\}\)\})?")


class _Rem(NamedTuple):
    front: str
    sign: str = ""
    back: str = ""
    kind: str = ""
    """After a sign that ends the line: `1.` for a list, `A)` for options."""


def evidence(source: Source) -> str:
    if not re.search(r">>|<>|;;|[―↔↓→]", source.text):
        return ""
    document = source.document
    texts = [outside_code(line.words) for line in document.lines if line.words and not line.fenced]
    if (exported := _exported(document)) * 50 > len(texts) and exported > 1:
        return f"{counted(exported, 'item')} with RemNote's arrows"
    typed = sum(bool(_TELLING.search(text, 1)) for text in texts)
    return f"{counted(typed, 'line')} with `>>` or the like" if typed * 5 > len(texts) * 2 else ""


def read(source: Source) -> Notes:
    ledger = Ledger(source)
    document = ledger.document
    items = document.items or _by_indent(document.lines)
    signs = _EXPORTED if _exported(document) > 1 else _TYPED
    rems = {item.first: _rem(document, item, signs) for item in items}

    def shown(item: ListItem) -> str:
        rem = rems[item.first]
        return replace(_CLOZE, " → ".join(filter(None, [rem.front, rem.back])), lambda one: one[1])

    ledger.take(line for line in document.lines if line.words == "-")
    for item in items:
        rem = rems[item.first]
        context, above = context_of(item, lambda one: rems[one.first].front)
        if rem.sign and rem.front and _add(ledger, item, rem, context, shown):
            ledger.take(line for one in above for line in document.own_lines(one))
        elif not rem.sign and GAP.search(text := with_gaps(_CLOZE, rem.front)):
            ledger.add(document.own_lines(item), context + text)
            ledger.take(line for one in above for line in document.own_lines(one))
    return ledger.close(among_notes=True)


def _add(
    ledger: Ledger, item: ListItem, rem: _Rem, context: str, shown: Callable[[ListItem], str]
) -> Draft | None:
    document = ledger.document
    lines = document.own_lines(item) if rem.back else document.span(item.first, item.last)
    if rem.kind == "A)" and len(item.children) > 1:
        # The first option is the right one.
        options = [ListedOption("", shown(child)) for child in item.children]
        ledger.take(lines)
        ledger.notes.add(draft := choice(ledger.place(lines[0]), context + rem.front, options, {0}))
        return draft
    back = rem.back or as_list(item.children, shown, "1. " if rem.kind else "- ")
    front, back = (replace(_CLOZE, side, lambda one: one[1]) for side in (rem.front, back))
    if rem.sign in _BACKWARD:
        front, back = back, front
    card = ledger.add(lines, (context if front else "") + front, back)
    if card and card.type == "basic" and rem.sign in _BOTH:
        card.settings["reverse"] = "true"
    return card


def _exported(document: ParsedText) -> int:
    firsts = (line for item in document.items for line in document.own_lines(item)[:1])
    texts = (outside_code(line.words) for line in firsts)
    return sum(bool(re.search(r"―|[↓↕]\Z|\S[→↔]\S", text)) for text in texts)


def _rem(document: ParsedText, item: ListItem, signs: re.Pattern[str]) -> _Rem:
    text = replace(_STRESS, plain_markdown(item_text(document, item, lambda _: True)), _stressed)
    bare = outside_code(text)
    found = signs.search(bare, 1)
    ending = _WITH_CHILDREN.search(bare, max(0, len(bare) - 6))
    if ending and item.children and not (found and found.start() < ending.start()):
        return _Rem(text[: ending.start()].strip(), ending["sign"], "", ending["kind"] or "")
    if found:
        return _Rem(text[: found.start()].strip(), found[0], text[found.end() :].strip())
    return _Rem(text)


def _stressed(groups: list[str]) -> str:
    """RemNote's `__` is italics, and its signs may have spaces inside them."""
    whole, sign, inner = groups
    before, words, after = inner.partition(inner.strip() or inner)
    sign = "*" if sign == "__" else sign
    return f"{before}{sign}{words}{sign}{after}" if words.strip() else whole


def _by_indent(lines: list[TextLine]) -> list[ListItem]:
    """Pasted text needs no bullets: each line is an item, under the last that is indented less."""
    items: list[ListItem] = []
    above: list[tuple[int, ListItem]] = []
    for line in (line for line in lines if line.words and not line.level):
        indent = len(line.text) - len(line.text.lstrip())
        while above and above[-1][0] >= indent:
            above.pop()
        items.append(item := ListItem(line.number, line.number, above[-1][1] if above else None))
        for _, parent in above:
            parent.last = line.number
        if item.parent:
            item.parent.children.append(item)
        above.append((indent, item))
    return items
