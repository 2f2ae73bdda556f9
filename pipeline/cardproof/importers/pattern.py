"""Holds each card of a text against the pattern that the others follow.

The evidence is in numbers, letters and markup, so it holds in any language.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple, TypeVar

from cardproof.diagnostics import counted
from cardproof.importers.document import TextLine
from cardproof.importers.draft import Location, Notes
from cardproof.importers.recognise import asks

_START = re.compile(
    r"(?P<before> *+(?:#++ *+|[-*+•>] ++)?(?:\*\*|__)?(?:[^\W\d_]{1,12} ?(?=\d))?\(?)"
    r"(?:(?>\d{1,3}\.(?=\d))*+(?P<number>\d{1,6})(?P<after>\\?[.):：、．](?!\d)| -|))?"
)
_SET_OFF = re.compile(r" *+\*\*(?>.*\*\*)\W*|\d+[.)] .*|.*</summary>")
_LEADS_IN = re.compile(r"[:：][*_ ]*\Z")
_LETTERED = re.compile(r"[ *+-]*+\(?([abAB])[.)、．]\W*+(.{0,20})")
_COUNTER = re.compile(r"[#*_ ]*+([^\W\d_]{1,12}) ?(\d{1,4})(?:\W*+|[:.：] .{1,60}(?<![.*]))")
_LABELLED = re.compile(r"[*_]*+[^\W\d][\w ]{0,20}+[*_]*+[:：](?!//)")
_LABEL_IT = "Check that card. To part two cards, set the second as the others are set."
_FEW = 5
_SUBTITLE = 12
"""In bytes, so that a few Chinese characters count as the sentence that they are."""
_Value = TypeVar("_Value")


class _Shape(NamedTuple):
    """How a line starts. `## Task 3.` is `## Task `, a number, and `.`."""

    before: str
    is_numbered: bool
    after: str


_PLAIN = _Shape("", False, "")


class _Suspect(NamedTuple):
    line: TextLine
    cause: str
    is_sure: bool = True
    """Many sure ones put the layout in doubt. The others may be what the author meant."""


def check_pattern(
    notes: Notes, lines_of_cards: list[list[TextLine]], place: Callable[[TextLine], Location]
) -> None:
    """Warns of each line that seems to be in the wrong card."""
    cards = [[first, *_prose(rest, first)] for first, *rest in lines_of_cards]
    signs = (_asking, _like_openers, _second_options, _trailing_counters)
    suspects = {one.line.number: one for sign in reversed(signs) for one in sign(cards)}
    for card in _twice_as_long(cards):
        if not any(line.number in suspects for line in card):
            message = "this card is at least twice as long as the others, and may hold another"
            notes.warn(place(card[0]), message, _LABEL_IT)
    if (sure := sum(one.is_sure for one in suspects.values())) > max(1, len(cards) / 2):
        notes.doubts.append(f"{counted(sure, 'line')} that may start a card would be inside others")
    for line, cause, _ in suspects.values():
        message = f"this {cause}, but is part of the card above it"
        notes.warn(place(line), message, _LABEL_IT)
    fronts = [one.prompt for one in notes.drafts]
    backs = [one.texts.get("answer", "") for one in notes.drafts]
    _warn_of_stray_line(notes, "fronts", [front * ("\n" in front) for front in fronts])
    _warn_of_stray_line(notes, "backs", [back.partition("\n")[2] for back in backs])
    if len(fronts) >= _FEW and _steps(fronts) >= 0.8 * (len(fronts) - 1):
        message = "the fronts only count upwards, so they may be labels and no questions"
        notes.warn(notes.drafts[0].place, message, "Check the cards.")


def _prose(lines: list[TextLine], first: TextLine) -> Iterator[TextLine]:
    return (one for one in lines if one.words and not one.fenced and one.number != first.number)


def _start(line: TextLine) -> tuple[_Shape, int]:
    found = _START.match(line.text)
    assert found
    before = found["before"] if found["number"] else found["before"].removesuffix("(")
    return _Shape(before, bool(found["number"]), found["after"] or ""), int(found["number"] or 0)


def _asking(cards: list[list[TextLine]]) -> Iterator[_Suspect]:
    # Right below a title that does not ask, a question is the card's own.
    inside = (line for card in cards for line in card[1 if asks(card[0].words) else 2 :])
    for line in (line for line in inside if "?" in line.words):
        is_set_off = line.level or _SET_OFF.fullmatch(line.text.rstrip())
        if is_set_off and asks(line.words.removesuffix("</summary>")):
            yield _Suspect(line, "looks like a question")


def _like_openers(cards: list[list[TextLine]]) -> Iterator[_Suspect]:
    starts = [_start(card[0]) for card in cards]
    if (shape := _usual([one for one, _ in starts], 0.51)) is None:
        return
    if shape.is_numbered:
        yield from _numbered(cards, shape, [number * (one == shape) for one, number in starts])
    elif shape == _PLAIN:
        yield from _between_lists(cards)
    else:
        yield from _set_alike(cards, shape)


def _usual(values: list[_Value], share: float) -> _Value | None:
    common = Counter(values).most_common(1)
    return next((one for one, count in common if count >= max(2, share * len(values))), None)


def _numbered(cards: list[list[TextLine]], shape: _Shape, numbers: list[int]) -> Iterator[_Suspect]:
    """A number that the cards skip, or one that belongs to no list within its card."""
    used = set(numbers)
    for card, own, following in zip(cards, numbers, [*numbers[1:], 0], strict=True):
        starts = ((line, *_start(line)) for line in card[1:])
        inner = [(line, one, number) for line, one, number in starts if _is_near(one, shape)]
        listed = 0
        for (line, one, number), (*_, below) in pairwise([*inner, (card[0], shape, 0)]):
            # Markdown lets every item be `1.`, and then only a `2.` shows a list.
            starts_list = number == 1 and (below == 2 or len(used) > 1)
            if 0 < own < number < following and number not in used:
                yield _Suspect(line, "has a number that the cards skip")
            elif starts_list or number == listed + 1 > 1:
                listed = number
            elif one == shape:
                yield _Suspect(line, "is numbered as the questions are")


def _is_near(one: _Shape, shape: _Shape) -> bool:
    """A question's number may be mistyped or set otherwise, but an indent makes it a list's."""
    return one.is_numbered and (one == shape or not one.before.startswith(" "))


def _set_alike(cards: list[list[TextLine]], shape: _Shape) -> Iterator[_Suspect]:
    """A heading or bold line with text below it. A subtitle is short, recurs or ends in a colon."""
    is_heading = "#" in shape.before
    if not (is_heading or shape.before.endswith(("**", "__"))):
        return
    alike = [
        line
        for card in cards
        for line in card[2:-1]
        if (line.level if is_heading else _start(line)[0] == shape and line.words[-2:] in "**__")
    ]
    usual = median(len(card[0].words.encode()) for card in cards)
    times = Counter(line.words for line in alike)
    for line in alike:
        is_long = len(line.words.strip("*_").encode()) > max(_SUBTITLE, usual / 2)
        if is_long and times[line.words] == 1 and not _LEADS_IN.search(line.words):
            yield _Suspect(line, "is set as the questions are", is_sure=False)


def _between_lists(cards: list[list[TextLine]]) -> Iterator[_Suspect]:
    """Where each answer is a list, a plain line between two lists stands as a question does."""
    shape = _usual([_start(card[1])[0] if card[1:] else _PLAIN for card in cards], 0.8)
    if shape in (None, _PLAIN):
        return
    for card in cards:
        shapes = [_start(line)[0] for line in card]
        for at in range(2, len(card) - 1):
            if shapes[at - 1 : at + 2] == [shape, _PLAIN, shape]:
                yield _Suspect(card[at], "stands as the questions do", is_sure=False)


def _second_options(cards: list[list[TextLine]]) -> Iterator[_Suspect]:
    """Where most cards have one run. An answer that copies out its options starts none."""
    runs = [_first_options(card) for card in cards]
    again = [line for starts in runs for line in starts[1:]]
    once = sum(len(starts) == 1 for starts in runs)
    if once * 2 > len(cards):
        yield from (_Suspect(line, "starts a second run of options", False) for line in again)


def _first_options(card: list[TextLine]) -> list[TextLine]:
    found = [(line, one) for line in card if (one := _LETTERED.match(line.words))]
    runs = {
        a[2] + b[2]: line for (line, a), (_, b) in pairwise(found) if (a[1] + b[1]).lower() == "ab"
    }
    return list(runs.values())


def _trailing_counters(cards: list[list[TextLine]]) -> Iterator[_Suspect]:
    """Lines such as `Kapitola 2` and `Kapitola 3` that end cards are titles of what follows."""
    series: dict[str, list[TextLine]] = defaultdict(list)
    for card in cards[:-1]:
        if len(card) > 2 and (found := _COUNTER.fullmatch(card[-1].words)):
            series[found[1]].append(card[-1])
    for lines in series.values():
        if 0 < _steps([line.words for line in lines]) == len(lines) - 1:
            yield from (_Suspect(line, "seems to head what follows") for line in lines)


def _steps(texts: list[str]) -> int:
    """How many of these are the one before them with the next number."""
    counters = [(one[1], int(one[2])) for text in texts if (one := _COUNTER.fullmatch(text))]
    return sum((word, number + 1) == following for (word, number), following in pairwise(counters))


def _twice_as_long(cards: list[list[TextLine]]) -> list[list[TextLine]]:
    """Where nearly all cards have as many lines, a question that lost its mark doubles one."""
    usual = _usual([*map(len, cards)], 0.7) if len(cards) >= _FEW else None
    return [card for card in cards if usual and len(card) >= 2 * usual and _is_double(card, usual)]


def _is_double(card: list[TextLine], usual: int) -> bool:
    """Whether its further lines are set as a card, and are no list or wrapped sentence."""
    shapes, initial = [_start(line)[0] for line in card[: 2 * usual]], card[usual].words[0]
    return (
        shapes[usual:] == [_PLAIN, *shapes[1:usual]] and initial.isalpha() and not initial.islower()
    )


def _warn_of_stray_line(notes: Notes, side: str, texts: list[str]) -> None:
    """A field that is not read, or what a quiz page shows with each question, as its points."""
    first: dict[str, tuple[Location, str]] = {}
    times: Counter[str] = Counter()
    for draft, text in zip(notes.drafts, texts, strict=True):
        if not text or "```" in text:
            continue
        lines = {_kind(line): line for line in map(str.strip, text.split("\n"))}
        times.update(filter(None, lines))
        for kind, line in lines.items():
            first.setdefault(kind, (draft.place, line))
    total = len(notes.drafts)
    for kind, count in times.most_common(1):
        if count == total > 1 or count >= max(_FEW, total / 2):
            place, line = first[kind]
            message = f"a line like `{line[:40]}` is on {count:,} {side}"
            notes.warn(place, message, "If it does not belong there, delete it in the source.")


def _kind(line: str) -> str:
    """What lines of one kind share: their label, or all but their numbers."""
    if label := _LABELLED.match(line):
        return label[0]
    is_prose = line.lstrip("*_(")[:1].isalpha() and not asks(line)
    return re.sub(r"\d+", "", line) if is_prose else ""
