"""Definitions: pick the term among those of its topic, or type it."""

from cardproof.export.asking.neighbours import Neighbours
from cardproof.export.asking.spelling import short_spelling, typed_spelling
from cardproof.export.asking.terms import Term
from cardproof.export.lms.forms import Task
from cardproof.export.lms.markup import headed
from cardproof.export.lms.responses import Context, essay_task, pick_among, reveal_task, typed_task
from cardproof.question import Reveal, Variant
from cardproof.text import Text


def ask_term(
    term: Term, variant: Variant, others: Neighbours, context: Context
) -> tuple[str, Task, list[str]]:
    """The prompt, the task and the hints."""
    markup, definition, distractors = context.markup, term.definition, term.distractors(others)
    if (reverse := term.reverse) and (task := _name_the_term(reverse, distractors, context)):
        meaning = markup.block(term.hidden_in(definition.answer))
        hints = [markup.block(term.hidden_in(hint)) for hint in variant.hints]
        return headed("<em>Which term is this?</em>", meaning), task, hints
    if definition.accept:
        task = reveal_task(definition, context)
    elif distractors and not variant.reverse:
        context.note("definitions with no reverse became choices among their topic's definitions")
        task = pick_among(term.offer.text, [(text, None) for text in distractors], markup)
    else:
        context.note("definitions that would make no fair choice became essays")
        task = essay_task(definition.answer, markup)
    prompt = headed("<em>What does this mean?</em>", markup.block(variant.prompt))
    return prompt, task, [markup.block(hint) for hint in variant.hints]


def _name_the_term(term: Reveal, distractors: list[Text], context: Context) -> Task | None:
    if term.accept:
        return typed_task(typed_spelling(term), "Type the term.", term.answer, context)
    if distractors:
        context.note("definitions became choices among their topic's terms")
        return pick_among(term.answer, [(text, None) for text in distractors], context.markup)
    if not term.answer.has_maths and (spelling := short_spelling(term.answer)).accept:
        context.note("definitions with too few others in their topic ask for the term to be typed")
        return typed_task(spelling, "Type the term.", term.answer, context)
    return None
