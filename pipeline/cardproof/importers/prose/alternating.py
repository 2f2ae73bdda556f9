"""The layout `in-turn`, with no labels at all: a question, its answer, the next question.

One extra paragraph would shift every later answer onto the wrong question, so pairs are counted
afresh from each paragraph that is worded as a question.
"""

from itertools import groupby, pairwise

from cardproof.diagnostics import counted
from cardproof.importers.document import Paragraph, TextLine, paragraphs, text_of
from cardproof.importers.draft import Notes
from cardproof.importers.options import is_option
from cardproof.importers.prose.marks import Mark, Marks, read_marked
from cardproof.importers.recognise import GAP, asks, opens_like_question, statement_in
from cardproof.importers.source import Source

_LONGEST_QUESTION = 3000
_LONG_ANSWER = "this is not worded as a question, so it was added to the answer above"
_PAIRED = "this is not worded as a question, and was taken for one by its place alone"
_ALL_PAIRED = "this is not worded as a question, so from here on, sides were paired in order"
_ASKING_ANSWER = "this is worded as a question, but was taken for the answer to the one above"


def evidence(source: Source) -> str:
    units = _units(paragraphs(source.document.lines))
    asking = len(_anchors(units))
    return f"{counted(asking, 'paragraph')} worded as a question" if asking * 4 > len(units) else ""


def read(source: Source) -> Notes:
    marks = _alternating(source.document.lines)
    notes = read_marked(source, marks)
    if any(mark.warning == _ALL_PAIRED for mark in marks.values()):
        notes.doubts.append("nothing but their order tells questions from answers")
    if any(len(draft.prompt) > _LONGEST_QUESTION for draft in notes.drafts):
        notes.doubts.append("a page of text would be one question")
    return notes


def _alternating(lines: list[TextLine]) -> Marks:
    units = _units(paragraphs(lines))
    marks: Marks = {}
    for is_section, run in groupby(units, _is_section):
        if is_section:
            marks |= {unit[0].number: Mark("end", unit[0].words) for unit in run}
        else:
            marks |= _paired(list(run), may_have_title=not marks)
    return marks


def _is_section(unit: Paragraph) -> bool:
    return len(unit) == 1 and unit[0].names_section and not asks(unit[0].text)


def _units(blocks: list[Paragraph]) -> list[Paragraph]:
    """The questions and answers, whether or not blank lines stand between the two."""
    body = [block for block in blocks if not _is_section(block)]
    body = body[1:] if len(body) > 1 and len(body[0]) == 1 else body
    split = [_at_questions(block) for block in body]
    if sum(len(parts) > 1 for parts in split) * 2 > len(body):
        return _with_options([part for block in blocks for part in _sides(block)])
    if len(body) == 1 or all(len(block) == 2 and not asks(block[1].text) for block in body):
        return [[line] for block in blocks for line in block]
    if all(map(_is_headword, body)):
        return [side for block in blocks for side in (block[:1], block[1:]) if side]
    return _with_options(blocks)


def _is_headword(block: Paragraph) -> bool:
    """Whether a paragraph's first line is too short to have been wrapped, and names the rest."""
    is_short = len(block[0].text) < 30 and not block[0].fenced and not is_option(block[0].text)
    return len(block) > 1 and is_short and not asks(text_of(block))


def _sides(block: Paragraph) -> list[Paragraph]:
    """Where paragraphs hold whole cards, the lines that may be cards without a question mark."""
    units = _at_questions(block)
    if len(units) == 1:
        is_card = len(block) == 2 and not asks(text_of(block)) and _may_be_question(block[:1])
        return [block[:1], block[1:]] if is_card else units
    if len(units) > 3 and sum(len(unit) == 1 for unit in units) > 0.7 * len(units):
        is_plain = not any(line.fenced or is_option(line.text) for line in block)
        if is_plain and all(len(unit) == 1 for unit in units if asks(text_of(unit))):
            return [[line] for line in block]
    return units


def _at_questions(block: Paragraph) -> list[Paragraph]:
    """A paragraph cut after each question and its options, and before each but the first."""
    units: list[Paragraph] = [[]]
    asked = answered = False
    for line in block:
        is_question = not line.fenced and asks(line.text)
        if (
            asked
            and not answered
            and (_is_next_option(line, units[-1]) or _awaits_statement(units[-1]))
        ):
            units[-1].append(line)
        elif asked and (is_question or not answered):
            is_wrapped = answered and len(units[-1]) > 1 and _wraps(units[-1][-1], line)
            units.append([units[-1].pop(), line] if is_wrapped else [line])
            answered = not is_question
        else:
            units[-1].append(line)
            asked |= is_question
    last = units[-1]
    if len(units) == 1 and len(last) > 1 and not asked and opens_like_question(last[0].text):
        return [last[:1], last[1:]] if last[0].text.rstrip()[-1:] in ".:" else units
    return units


def _is_next_option(line: TextLine, unit: Paragraph) -> bool:
    """An option that is written out a second time is the key."""
    return is_option(line.text) and all(one.words != line.words for one in unit[-26:])


def _wraps(start: TextLine, rest: TextLine) -> bool:
    return opens_like_question(start.text) and rest.words[:1].islower()


def _awaits_statement(unit: Paragraph) -> bool:
    return len(unit) == 1 and statement_in(unit[0].words) == ""


def _with_options(units: list[Paragraph]) -> list[Paragraph]:
    """Joins a question to the statement or the options that stand below it, before its answer."""
    joined: list[Paragraph] = []
    for unit, following in pairwise([*units, []]):
        is_list = len(unit) > 1 and all(is_option(line.text) for line in unit)
        has_key = len(following) == 1 and len(following[0].text) < 6 and not asks(following[0].text)
        if joined and (_awaits_statement(joined[-1]) or (is_list and has_key)):
            joined[-1] += unit
        else:
            joined.append(list(unit))
    return joined


def _paired(units: list[Paragraph], *, may_have_title: bool) -> Marks:
    anchors = _anchors(units)
    first = anchors[0] if anchors else len(units)
    # What is left over before the first question is a title, or text that belongs to no card.
    skipped = first % 2 if anchors or may_have_title else 0
    are_worded = len(anchors) * 3 >= len(units) - first
    if anchors and are_worded and len(anchors) > 2:
        skipped = first
    marks: Marks = {units[0][0].number: Mark("end", units[0][0].text)} if skipped else {}
    for index in range(skipped, first):
        warning = _ALL_PAIRED * (index == skipped)
        marks |= _mark(units[index], is_question=(index - skipped) % 2 == 0, warning=warning)
    for start, end in pairwise([*anchors, len(units)]):
        marks |= _card_run(units[start:end])
    return marks


def _anchors(units: list[Paragraph]) -> list[int]:
    """Which units are surely questions."""
    texts = [text_of(unit) for unit in units]
    asking = [asks(text) or bool(GAP.search(text)) for text in texts] + [True]
    anchors: list[int] = []
    for index, text in enumerate(texts):
        awaited = bool(anchors) and anchors[-1] == index - 1 and not GAP.search(texts[index - 1])
        if asking[index]:
            # A question between two others, or at the end, is the answer to the one before it.
            if not (awaited and asking[index + 1] and not GAP.search(text)):
                anchors.append(index)
        elif not awaited and not asking[index + 1] and opens_like_question(text):
            anchors.append(index)
    return anchors


def _card_run(units: list[Paragraph]) -> Marks:
    """A question, and all that follows it up to the next certain question."""
    marks = _mark(units[0], is_question=True)
    if len(units) > 1:
        warning = _ASKING_ANSWER if asks(text_of(units[1])) else ""
        marks |= _mark(units[1], is_question=False, warning=warning)
    rest = units[2:]
    are_pairs = len(rest) % 2 == 0 and all(_may_be_question(unit) for unit in rest[::2])
    for index, unit in enumerate(rest):
        if are_pairs:
            is_question = index % 2 == 0
            marks |= _mark(unit, is_question=is_question, warning=_PAIRED * is_question)
        else:
            is_plain = not unit[0].fenced and not is_option(unit[0].text)
            marks |= _mark(unit, is_question=False, warning=_LONG_ANSWER * is_plain)
    return marks


def _may_be_question(unit: Paragraph) -> bool:
    first = unit[0]
    is_sentence = unit[-1].text.rstrip().endswith(".")
    return not (first.fenced or is_sentence or is_option(first.text) or first.words[:1] in "-*•")


def _mark(unit: Paragraph, *, is_question: bool, warning: str = "") -> Marks:
    first = unit[0]
    if is_question:
        return {first.number: Mark("question", first.words, warning=warning)}
    return {first.number: Mark("answer", first.text, warning=warning)}
