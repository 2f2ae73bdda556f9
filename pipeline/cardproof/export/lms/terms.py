"""Definitions: pick the term among those of its topic, or type it."""

import re
from collections.abc import Iterable

from cardproof.export.lms.forms import Task, Typed
from cardproof.export.lms.markup import Markup, headed
from cardproof.export.lms.neighbours import Candidate, Neighbours, wording
from cardproof.export.lms.responses import Context, essay_task, pick_among, reveal_task
from cardproof.export.quiz.gaps import spellings
from cardproof.question import Question, Reveal, Variant
from cardproof.text import Text
from cardproof.text.plain import to_plain

_MASK = "_____"


def term_neighbours(questions: Iterable[Question]) -> Neighbours:
    entries = []
    for question in questions:
        variant = question.variants[0]
        if question.role == "term" and isinstance(reveal := variant.parts[0].response, Reveal):
            shelf = question.topic, variant.reverse is None
            entries.append((shelf, (question.topic.bank, question.id), _offer(variant, reveal)))
    return Neighbours(entries)


def _offer(variant: Variant, definition: Reveal) -> Candidate:
    """A card with no reverse is asked from its term, so what it offers is its definition."""
    accepted = (variant.reverse or definition).accept
    marks = {wording(variant.prompt), wording(definition.answer)}
    marks |= {("".join(spelling.casefold().split()),) for spelling in accepted}
    return Candidate(variant.prompt if variant.reverse else definition.answer, frozenset(marks))


def ask_term(
    question: Question, variant: Variant, definition: Reveal, others: Neighbours, context: Context
) -> tuple[str, Task, list[str]]:
    """The prompt, the task and the hints."""
    markup, term = context.markup, variant.prompt
    distractors = others.distractors(
        (question.topic.bank, question.id), _offer(variant, definition)
    )
    names = (to_plain(term), *(variant.reverse.accept if variant.reverse else ()))
    masked = _masking(names, markup)
    if variant.reverse and (task := _name_the_term(variant.reverse, distractors, context)):
        prompt = headed("<em>Which term is this?</em>", masked.block(definition.answer))
        return prompt, task, [masked.block(hint) for hint in variant.hints]
    if definition.accept:
        task = reveal_task(definition, context)
    elif distractors and not variant.reverse:
        context.note("definitions with no reverse became choices among their topic's definitions")
        task = pick_among(definition.answer, [(text, None) for text in distractors], masked)
    else:
        context.note("definitions with too few others in their topic became essays")
        task = essay_task(definition.answer, markup)
    prompt = headed("<em>What does this mean?</em>", markup.block(term))
    return prompt, task, [markup.block(hint) for hint in variant.hints]


def _name_the_term(term: Reveal, distractors: list[Text], context: Context) -> Task | None:
    if term.accept:
        return Task(Typed(term.accept), "Type the term.", context.markup.block(term.answer))
    if distractors:
        context.note("definitions became choices among their topic's terms")
        return pick_among(term.answer, [(text, None) for text in distractors], context.markup)
    if not term.answer.has_maths and (accept := spellings(term.answer)):
        context.note("definitions with too few others in their topic ask for the term to be typed")
        return Task(Typed(accept), "Type the term.", context.markup.block(term.answer))
    return None


def _masking(names: tuple[str, ...], markup: Markup) -> Markup:
    """Markup that blanks out a term, which a definition or a hint may well mention."""
    dialect = markup.dialect
    phrases = sorted({name.strip().lower() for name in names} - {""}, key=lambda p: (-len(p), p))

    def mask(words: str) -> str:
        # Compiling a pattern for every card would cost more than all the rest of its export.
        flat = " ".join(words.lower().split())
        for phrase in phrases:
            if phrase in flat:
                spaced = r"\s+".join(map(re.escape, phrase.split()))
                words = re.sub(rf"(?<![a-z]){spaced}(?=(e?s)?(?![a-z]))", _MASK, words, flags=re.I)
        return words

    return Markup(
        dialect._replace(
            words=lambda words: dialect.words(mask(words)),
            image=lambda file, alt: dialect.image(file, mask(alt)),
        ),
        markup.media,
    )
