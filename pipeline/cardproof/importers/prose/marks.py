"""The marks that a layout puts on lines, and the cards that are gathered from them."""

import re
from dataclasses import dataclass, field
from string import ascii_lowercase
from textwrap import dedent
from typing import Literal, NamedTuple

from cardproof.diagnostics import counted
from cardproof.importers.document import TextLine, paragraphs, text_of
from cardproof.importers.draft import Notes, split_tags
from cardproof.importers.ledger import Ledger
from cardproof.importers.options import is_option, label_of, split_options
from cardproof.importers.recognise import GAP, asks, explain, statement_in
from cardproof.importers.source import Source

_SAME_LINE = re.compile(r"(?<=\s)\*{0,2}(?:A|Ans|Answer)(?::\*{0,2}|\*\*:) +")
_POINTS_AT_CODE = re.compile(
    r"\b(?:this|following|below) (?:\w+ )?(?:code|snippet|program|script|query|function)"
    r"|\b(?:code|snippet|program) below|\bthis (?:print|output|return|do)\b",
    re.I,
)


class Mark(NamedTuple):
    """What starts on a line. It runs until the next mark."""

    part: Literal["question", "answer", "reason", "tags", "end"]
    text: str
    """The line without its label. An `end` without text is a sign of the layout's own."""
    number: str = ""
    warning: str = ""
    """Set where the layout had to guess."""


Marks = dict[int, Mark]
"""By line number."""


@dataclass(slots=True)
class _CardLines:
    """One card's lines, by the part that they belong to."""

    first: TextLine
    parts: dict[str, list[TextLine]] = field(default_factory=dict)


def count(marks: Marks, part: str) -> int:
    return sum(mark.part == part for mark in marks.values())


def read_marked(source: Source, marks: Marks, lines: list[TextLine] | None = None) -> Notes:
    """`lines` stand in for the document's, where the layout has taken its signs out of them."""
    ledger = Ledger(source)
    lines = lines or ledger.document.lines
    entries = _gather(ledger, lines, _sections(lines, marks) | marks)
    answers_are_marked = sum("answer" in entry.parts for entry in entries) * 2 >= len(entries)
    for entry in entries:
        _add_card(ledger, entry, answers_are_marked)
    notes = ledger.close()
    guesses = sum(bool(mark.warning) for mark in marks.values())
    if guesses > max(1, len(entries) / 4) or guesses == len(entries) > 0:
        notes.doubts.append(f"{counted(guesses, 'paragraph')} had to be placed by a guess")
    return notes


def _sections(lines: list[TextLine], marks: Marks) -> Marks:
    """The headings that end a card: those just above a question, and all that are as high."""
    sections: Marks = {}
    before_question = False
    filled = [line for line in lines if not line.is_blank]
    headings, highest = [], 2
    for above, line in reversed(list(zip([TextLine(0, ""), *filled], filled, strict=False))):
        if mark := marks.get(line.number):
            before_question = mark.part == "question"
            highest = max(highest, line.level - 1) if before_question else highest
            continue
        label = marks.get(above.number)
        may_end = (line.level or before_question) and not (label and not label.text)
        stands_alone = line.level or above.number < line.number - 1 or not above.number
        if before_question and may_end and stands_alone and line.names_section:
            sections[line.number] = Mark("end", line.words)
            highest = max(highest, line.level)
        else:
            before_question = False
            headings += [line] if line.level and may_end else []
    asked = [line.level for line in filled if line.level and line.number in marks]
    highest = min([highest, *(level - 1 for level in asked)])
    return sections | {
        one.number: Mark("end", one.words) for one in headings if one.level <= highest
    }


def _gather(ledger: Ledger, lines: list[TextLine], marks: Marks) -> list[_CardLines]:
    entries: list[_CardLines] = []
    unanswered: dict[str, _CardLines] = {}
    entry: _CardLines | None = None
    part: list[TextLine] = []
    for line in lines:
        mark = marks.get(line.number)
        if mark is None:
            part.append(line)
            continue
        if mark.warning:
            ledger.notes.warn(ledger.place(line), mark.warning, "Check this card.")
        if mark.part == "end":
            entry, part = None, []
            ledger.take([] if mark.text else [line])
            continue
        if mark.part == "answer" and (awaited := unanswered.pop(mark.number, None)):
            entry = awaited
        elif mark.part == "answer" and mark.number and (entry is None or "" not in unanswered):
            entry = None
        if entry is None and mark.part in ("reason", "tags"):
            continue
        if entry is None or mark.part == "question":
            entries.append(entry := _CardLines(line))
        if mark.part == "question":
            unanswered.pop("", None)
            unanswered[mark.number] = entry
        part = entry.parts.setdefault(mark.part, [])
        is_repeat = any(one.words for one in part)
        if is_repeat and mark.text != line.text and mark.part == "answer":
            message = "a second answer was added to the first"
            ledger.notes.warn(ledger.place(line), message, "Check this card.")
        part.append(line if is_repeat else line.saying(mark.text))
    return entries


def _add_card(ledger: Ledger, entry: _CardLines, answers_are_marked: bool) -> None:
    question, answer = entry.parts.get("question", []), entry.parts.get("answer", [])
    front, back = labelled_text(question), labelled_text(answer)
    if not answer and (found := _SAME_LINE.search(front.partition("\n")[0])):
        front, back = front[: found.start()].strip(), front[found.end() :]
    if not answer and not back and not answers_are_marked:
        cut = _end_of_question(question, is_heading=bool(entry.first.level))
        front, back = labelled_text(question[:cut]), labelled_text(question[cut:])
    if not back and not answers_are_marked and "\n" not in front and not entry.first.level:
        head, sign, tail = front.rpartition("? ")
        front, back = (f"{head}?", tail) if sign and not asks(front) else (front, "")
    lines = [entry.first, *(line for part in entry.parts.values() for line in part)]
    if draft := ledger.add(lines, front, back):
        if reason := entry.parts.get("reason"):
            explain(draft, labelled_text(reason))
        if tags := entry.parts.get("tags"):
            draft.tags = split_tags(labelled_text(tags))


def labelled_text(lines: list[TextLine]) -> str:
    filled = [index for index, line in enumerate(lines) if not line.is_blank]
    if len(filled) < 2 or lines[filled[0]].text.startswith((" ", "\t")):
        return text_of(lines)
    first, *rest = lines[filled[0] : filled[-1] + 1]
    # The rest of a labelled line has lost its indent, so the lines below it lose theirs.
    below = "\n".join(line.text for line in rest)
    is_block = is_option(first.text) or first.text[:2] in ("- ", "* ") or first.fenced
    opens_code = first.words.endswith((":", "{")) and rest[0].words[:1] not in "-*`"
    below = below if is_block or opens_code else dedent(below)
    return f"{first.text.rstrip() if rest[0].is_blank else first.text}\n{below}".strip()


def _end_of_question(lines: list[TextLine], *, is_heading: bool) -> int:
    """How many of a card's lines are its question, where nothing marks the answer."""
    blocks = paragraphs(lines)
    if not blocks or GAP.search(text_of(blocks[0])):
        return len(lines)
    if len(lines) > 2:
        options = split_options(labelled_text(lines)).options
        if any(option.marked or not option.label for option in options):
            return len(lines)
    if (key_at := _key_below_options(lines)) is not None:
        return key_at
    first = blocks[0]
    end = next((line for line in first if asks(line.text)), first[0 if len(blocks) == 1 else -1])
    cut = lines.index(first[0] if is_heading and lines[0].text else end) + 1
    if statement_in(labelled_text(lines[:cut])) == "":
        cut = next((i + 1 for i in range(cut, len(lines)) if not lines[i].is_blank), cut)
    cut = _with_code(lines, cut)
    listed = cut
    while listed < len(lines) and (lines[listed].is_blank or is_option(lines[listed].text)):
        listed += 1
    # A list under a question is its answer, unless a short key follows.
    options = split_options(labelled_text(lines[:listed])).options
    key = labelled_text(lines[listed:]).partition("\n")[0]
    is_short = 0 < len(key) < 6 and not key.startswith(("```", "$$"))
    return listed if options and (is_short or any(key == one.text for one in options)) else cut


def _with_code(lines: list[TextLine], cut: int) -> int:
    """Code below "What does this print?" is part of the question, if an answer follows it."""
    filled = [at for at in range(cut, len(lines)) if not lines[at].is_blank]
    fences = [at for at in filled if lines[at].words.startswith(("```", "~~~"))]
    has_code = len(fences) > 1 and fences[0] == filled[0] and fences[1] < filled[-1]
    return fences[1] + 1 if has_code and _POINTS_AT_CODE.search(text_of(lines[:cut])) else cut


def _key_below_options(lines: list[TextLine]) -> int | None:
    """Where a line repeats the letter of an option above it, as `(b) - because …` does."""
    labels = [(at, label_of(line.text)) for at, line in enumerate(lines) if at and not line.fenced]
    letters = [(at, label) for at, label in labels if label.isalpha()]
    if len(letters) < 3:
        return None
    *options, (at, key) = letters
    run = "".join(label for _, label in options)
    follows = all(line.is_blank for line in lines[options[-1][0] + 1 : at])
    return at if follows and ascii_lowercase.startswith(run) and key in run else None
