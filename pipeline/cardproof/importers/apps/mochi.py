"""The layout `mochi`: `---` between a card's sides, and `{{gaps}}`."""

import re
from itertools import groupby

from cardproof.diagnostics import counted
from cardproof.importers.apps.inline import plain_markdown, with_gaps
from cardproof.importers.document import TextLine, text_of
from cardproof.importers.draft import Notes
from cardproof.importers.ledger import Ledger
from cardproof.importers.recognise import GAP, asks, explain
from cardproof.importers.source import Source

_CLOZE = re.compile(r"\{\{(?!c\d+::)(?:(?P<number>\d{1,3})::)?(?P<hidden>(?>(?!\}\}|\{\{).)++)\}\}")
_DELIMITER = re.compile(r"([=*_>%+@&~])\1{1,9}|-{4,}")
"""Mochi asks what stands between the cards of one file."""
_SIDES = "---"


def evidence(source: Source) -> str:
    if f"\n{_SIDES}" not in source.text and not _CLOZE.search(source.text):
        return ""
    cards = _cards(source)
    whole = [card for card in cards if _is_card(card)]
    if len(cards) == 1:
        sides = _sides(cards[0])
        asking = sum(asks(line.words) for line in cards[0])
        is_clear = asking == asks(sides[0]) and len(cards[0]) < (60 if asking else 12)
        is_clear = is_clear and (asking > 0 or len(sides) < 3)
        return "it is one card, with `---` or `{{gaps}}`" if whole and is_clear else ""
    is_layout = len(whole) >= 0.8 * len(cards) > 0
    return f"{counted(len(whole), 'card')} with `---` or `{{{{gaps}}}}`" if is_layout else ""


def read(source: Source) -> Notes:
    ledger = Ledger(source)
    ledger.take(line for line in source.document.lines if _DELIMITER.fullmatch(line.words))
    for lines in filter(_is_card, _cards(source)):
        front, *backs = map(plain_markdown, _sides(lines))
        front = front if GAP.search(front) else with_gaps(_CLOZE, front, together=True)
        if draft := ledger.add(lines, front, "".join(backs[:1])):
            explain(draft, "\n\n".join(backs[1:]))
    return ledger.close()


def _cards(source: Source) -> list[list[TextLine]]:
    """Between delimiters; else a paragraph each; else the file is one card, as Mochi exports it."""
    # The tree reads `---` under a line as making it a heading, so the typed lines are needed.
    typed = source.text.split("\n")
    lines = [
        line.saying(typed[line.number - 1].rstrip()) if line.is_blank else line
        for line in source.document.lines
    ]
    parted = [line for line in lines if not line.fenced and _DELIMITER.fullmatch(line.words)]
    runs = groupby(lines, set(parted).__contains__ if parted else lambda line: line.is_blank)
    cards = [_trimmed(list(run)) for is_gap, run in runs if not is_gap]
    cards = [card for card in cards if card and not (len(card) == 1 and card[0].level)]
    if sum(map(_is_card, cards)) > 1 or (parted and len(cards) > 1):
        return cards
    return [_trimmed(lines)] if cards else []


def _trimmed(lines: list[TextLine]) -> list[TextLine]:
    filled = [at for at, line in enumerate(lines) if not line.is_blank]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _is_card(lines: list[TextLine]) -> bool:
    has_sides = any(map(_parts_sides, lines[1:-1]))
    return has_sides or any(_CLOZE.search(line.words) for line in lines if not line.fenced)


def _parts_sides(line: TextLine) -> bool:
    return line.words == _SIDES and not line.fenced


def _sides(lines: list[TextLine]) -> list[str]:
    sides = [text_of(list(run)) for is_rule, run in groupby(lines, _parts_sides) if not is_rule]
    return sides or [""]
