"""The kinds of line that can open a question: a heading, a number, or bold type."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from statistics import median_low

from cardproof.importers.document import TextLine
from cardproof.importers.prose.marks import Mark, Marks
from cardproof.importers.recognise import asks, opens_like_question

TAKEN_FOR_A_QUESTION = "this looks like the questions but is not worded as one, and made a card"
_NUMBERED = re.compile(
    r" {0,3}(?:#{1,6} +)?(\*\*)?\(?(\d{1,6})(?:\\?\.(?!\d)|[)、．]|:(?= )| - )\s*(.*)"
)
_NUMBER = re.compile(
    r"(?:Q(?:uestion)? ?)?#?\d{1,6}(?:\.\d{1,3})*\\?[.):] +|(?>\d\ufe0f?\u20e3|🔟)++ +"
)
_LONGEST_LIST = 50
"""No list within an answer starts higher, so there the questions are just out of order."""
_FIRST_OPTION = re.compile(r"\(?[aA][.)、．]")
_BOLD = re.compile(r"(?:[-*] +|\d{1,6}[.)] +)?(\*\*|__)(?P<words>(?>(?!\1).)++)\1(?P<rest>.*)")
_BOILERPLATE = re.compile(
    r"\W*(?:(?:table of )?contents|references?|sources|licen[cs]e|contributing|contributors"
    r"|credits|disclaimer|further reading|see also|acknowledge?ments)\W*",
    re.I,
)


def is_worded(text: str) -> bool:
    """Whether this asks, or at least starts as a question or a task does."""
    return asks(text) or opens_like_question(text)


def bare(words: str) -> str:
    """A question without its number, or bold type around all of it."""
    for _ in range(2):
        if (found := _BOLD.fullmatch(words)) and not re.search(r"\w", found["rest"]):
            words = found["words"].strip() + found["rest"]
        if found := _NUMBER.match(words):
            words = words[found.end() :]
    return words


def headings_of_level(lines: list[TextLine], level: int) -> Marks:
    return {
        line.number: Mark("end", line.words)
        if _BOILERPLATE.fullmatch(line.words)
        else Mark("question", bare(line.words))
        for line in lines
        if line.level == level
    }


def bold_lines(lines: list[TextLine]) -> Marks:
    """The lines that are all bold, and those that start with a bold question."""
    marks: Marks = {}
    for line in lines:
        if line.fenced or line.level or not (found := _BOLD.fullmatch(line.words)):
            continue
        if not re.search(r"\w", found["rest"]):
            marks[line.number] = Mark("question", bare(line.words))
        elif asks(found["words"]):
            text = f"{bare(found['words'].strip())} A: {found['rest'].lstrip(' :—–')}"
            marks[line.number] = Mark("question", text)
    return marks


def numbered(lines: list[TextLine], answers: Sequence[int] = ()) -> Marks:
    """The lines that count upwards through the notes, without the lists inside each item.

    `answers` are the lines on which answers are known to start.
    """
    marks: Marks = {}
    outer = inner = 0
    with_options, restarts = _above_options(lines), _restarts(lines, answers)
    for above, line in pairwise([TextLine(0, ""), *lines]):
        if above.names_section and above.number not in marks and not asks(above.words):
            # Each section may count afresh.
            outer = inner = 0
        if line.fenced or not (found := _NUMBERED.fullmatch(line.text)):
            continue
        number = int(found[2])
        is_quiz = {line.number, next(reversed(marks), 0)} <= with_options
        if line.number in restarts or (number == 1 and is_quiz):
            # So may each of several quizzes that were pasted together.
            outer = inner = 0
            if line.number in restarts and (title := _title_above(lines, line, answers)):
                marks[title.number] = Mark("end", title.words)
        text = (found[3].replace("**", "", 1) if found[1] else found[3]).strip()
        text = bare(text.lstrip("# ") if line.level else text)
        goes_on = inner and number == inner + 1 and not (asks(text) and number > outer)
        if goes_on and not (above.is_blank and number == outer + 1):
            inner = number
        elif number > min(outer, _LONGEST_LIST) or (asks(text) and above.is_blank):
            marks[line.number] = Mark("question", text, found[2])
            outer, inner = number, 0
        else:
            inner = number
    return marks


def _restarts(lines: list[TextLine], answers: Sequence[int]) -> set[int]:
    """Each `1.` that is answered before its `2.`, as no item of a list within an answer is."""
    found = ((line, _NUMBERED.fullmatch(line.text)) for line in lines if answers)
    starts = [(line.number, int(one[2])) for line, one in found if one and not line.fenced]
    return {
        at
        for (at, number), (below, following) in pairwise(starts)
        if (number, following) == (1, 2) and bisect_right(answers, at) < bisect_left(answers, below)
    }


def _title_above(lines: list[TextLine], line: TextLine, answers: Sequence[int]) -> TextLine | None:
    """A line of its own right above a fresh count is no part of the answer before it."""
    at = bisect_left(lines, line.number, key=attrgetter("number"))
    if at < 2 or not lines[at - 2].is_blank:
        return None
    title = lines[at - 1]
    return None if title.is_blank or title.fenced or title.number in answers else title


def _above_options(lines: list[TextLine]) -> set[int]:
    """The numbered lines that are followed by an option `a`, and not first by another number."""
    starts = (one for one in lines if _FIRST_OPTION.match(one.text) or _NUMBERED.match(one.text))
    return {one.number for one, below in pairwise(starts) if _FIRST_OPTION.match(below.text)}


def questions_above(lines: list[TextLine], answers: list[int], labels: Marks, last: Marks) -> Marks:
    """The kind of opener that best parts these answers from each other; else `last`."""
    levels = sorted({line.level for line in lines} - {0})
    headings = [headings_of_level(lines, level) for level in levels]
    kinds = [labels, *headings, numbered(lines, answers), bold_lines(lines)]
    scores = [_parted(answers, marks) for marks in kinds]
    if max(scores) <= 0.6 * _parted(answers, last):
        return last
    return next(one for one, score in zip(kinds, scores, strict=True) if score >= 0.9 * max(scores))


def with_peers(lines: list[TextLine], marks: Marks) -> Marks:
    """Where the questions are headings, so is one of their level whose label was mistyped."""
    asked = [
        line.level
        for line in lines
        if line.number in marks and marks[line.number].part == "question"
    ]
    level = median_low(asked) if asked else 0
    peers = (line for line in lines if level and line.level == level)
    mistyped = (line for line in peers if asks(line.words) or _NUMBER.match(line.words))
    return {line.number: Mark("question", bare(line.words)) for line in mistyped} | marks


def _parted(answers: list[int], marks: Marks) -> int:
    """How many of the questions have an answer below them."""
    starts = sorted(number for number, mark in marks.items() if mark.part == "question")
    return len({bisect_right(starts, answer) for answer in answers} - {0})


def worded_share(fronts: Marks | list[str], openers: str, share: float = 0.5) -> str:
    """The evidence that these are questions, if enough of them are worded so."""
    if isinstance(fronts, dict):
        fronts = [mark.text for mark in fronts.values() if mark.part == "question"]
    worded = sum(map(is_worded, fronts))
    is_enough = worded >= share * len(fronts) > 0
    return f"{worded:,} of {len(fronts):,} {openers} are worded as questions" if is_enough else ""
