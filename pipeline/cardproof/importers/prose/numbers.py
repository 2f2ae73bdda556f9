"""The layout `numbers`: `1. What …?`, with the answer below it or under a final `Answers`."""

import re
from itertools import count

from cardproof.importers.document import TextLine
from cardproof.importers.draft import Notes
from cardproof.importers.prose.labels import labels_in, with_answer_key
from cardproof.importers.prose.marks import read_marked
from cardproof.importers.prose.openers import numbered, worded_share
from cardproof.importers.recognise import asks
from cardproof.importers.source import Source

_MANY = 8
_KEY = re.compile(r"(\d{1,4})[.)] ?\(?([a-hA-H])\b\)?")
_ROW_OF_KEYS = re.compile(rf"(?:{_KEY.pattern}[,;]?\s*+){{2,}}")


def evidence(source: Source) -> str:
    lines = source.document.lines
    if with_answer_key(lines, labels_in(source.document)):
        return "their answers are listed by number at the end"
    marks = numbered(lines)
    above = source.document.span(0, min(marks, default=0) - 1)
    # Below a question, they are a list in its answer.
    is_list = len(marks) < 10 and any(asks(line.words) for line in above)
    # A single number counts nothing.
    if is_list or len(marks) < 2:
        return ""
    # In an unbroken count, the lines that ask speak for the tasks and claims among them.
    numbers = [int(mark.number) for mark in marks.values()]
    is_unbroken = len(numbers) >= _MANY and numbers == [*range(1, len(numbers) + 1)]
    return worded_share(marks, "numbered lines", share=0.25 if is_unbroken else 0.5)


def read(source: Source) -> Notes:
    lines, labels = _with_keys_apart(source.document.lines), labels_in(source.document)
    return read_marked(source, with_answer_key(lines, labels) or labels | numbered(lines), lines)


def _with_keys_apart(lines: list[TextLine]) -> list[TextLine]:
    """`1. b  2. a` as two lines. Marks go by line, so the new ones are numbered past the end."""
    spare = count(lines[-1].number + 1 if lines else 0)
    apart: list[TextLine] = []
    for line in lines:
        if line.fenced or not _ROW_OF_KEYS.fullmatch(line.words):
            apart.append(line)
            continue
        first, *rest = (line.saying(f"{n}. {letter}") for n, letter in _KEY.findall(line.words))
        apart += first, *(one._replace(number=next(spare)) for one in rest)
    return apart
