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
_NAME = re.compile(r"(?:(?<=\\text\{)|(?<=\\mathrm\{)|(?<=\\operatorname\{))[^{}]+(?=\})")
_UNSPACED_SCRIPTS = "\N{CJK RADICAL REPEAT}"


def term_neighbours(questions: Iterable[Question]) -> Neighbours:
    entries = []
    for question in questions:
        variant = question.variants[0]
        if question.role == "term" and isinstance(reveal := variant.parts[0].response, Reveal):
            shelf = question.topic, variant.reverse is None
            entries.append((shelf, (question.topic.bank, question.id), offer(variant, reveal)))
    return Neighbours(entries)


def offer(variant: Variant, definition: Reveal) -> Candidate:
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
    distractors = others.distractors((question.topic.bank, question.id), offer(variant, definition))
    names = (to_plain(term), *(variant.reverse.accept if variant.reverse else ()))
    # A word that is the same in two languages would leave nothing to read.
    meaning = to_plain(definition.answer).lower()
    masked = _masking([name for name in names if name.lower() != meaning], markup)
    reverse = None if _shows_formula(term, definition.answer) else variant.reverse
    if reverse and (task := _name_the_term(reverse, distractors, context)):
        prompt = headed("<em>Which term is this?</em>", masked.block(definition.answer))
        return prompt, task, [masked.block(hint) for hint in variant.hints]
    if definition.accept:
        task = reveal_task(definition, context)
    elif distractors and not variant.reverse:
        context.note("definitions with no reverse became choices among their topic's definitions")
        task = pick_among(definition.answer, [(text, None) for text in distractors], masked)
    else:
        context.note("definitions that would make no fair choice became essays")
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


def _shows_formula(term: Text, definition: Text) -> bool:
    """A formula cannot be blanked out of another one, so such a term is not asked for."""
    return term.has_maths and to_plain(term).replace(" ", "") in to_plain(definition).replace(
        " ", ""
    )


def _masking(names: Iterable[str], markup: Markup) -> Markup:
    """Markup that blanks out a term, which a definition or a hint may well mention."""
    dialect = markup.dialect
    phrases = {" ".join(name.lower().split()) for name in names} - {""}
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))

    def mask(words: str) -> str:
        # Compiling a pattern for every card would cost more than all the rest of its export.
        flat = " ".join(words.lower().split())
        for phrase in longest_first:
            if phrase in flat:
                words = re.sub(_whole(phrase), _MASK, words, flags=re.IGNORECASE)
        return words

    def mask_name(word: re.Match[str]) -> str:
        return "?" if word[0].strip().lower() in phrases else word[0]

    return Markup(
        dialect._replace(
            words=lambda words: dialect.words(mask(words)),
            maths=lambda latex, display: dialect.maths(_NAME.sub(mask_name, latex), display),
            image=lambda file, alt: dialect.image(file, mask(alt)),
        ),
        markup.media,
    )


def _whole(phrase: str) -> str:
    """A pattern for the phrase or its plural, but not for a piece of a longer word."""
    spaced = r"\s+".join(map(re.escape, phrase.split()))
    return spaced if phrase >= _UNSPACED_SCRIPTS else rf"(?<!\w){spaced}(?=(e?s)?(?!\w))"
