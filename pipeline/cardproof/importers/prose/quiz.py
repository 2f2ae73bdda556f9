"""The layout `quiz`: questions whose right options are ticked, starred or bold."""

import re
from functools import lru_cache
from itertools import groupby

from cardproof.diagnostics import counted
from cardproof.importers.document import ParsedText, TextLine
from cardproof.importers.draft import Notes
from cardproof.importers.options import TICKS, is_marked, is_option, label_of
from cardproof.importers.prose.labels import labels_in
from cardproof.importers.prose.marks import Mark, Marks, count, read_marked
from cardproof.importers.prose.openers import bare, is_worded, questions_above, with_peers
from cardproof.importers.source import Source

_SIGNS = ("[x]", "*", "<mark>", "<u>", *TICKS)
_STAR_LAST = re.compile(r".[^*]*+(?<!\\)\* *")
_FEW = 5


def evidence(source: Source) -> str:
    marked = _marked(source, _spaced_stars(source.document))
    return f"{counted(len(marked), 'option')} marked as right" if marked else ""


def read(source: Source) -> Notes:
    lines, labels = _spaced_stars(source.document), labels_in(source.document)
    asked = {number: mark for number, mark in labels.items() if mark.part == "question"}
    questions = questions_above(lines, _marked(source, lines), asked, _after_options(lines))
    notes = read_marked(source, with_peers(lines, labels | questions), lines)
    choices = [draft for draft in notes.drafts if draft.choices or draft.type == "truefalse"]
    if len(choices) * 2 < len(notes.drafts):
        notes.doubts.append("most of its cards have no marked option")
    else:
        is_quiz = len(choices) > 0.8 * len(notes.drafts)
        for draft in (draft for draft in notes.drafts if draft.type == "basic"):
            if is_quiz or label_of(draft.texts["answer"].partition("\n")[0]) == "a":
                message = "kept as a basic card: no option of it is marked as right"
                notes.warn(draft.place, message, "Check this card.")
    # A list of things to do has ticks too.
    is_counted = any(mark.number for mark in questions.values()) or questions is asked
    if not is_counted and sum(_may_ask(draft.prompt) for draft in choices) * 3 < len(choices):
        notes.doubts.append("the lines above the ticks are not worded as questions")
    return notes


def _may_ask(stem: str) -> bool:
    return is_worded(stem) or "__" in stem or len(stem.split()) > 7


@lru_cache(1)
def _spaced_stars(document: ParsedText) -> list[TextLine]:
    """`b) Oslo*` as `b) Oslo *`, if nearly every question has one. Elsewhere it may be `char*`."""
    lines = document.lines
    starred = {one.number for one in lines if _STAR_LAST.fullmatch(one.text) and not one.fenced}
    if len(starred) < _FEW or count(labels_in(document), "answer"):
        return lines
    runs = groupby(lines, lambda line: label_of(line.text).isalpha())
    keys = [
        [one.number for one in run if one.number in starred] for is_list, run in runs if is_list
    ]
    single = {numbers[0] for numbers in keys if len(numbers) == 1}
    if len(single) < max(_FEW, 0.8 * len(keys)):
        return lines
    return [
        one.saying(one.text.rstrip()[:-1] + " *") if one.number in single else one for one in lines
    ]


def _marked(source: Source, lines: list[TextLine]) -> list[int]:
    text = source.text.lower()
    signs = [sign for sign in _SIGNS if sign in text]
    labels = labels_in(source.document) if signs else {}
    return [
        line.number
        for line in (lines if signs else ())
        if line.number not in labels
        if any(sign in line.words.lower() for sign in signs)
        if not line.fenced and is_marked(line.text)
    ]


def _after_options(lines: list[TextLine]) -> Marks:
    """Where nothing opens a question, it is the paragraph above its options, with any code."""
    marks: Marks = {}
    start: TextLine | None = None
    is_apart = True
    for line in lines:
        is_listed = not line.fenced and is_option(line.text)
        if is_listed and start:
            marks[start.number], start = Mark("question", bare(start.words)), None
        elif is_apart and line.words and not (is_listed or line.fenced or line.words[0] == "!"):
            is_second = start is not None and is_worded(start.words) and not is_worded(line.words)
            start = start if is_second else line
        is_apart = line.is_blank or is_listed or bool(line.level)
    return marks
