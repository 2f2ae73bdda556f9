"""The layout `logseq`: a block tagged `#card` is a front, and its children are the back."""

import re
from functools import cache

from cardproof.diagnostics import counted
from cardproof.importers.apps.inline import outside_code, plain_markdown, replace, with_gaps
from cardproof.importers.apps.outline import as_list, context_of, item_text
from cardproof.importers.document import ListItem, ParsedText, TextLine
from cardproof.importers.draft import Notes, split_tags
from cardproof.importers.ledger import Ledger
from cardproof.importers.source import Source

_CARD = re.compile(r" ?(?:(?<!\S)#card(?![\w/-])|#?\[\[card\]\])", re.I)
_PROPERTY = re.compile(r"(?:- )?([\w.-]++):: ?(.*)")
_LOGBOOK = (":LOGBOOK:", "CLOCK: ", ":END:")
_CLOZE = re.compile(r"\{\{cloze (?P<hidden>(?>(?!\}\}).)++)\}\}", re.S)
_TAG = re.compile(r" #([^\W\d][\w/-]*+)(?= #|$)", re.M)
_REFERENCE = re.compile(r"(?:\{\{embed )?\(\(([0-9a-f-]{36})\)\)(?:\}\})?")
_SIZE = re.compile(r"(?<=\))\{:(?:height|width) [^{}]*+\}")


def evidence(source: Source) -> str:
    cards = _cards(source.document) if re.search(r"[#\[][cC]ard", source.text) else []
    return f"{counted(len(cards), 'block')} tagged #card" if cards else ""


def read(source: Source) -> Notes:
    ledger = Ledger(source)
    document = ledger.document
    blocks = _read_properties(ledger)

    @cache
    def text(first: int) -> str:
        words = _REFERENCE.sub(
            lambda found: blocks.get(found[1], found[0]), _own(document, items[first])
        )
        return plain_markdown(_SIZE.sub("", replace(_CARD, words, lambda _: "")))

    def shown(item: ListItem) -> str:
        return replace(_CLOZE, text(item.first), lambda groups: groups[1])

    items = {item.first: item for item in document.items}
    for item in _cards(document):
        context, above = context_of(item, lambda one: text(one.first))
        front = with_gaps(_CLOZE, replace(_TAG, text(item.first), lambda _: ""), together=True)
        lines = document.span(item.first, item.last)
        if draft := ledger.add(lines, context + front, as_list(item.children, shown)):
            ledger.take(line for one in above for line in document.own_lines(one))
            draft.tags = _TAG.findall(outside_code(text(item.first)))
            if any(map(_REFERENCE.search, draft.texts.values())):
                message = "it refers to a block of another page, which was not carried over"
                ledger.notes.warn(draft.place, message, "Type that block's text in its place.")
    return ledger.close(among_notes=True)


def _cards(document: ParsedText) -> list[ListItem]:
    return [
        item
        for item in document.items
        if any(
            _CARD.search(outside_code(line.text))
            for line in document.own_lines(item)
            if not line.fenced and "ard" in line.text
        )
    ]


def _own(document: ParsedText, item: ListItem) -> str:
    return item_text(document, item, lambda line: not _is_property(line))


def _is_property(line: TextLine) -> bool:
    is_one = _PROPERTY.fullmatch(line.words) or line.words.startswith(_LOGBOOK)
    return bool(is_one) and not line.fenced


def _read_properties(ledger: Ledger) -> dict[str, str]:
    """Takes the page's title and tags, and returns the text of each block that has an id."""
    document, notes = ledger.document, ledger.notes
    ledger.take(line for line in document.lines if _is_property(line) or line.words == "-")
    top = document.span(0, document.items[0].first - 1) if document.items else []
    page = {found[1]: found[2] for line in top if (found := _PROPERTY.fullmatch(line.words))}
    notes.title = page.get("title", notes.title)
    notes.tags += split_tags(re.sub(r"[\[\]]", "", page.get("tags", "")))
    return {
        line.words.removeprefix("id:: "): _own(document, item)[:1000]
        for item in document.items
        for line in document.own_lines(item)
        if line.words.startswith("id:: ")
    }
