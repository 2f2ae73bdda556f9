"""The layout `obsidian`, of the Spaced Repetition plugin: `a::b`, a `?` line, or `==gaps==`."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cardproof.diagnostics import counted
from cardproof.importers.apps.inline import outside_code, plain_markdown, with_gaps
from cardproof.importers.document import Paragraph, ParsedText, TextLine, text_of
from cardproof.importers.draft import Notes
from cardproof.importers.ledger import Ledger
from cardproof.importers.recognise import GAP
from cardproof.importers.source import Source

_DECK_TAG = re.compile(r"(?<!\S)#flashcards(?:/(\S*+))?(?!\S)")
_ONLY_TAGS = re.compile(r"(?>#[^\s#]++\s*+)++")
_SEPARATOR = re.compile(r":::?")
_LEAD = re.compile(r"\A(?:#{1,6}|[-*+>]|\d+\.) +")
_NUMBERED = r"(?:\^\[(?P<hint>[^\[\]]*+)\])?(?:\[\^(?P<number>\d{1,3})\])?"
_GAPS = [
    re.compile(rf"==(?P<hidden>(?=[^\s=])(?>(?!==).)++)=={_NUMBERED}"),
    re.compile(r"\{\{(?:(?P<number>\d{1,3});;)?(?P<hidden>[^{}\n]+?)(?:;;(?P<hint>[^{}]*+))?\}\}"),
]
_END_MARKER = "+++"
_CALLOUT = "> [!sr|card-metadata]"


class _Card(NamedTuple):
    lines: list[TextLine]
    front: str
    back: str = ""
    is_reversed: bool = False


def evidence(source: Source) -> str:
    text, document = source.text, source.document
    if schedules := _schedules(document):
        return f"{counted(len(schedules), 'card')} with the plugin's schedule"
    has_tag = "#flashcards" in text or any(tag.startswith("flashcards") for tag in document.tags)
    if has_tag and _is_tagged(document) and any(_cards(document)):
        return "it is tagged #flashcards"
    if ("\n?" in text) and (split := sum(map(_is_separator, document.lines))):
        return f"{counted(split, 'card')} with a `?` line between the sides"
    return ""


def read(source: Source) -> Notes:
    ledger = Ledger(source)
    document = ledger.document
    tagged = [line for line in document.lines if _is_tag_line(line)]
    starts = [line.number for line in tagged]
    ledger.take(line for line in document.lines if _is_sign(line))
    ends = set()
    for card in _cards(document):
        front, back = (plain_markdown(_DECK_TAG.sub("", side)) for side in (card.front, card.back))
        ends |= {card.lines[-1].number + below for below in range(3)}
        if draft := ledger.add(card.lines, front, back):
            at = bisect_right(starts, card.lines[0].number)
            above = tagged[max(0, at - 1) : at]
            tag = _DECK_TAG.search(" ".join([card.front, *(line.words for line in above)]))
            draft.settings |= {"deck": tag[1].replace("/", "::")} if tag and tag[1] else {}
            if card.is_reversed and draft.type == "basic":
                draft.settings["reverse"] = "true"
    schedules = _schedules(document)
    notes = ledger.close(among_notes=bool(schedules) or _is_tagged(document))
    if (missed := len(set(schedules) - ends)) * 5 > len(schedules):
        notes.doubts.append(f"{counted(missed, 'scheduled card')} had other signs than the usual")
    return notes


def _schedules(document: ParsedText) -> list[int]:
    return [line.number for line in document.comments if "<!--SR:" in line.text]


def _is_tagged(document: ParsedText) -> bool:
    in_text = (
        _DECK_TAG.search(outside_code(line.words)) for line in document.lines if not line.fenced
    )
    return any(tag.startswith("flashcards") for tag in document.tags) or any(in_text)


def _is_tag_line(line: TextLine) -> bool:
    return bool(_ONLY_TAGS.fullmatch(line.words) and _DECK_TAG.search(line.words))


def _is_sign(line: TextLine) -> bool:
    is_sign = line.words == _END_MARKER or line.words.startswith(_CALLOUT) or _is_tag_line(line)
    return is_sign and not line.fenced


def _is_separator(line: TextLine) -> bool:
    return line.words.partition(" ^")[0] in ("?", "??") and not line.fenced


def _cards(document: ParsedText) -> Iterator[_Card]:
    for block in _blocks(document):
        at = next((index for index, line in enumerate(block) if _is_separator(line)), None)
        if at is None:
            yield from _within_lines(block)
            continue
        # A heading names the section, unless it is all that stands before the separator.
        start = bool(block[0].level) and at > 1
        front = [one.saying(one.words) if one.level else one for one in block[start:at]]
        yield _Card(
            block[start:], text_of(front), text_of(block[at + 1 :]), "??" in block[at].words
        )


def _blocks(document: ParsedText) -> list[Paragraph]:
    """A card ends at a blank line, unless its end marker or its schedule comes before the next."""
    ends = {line.number for line in document.lines if line.words == _END_MARKER}
    ends.update(_schedules(document))
    blocks: list[Paragraph] = []
    open_card: int | None = None
    for is_gap, block in _runs(document, ends):
        is_card = any(map(_is_separator, block)) or (not is_gap and any(_within_lines(block)))
        if is_card:
            open_card = len(blocks) if any(map(_is_separator, block)) else None
        blocks.append(block)
        if open_card is not None and {block[-1].number, block[-1].number + 1} & ends:
            blocks[open_card:] = [[line for one in blocks[open_card:] for line in one]]
            open_card = None
    return blocks


def _runs(document: ParsedText, ends: set[int]) -> Iterator[tuple[bool, Paragraph]]:
    """The runs of blank lines, and of other lines down to a blank one or the end of a card."""
    lines = (line for line in document.lines if not _is_sign(line))
    for is_gap, run in groupby(lines, lambda line: line.is_blank):
        block: Paragraph = []
        for line in run:
            block.append(line)
            if {line.number, line.number + 1} & ends:
                yield is_gap, block
                block = []
        if block:
            yield is_gap, block


def _within_lines(block: Paragraph) -> Iterator[_Card]:
    """Each line with `::` is a card. The lines between those are one if they have a gap."""
    for is_card, run in groupby(block, lambda line: bool(_separator_in(line))):
        lines = list(run)
        for line in lines if is_card else ():
            if found := _separator_in(line):
                front, back = line.words[: found.start()], line.words[found.end() :]
                yield _Card([line], _LEAD.sub("", front), back, found[0] == ":::")
        if not is_card:
            lines = lines[bool(lines[0].level) and len(lines) > 1 :]
            text = text_of(lines)
            for pattern in _GAPS:
                text = text if GAP.search(text) else with_gaps(pattern, text)
            if GAP.search(text) and not all(line.fenced for line in lines):
                yield _Card(lines, text)


def _separator_in(line: TextLine) -> re.Match[str] | None:
    if line.fenced or "::" not in line.words or GAP.search(line.words):
        return None
    return _SEPARATOR.search(outside_code(line.words))
