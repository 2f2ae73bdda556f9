"""Each kind of task as a QTI 1.2 item, in the dialect that Canvas itself exports."""

from typing import NamedTuple

from cardproof.export.asking.spelling import Spelling
from cardproof.export.lms.forms import Essay, Item, Numbers, Pick, Steps, with_fields
from cardproof.export.lms.layout import slip_list
from cardproof.export.lms.scale import written
from cardproof.export.lms.shuffle import numbered_steps, shuffled_choices
from cardproof.text.html import escape

_FULL_MARKS = '<setvar action="Set" varname="SCORE">100</setvar>'
_OUTCOMES = (
    '<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>'
)
_TEXT_BOX = (
    '<response_str ident="response1" rcardinality="Single"><render_fib>'
    '<response_label ident="answer1" rshuffle="No"/></render_fib></response_str>'
)
_NUMBER_BOX = _TEXT_BOX.replace("<render_fib>", '<render_fib fibtype="Decimal">')


class _Body(NamedTuple):
    kind: str
    inputs: str
    conditions: str
    feedback: str = ""


def item_xml(item: Item, ident: str, title: str, salt: str) -> str:
    """`salt` decides the order of the options. Their identifiers follow that, and tell nothing."""
    text = item.text
    if item.embedded:
        text = with_fields(text, [f"[{_blank(n)}]" for n in range(len(item.tasks))])
    kind, inputs, conditions, feedback = _blanks(item) if item.embedded else _body(item, salt)
    general = item.feedback
    # Every numerical condition is imported as a right answer, so mistakes can only be listed.
    if slips := slip_list(item.tasks):
        if kind in ("numerical_question", "short_answer_question"):
            conditions += _show("<other/>", "general_incorrect_fb")
            feedback += _feedback("general_incorrect_fb", slips)
        else:
            general += slips
    if general:
        conditions = _show("<other/>", "general_fb") + conditions
        feedback += _feedback("general_fb", general)
    return (
        f'<item ident="{ident}" title="{title}"><itemmetadata><qtimetadata>'
        f"{_metadata('question_type', kind)}{_metadata('points_possible', f'{item.points:.6g}')}"
        f"{_metadata('assessment_question_identifierref', ident + 'q')}"
        f"</qtimetadata></itemmetadata><presentation>{_html(text)}{inputs}</presentation>"
        f"<resprocessing>{_OUTCOMES}{conditions}</resprocessing>{feedback}</item>"
    )


def _body(item: Item, salt: str) -> _Body:
    match form := item.tasks[0].form:
        case Pick():
            return _pick(form, salt)
        case Numbers():
            value, tolerance = form.entries[0]
            bounds = (
                f'<vargte respident="response1">{written(value - tolerance)}</vargte>'
                f'<varlte respident="response1">{written(value + tolerance)}</varlte>'
            )
            if not tolerance:
                bounds = f"<or>{_equal(written(value))}<and>{bounds}</and></or>"
            return _Body("numerical_question", _NUMBER_BOX, _right(bounds))
        case Spelling():
            spellings = "".join(_equal(escape(text)) for text in form.accept)
            return _Body("short_answer_question", _TEXT_BOX, _right(spellings))
        case Steps():
            return _matching(form, salt)
        case Essay():
            anything = "<conditionvar><other/></conditionvar>"
            condition = f'<respcondition continue="No">{anything}</respcondition>'
            return _Body("essay_question", _TEXT_BOX, condition)


def _pick(pick: Pick, salt: str) -> _Body:
    labels = comments = feedback = ticks = ""
    for number, (text, correct, why) in enumerate(shuffled_choices(pick, salt), 1001):
        labels += f'<response_label ident="{number}">{_html(text)}</response_label>'
        if why:
            comments += _show(_equal(number), f"{number}_fb")
            feedback += _feedback(f"{number}_fb", why)
        if correct:
            ticks += _equal(number)
        elif pick.many:
            ticks += f"<not>{_equal(number)}</not>"
    if pick.many:
        kind, cardinality, ticks = "multiple_answers_question", "Multiple", f"<and>{ticks}</and>"
    else:
        kind = "multiple_choice_question" if pick.truth is None else "true_false_question"
        cardinality = "Single"
    inputs = (
        f'<response_lid ident="response1" rcardinality="{cardinality}">'
        f"<render_choice>{labels}</render_choice></response_lid>"
    )
    return _Body(kind, inputs, comments + _right(ticks), feedback)


def _matching(form: Steps, salt: str) -> _Body:
    """Classic Quizzes has no ordering. The steps go on the left: a drop-down is plain text."""
    count = len(form.steps)
    places = [(1000 + place, f"Step {place}") for place in range(1, count + 1)]
    inputs = conditions = ""
    for number, (step, place) in enumerate(numbered_steps(form.steps, salt), 1):
        inputs += _one_of(f"response_{number}", _html(step), places)
        conditions += _share(_equal(1000 + place, f"response_{number}"), count)
    return _Body("matching_question", inputs, conditions)


def _blanks(item: Item) -> _Body:
    inputs = conditions = ""
    first = 1001
    for number, task in enumerate(item.tasks):
        assert isinstance(task.form, Spelling)
        response = f"response_{_blank(number)}"
        inputs += _one_of(response, _plain(_blank(number)), [*enumerate(task.form.accept, first)])
        conditions += _share(_equal(first, response), len(item.tasks))
        first += len(task.form.accept)
    return _Body("fill_in_multiple_blanks_question", inputs, conditions)


def _blank(number: int) -> str:
    """Canvas puts a box wherever this name stands in square brackets, so it is an odd one."""
    return f"cpblank{number + 1}"


def _one_of(response: str, material: str, options: list[tuple[int, str]]) -> str:
    labels = "".join(
        f'<response_label ident="{number}">{_plain(text)}</response_label>'
        for number, text in options
    )
    return (
        f'<response_lid ident="{response}">{material}'
        f"<render_choice>{labels}</render_choice></response_lid>"
    )


def _metadata(label: str, entry: str) -> str:
    return (
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel>"
        f"<fieldentry>{entry}</fieldentry></qtimetadatafield>"
    )


def _html(html: str) -> str:
    return f'<material><mattext texttype="text/html">{escape(html)}</mattext></material>'


def _plain(text: str) -> str:
    return f'<material><mattext texttype="text/plain">{escape(text)}</mattext></material>'


def _equal(value: int | str, response: str = "response1") -> str:
    return f'<varequal respident="{response}">{value}</varequal>'


def _right(test: str) -> str:
    return (
        f'<respcondition continue="No"><conditionvar>{test}</conditionvar>'
        f"{_FULL_MARKS}</respcondition>"
    )


def _share(test: str, count: int) -> str:
    return (
        f"<respcondition><conditionvar>{test}</conditionvar>"
        f'<setvar varname="SCORE" action="Add">{100 / count:.2f}</setvar></respcondition>'
    )


def _show(test: str, feedback: str) -> str:
    return (
        f'<respcondition continue="Yes"><conditionvar>{test}</conditionvar>'
        f'<displayfeedback feedbacktype="Response" linkrefid="{feedback}"/></respcondition>'
    )


def _feedback(ident: str, html: str) -> str:
    return f'<itemfeedback ident="{ident}"><flow_mat>{_html(html)}</flow_mat></itemfeedback>'
