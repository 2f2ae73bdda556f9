"""Each kind of task as a Moodle question type."""

from collections.abc import Callable
from typing import NamedTuple

from cardproof.export.asking.spelling import Spelling
from cardproof.export.lms.forms import Essay, Item, Numbers, Pick, Steps, Task, field
from cardproof.export.lms.layout import slip_list
from cardproof.export.lms.moodle_embedded import embed, literal, wrong_numbers
from cardproof.export.lms.moodle_grades import can_share, tick_grades
from cardproof.export.lms.moodle_text import text_element
from cardproof.export.lms.scale import written

Html = Callable[[str], str]
"""Writes HTML as a `<text>` element and its files."""

# Without `shownumcorrect` the import crashes, and without `ALL` only six steps are shown.
_ORDERING = (
    "<layouttype>VERTICAL</layouttype><selecttype>ALL</selecttype><selectcount>{count}</selectcount>"
    "<gradingtype>ALL_OR_NOTHING</gradingtype><showgrading>SHOW</showgrading>"
    "<numberingstyle>none</numberingstyle><shownumcorrect>1</shownumcorrect>"
)
_WITHOUT_HINTS = ("truefalse", "essay")


class Body(NamedTuple):
    kind: str
    text: str
    feedback: str
    mark: float
    answers: str
    """XML."""
    hints: list[str]
    notices: tuple[str, ...] = ()


def question_body(item: Item, html: Html) -> Body:
    task = item.tasks[0]
    form = task.form
    if item.embedded:
        return _embedded(item, item.text)
    if isinstance(form, Pick) and form.many and not can_share(_right(form)):
        # An embedded answer is not held to the list of percentages.
        return _embedded(item, item.text + field(0))
    kind, answers = _answers(task, html)
    feedback = item.feedback if isinstance(form, Numbers) else item.feedback + slip_list(item.tasks)
    if item.hints and kind in _WITHOUT_HINTS:
        notice = "hints were left out, as true/false questions and essays have none"
        return Body(kind, item.text, feedback, task.points, answers, [], (notice,))
    return Body(kind, item.text, feedback, task.points, answers, item.hints)


def _embedded(item: Item, text: str) -> Body:
    text, mark = embed(text, item.tasks)
    # A box shows its own feedback only on hover, and does not typeset it.
    feedback = item.feedback + slip_list(item.tasks)
    body = Body("cloze", text, feedback, mark, "", item.hints)
    if abs(mark - item.points) < 1e-9:
        return body
    notice = "points were scaled to give each box a whole number; set the mark in the quiz"
    return body._replace(notices=(notice,))


def _answers(task: Task, html: Html) -> tuple[str, str]:
    match form := task.form:
        case Numbers():
            return "numerical", _numerical(form, task, html)
        case Pick(truth=None):
            return "multichoice", _multichoice(form, html)
        case Pick():
            # Any spelling but lower case inverts the key.
            return "truefalse", "".join(
                _answer(100 * choice.correct, f"<text>{word}</text>", html(choice.why))
                for word, choice in zip(("true", "false"), form.choices, strict=True)
            )
        case Spelling():
            texts = [text_element(literal(text)) for text in form.accept]
            answers = "".join(_answer(100, text, html("")) for text in texts)
            return "shortanswer", f"<usecase>{form.case_matters:d}</usecase>{answers}"
        case Steps():
            steps = [_answer(100, html(step), html(""), "html") for step in form.steps]
            return "ordering", _ORDERING.format(count=len(steps)) + "".join(steps)
        case Essay():
            return "essay", (
                "<responseformat>editor</responseformat><responsefieldlines>5</responsefieldlines>"
                f'<graderinfo format="html">{html(task.key)}</graderinfo>'
            )


def _answer(grade: float, content: str, feedback: str, style: str = "plain_text") -> str:
    return (
        f'\n<answer fraction="{grade:.7g}" format="{style}">{content}'
        f'<feedback format="html">{feedback}</feedback></answer>'
    )


def _numerical(form: Numbers, task: Task, html: Html) -> str:
    # The first match wins, so the key goes first. Moodle is given no unit, because with one it
    # takes the `/3` of `1/3` for a unit, where without it asks the student for a number.
    rows = [(100, form.entries[0], "")] + [(0, *wrong) for wrong in wrong_numbers(task, 0)]
    return "".join(
        _answer(
            grade,
            f"<text>{written(value)}</text><tolerance>{written(tolerance)}</tolerance>",
            html(why),
        )
        for grade, (value, tolerance), why in rows
    )


def _right(pick: Pick) -> int:
    return sum(choice.correct for choice in pick.choices)


def _multichoice(pick: Pick, html: Html) -> str:
    right = _right(pick)
    gain, loss = tick_grades(right, len(pick.choices) - right) if pick.many else (100, 0)
    return (
        f"<single>{str(not pick.many).lower()}</single>"
        f"<shuffleanswers>{str(pick.shuffle).lower()}</shuffleanswers>"
        "<answernumbering>abc</answernumbering><showstandardinstruction>0</showstandardinstruction>"
    ) + "".join(
        _answer(gain if choice.correct else loss, html(choice.text), html(choice.why), "html")
        for choice in pick.choices
    )
