"""Clozes: a task for each gap, with all the gaps hidden at once."""

from collections.abc import Iterable

from cardproof.export.asking.gaps import maths_blank, outer_gaps
from cardproof.export.asking.neighbours import Candidate, Neighbours, wording
from cardproof.export.asking.spelling import short_spelling
from cardproof.export.lms.forms import Task, field
from cardproof.export.lms.responses import Context, essay_task, pick_among, typed_task
from cardproof.question import Question, Variant
from cardproof.text import Gap, Text


def gap_neighbours(questions: Iterable[Question]) -> Neighbours:
    """The gaps that may become choices, shelved so that a formula stands among formulas."""
    return Neighbours(
        (
            (question.topic, gap.in_maths, gap.answer.has_maths, bool(gap.answer.media)),
            (question.topic.bank, question.id, gap.position),
            _offer(gap.answer),
        )
        for question in questions
        if question.is_cloze
        for gap in outer_gaps(question.variants[0].prompt)
        if not _is_one_word(short_spelling(gap.answer).accept)
    )


def _is_one_word(accept: tuple[str, ...]) -> bool:
    """A phrase can be put in other words, so it is typed only if it cannot be made a choice."""
    return any(" " not in spelling for spelling in accept)


def _offer(answer: Text) -> Candidate:
    return Candidate(answer, frozenset([wording(answer)]))


def ask_gaps(
    question: Question, variant: Variant, others: Neighbours, context: Context
) -> tuple[str, list[Task]]:
    """The prompt and the tasks."""
    gaps = outer_gaps(variant.prompt)
    places = {gap.position: place for place, gap in enumerate(gaps)}

    def blank(gap: Gap, content: str) -> str:
        place = places.get(gap.position, 0)
        return maths_blank(place + 1) if gap.in_maths else field(place)

    tasks = []
    for number, gap in enumerate(gaps, 1):
        hint = context.markup.inline(gap.hint)
        tasks.append(
            _gap_task(question, gap, others, context)._replace(
                name=f"gap-{number}",
                label=f"({number})",
                ask=hint and f"<p><em>Hint: {hint}</em></p>",
                points=variant.parts[0].points / len(gaps),
            )
        )
    return context.markup.block(variant.prompt, blank), tasks


def _gap_task(question: Question, gap: Gap, others: Neighbours, context: Context) -> Task:
    answer, markup = gap.answer, context.markup
    spelling, owner = short_spelling(answer), (question.topic.bank, question.id, gap.position)
    accept = spelling.accept
    if not _is_one_word(accept) and (distractors := others.distractors(owner, _offer(answer))):
        context.note("gaps that hold a formula or a phrase became choices among their topic's gaps")
        return pick_among(answer, [(text, None) for text in distractors], markup)
    if accept:
        return typed_task(spelling, "Type what is missing.", answer, context)
    context.note("gaps that cannot be typed, with too few like them in their topic, became essays")
    return essay_task(answer, markup)
