"""Cut-out flashcards: a sheet of fronts, then a sheet of their backs, mirrored to line up."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardproof.diagnostics import Problem
from cardproof.export.job import Export, Job
from cardproof.export.paper import log
from cardproof.export.paper.manuscript import Manuscript, command, one_line
from cardproof.export.paper.wording import EVERY_REMARK, Wording, lines
from cardproof.question import Gaps
from cardproof.source.paper_options import CardsOptions

_LEGIBLE_SIZE, _SMALLEST_SIZE = 6, 4
_BLOCK = re.compile(r"\\cp(item|table|codeblock|quote|paragraph|heading|rule)|\\begin\{cp")
_MARKUP = re.compile(r"\\[a-zA-Z]+|[{}]")


class _Card(NamedTuple):
    front: str
    back: str


def export(job: Job[CardsOptions]) -> Export:
    options = job.options
    manuscript = Manuscript("cards", job.title, options.paper)
    cards = list(_cards(job, manuscript))
    per_sheet = options.columns * options.rows
    body = [command("cpgrid", options.columns, options.rows)]
    for start in range(0, len(cards), per_sheet):
        body += _sheet(cards[start : start + per_sheet], start // per_sheet + 1, options)
    export, notes = manuscript.typeset(f"{job.name}.cards", "\n".join(body))
    return export._replace(problems=(*export.problems, *_too_full(notes, manuscript)))


def _cards(job: Job[CardsOptions], manuscript: Manuscript) -> Iterator[_Card]:
    roles = [role for role in EVERY_REMARK if job.options.solutions or role != "solution"]
    count = 0
    for question in job.questions:
        card = Wording(manuscript, question, job.seed)
        response = card.variant.parts[0].response
        if isinstance(response, Gaps):
            remarks = card.remarks(*roles)
            sides = [(card.blanked(n), lines(card.filled(n), remarks)) for n in response.numbers]
        else:
            sides = [(card.recall(), card.solved(card.answer, roles))]
        topic = card.text(" ".join(question.topic.title.split()))
        for front, back in sides:
            count += 1
            yield _Card(
                _face(card.number, topic, count, front), _face(card.number, "Answer", count, back)
            )


def _face(number: int, corner: str, count: int, text: str) -> str:
    """A few words are centred in large type; anything longer reads better ranged left."""
    length = len(_MARKUP.sub("", text))
    centred = length < 130 and not _BLOCK.search(text)
    scale = 1.5 if centred and length < 45 else 1.2 if centred else 1.1
    return command("cpface", number, corner, count, scale, "\\cpcentred " * centred + text)


def _sheet(cards: Sequence[_Card], number: int, options: CardsOptions) -> list[str]:
    empty = _Card(command("cpnoface"), command("cpnoface"))
    padded = [*cards, *[empty] * (options.columns * options.rows - len(cards))]
    rows = [padded[i : i + options.columns] for i in range(0, len(padded), options.columns)]
    turned = [row[::-1] for row in rows] if options.flip == "long" else rows[::-1]
    advice = f"Sheet {number}. Print two-sided at actual size, {options.flip} edge."
    return [
        _side(advice, [[card.front for card in row] for row in rows]),
        _side(f"Back of sheet {number}.", [[card.back for card in row] for row in turned]),
    ]


def _side(note: str, rows: Sequence[Sequence[str]]) -> str:
    written = (command("cpcardrow", "%\n".join(["", *faces])) for faces in rows)
    return command("cpside", one_line(note), "".join(written))


def _too_full(notes: Sequence[log.Note], manuscript: Manuscript) -> Iterator[Problem]:
    sizes: dict[int, float] = {}
    for note in notes:
        if note.kind == "face" and float(note.value) < sizes.get(note.card, _LEGIBLE_SIZE):
            sizes[note.card] = float(note.value)
    remedy = (
        "Shorten or split it, leave out the working with `solutions: false`, "
        "or make the cards larger with fewer `rows` or `columns`."
    )
    for number, size in sizes.items():
        question = manuscript.entries[number - 1].question
        if size < _SMALLEST_SIZE:
            message = (
                f"`{question.id}` does not fit a cut-out card, even in {_SMALLEST_SIZE} pt type"
            )
            yield question.place.error(message, remedy)
        else:
            message = f"`{question.id}` fits a cut-out card only in {size:.1f} pt type"
            yield question.place.warning(message, remedy)
