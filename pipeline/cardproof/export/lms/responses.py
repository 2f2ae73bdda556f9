"""Each response form as the nearest task that an LMS can grade."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardproof.export.asking.spelling import Spelling, typed_spelling
from cardproof.export.lms.forms import (
    Choice,
    Essay,
    Numbers,
    Pick,
    Platform,
    Slip,
    Steps,
    Task,
)
from cardproof.export.lms.markup import Markup
from cardproof.export.lms.scale import scaled
from cardproof.question import Choose, Enter, Order, Reveal
from cardproof.text import Text

CHOOSE_ONE = "Choose one answer."


class Context(NamedTuple):
    platform: Platform
    markup: Markup
    note: Callable[[str], None]
    """Tells the author what became of the card in hand."""


def choose_task(choose: Choose, context: Context) -> Task:
    markup = context.markup
    choices = [
        Choice(markup.inline(option.text), option.correct, markup.block(option.why))
        for option in choose.options
    ]
    pick = Pick(choices, choose.many, choose.shuffle, choose.truth)
    if choose.truth is not None:
        return Task(pick, "Choose true or false.")
    return Task(pick, "Tick all that apply. Wrong ticks cost marks." if pick.many else CHOOSE_ONE)


def order_task(order: Order, context: Context) -> Task:
    steps = [context.markup.inline(step) for step in order.steps]
    if len(set(steps)) == len(steps):
        return Task(Steps(steps), "Put the steps in order.")
    context.note("steps that repeat cannot be told apart, and became essays")
    key = "".join(f"<li>{step}</li>" for step in steps)
    return Task(Essay(), "List the steps in order.", f"<ol>{key}</ol>")


def reveal_task(reveal: Reveal, context: Context) -> Task:
    markup = context.markup
    if reveal.accept:
        slips = [Slip(markup.inline(m.text), markup.block(m.why)) for m in reveal.mistakes]
        task = typed_task(typed_spelling(reveal), "Type your answer.", reveal.answer, context)
        return task._replace(slips=tuple(slips))
    task = pick_among(reveal.answer, [(m.text, m.why) for m in reveal.mistakes], markup)
    if isinstance(task.form, Pick) and len(task.form.choices) > 1:
        context.note("answers with listed mistakes became choices among them")
        return task
    context.note("open questions became essays with a model answer, to mark by hand")
    return essay_task(reveal.answer, markup)


def typed_task(spelling: Spelling, instruction: str, answer: Text, context: Context) -> Task:
    if spelling.case_matters and not context.platform.compares_case:
        context.note("capitals matter in these typed answers, but the LMS ignores them")
    if answer.has_maths:
        instruction += " Write a power with ^ and an index with _."
    return Task(spelling, instruction, context.markup.block(answer))


def essay_task(answer: Text, markup: Markup) -> Task:
    return Task(Essay(), "Write your answer.", markup.block(answer))


def pick_among(right: Text, wrong: Iterable[tuple[Text, Text | None]], markup: Markup) -> Task:
    """A choice between an answer and some wrong ones, each with its reason if it has one."""
    key = markup.inline(right)
    choices = {key: Choice(key, True)}
    for text, why in wrong:
        html = markup.inline(text)
        choices.setdefault(html, Choice(html, False, markup.block(why)))
    return Task(Pick(list(choices.values())), CHOOSE_ONE)


def enter_task(enter: Enter, context: Context) -> Task:
    markup = context.markup
    unit = markup.inline(enter.unit)
    key = f"<p>{markup.inline(enter.answer)}{unit and ' '}{unit}</p>"
    precision = markup.dialect.words(enter.instruction)
    if unit:
        precision += f" The unit is {unit}; do not type it."
    fit = scaled(enter, context.platform)
    slips = tuple(
        Slip(markup.inline(mistake.text), markup.block(mistake.why), fit.mistakes[n] if fit else ())
        for n, mistake in enumerate(enter.mistakes)
    )
    if fit is None:
        return _long_number(enter, context, Task(Essay(), precision, key, slips))
    if fit.power:
        context.note("very small, large or precise answers are asked scaled by a power of ten")
        verb = "multiply" if fit.power > 0 else "divide"
        factor = markup.dialect.maths(f"10^{{{abs(fit.power)}}}", False)
        precision += f" <strong>Then {verb} it by {factor}, and type the result.</strong>"
    # Moodle reads `1/3` as 1 and `25%` as 25.
    instruction = f"{precision} Type a plain number, not a fraction or a formula."
    if any("e" in number.decimal for number in enter.entries) and not fit.power:
        instruction += " Type a power of ten with e, as in 1.5e-9."
    return Task(Numbers(fit.key, enter.shape), instruction, key, slips)


def _long_number(enter: Enter, context: Context, essay: Task) -> Task:
    number = enter.entries[0]
    if enter.shape or number.tolerance or number.value.denominator != 1:
        context.note("answers with more digits than the LMS compares became essays")
        return essay
    context.note("whole numbers too long for the LMS to compare are graded as typed text")
    instruction = f"{essay.instruction} Type every digit, with no spaces or commas."
    return essay._replace(form=Spelling((number.exact,)), instruction=instruction)
