"""Each response form as a QTI 1.2 item, in the dialect that Canvas itself exports.

Items are written as text, which takes a third of the time of a tree. So whatever comes from a card
must pass through `escaped`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cardproof.export.conversion.matching import arranged, entries
from cardproof.export.conversion.scale import interval, written
from cardproof.export.conversion.shuffling import numbered_steps, shuffled_options
from cardproof.export.lms.layout import Item, accepted_texts, mistake_list, with_fields
from cardproof.export.lms.markup import Markup
from cardproof.export.xml_text import escaped
from cardproof.languages import Catalogue
from cardproof.question import Choose, Enter, EnterFormula, Gaps, Match, Order, Reveal
from cardproof.text import literal

_RESPONSE = "response1"
_ANYTHING = "<other/>"


class _Asked(NamedTuple):
    """The question's type, and the XML that depends on it."""

    kind: str
    inputs: str = ""
    conditions: str = ""
    feedback: str = ""


def qti_item(item: Item, ident: str, title: str, salt: str, markup: Markup) -> str:
    """`salt` decides the order of the options. Their identifiers follow that, and tell nothing."""
    kind, inputs, conditions, feedback = _asked(item, salt, markup)
    # Canvas puts a box wherever a blank's name stands in square brackets.
    text = item.text
    if item.embedded:
        text = with_fields(text, [f"[{name}]" for name in _blank_names(item)])
    # Every numerical condition is imported as a right answer, so mistakes can only be listed.
    mistakes, hints = mistake_list(item, markup), item.labelled_hints(markup)
    if kind in ("numerical_question", "short_answer_question"):
        hints, mistakes = hints + mistakes, ""
    if hints and kind != "essay_question":
        conditions += _shows("general_incorrect_fb", _ANYTHING)
        feedback += _feedback("general_incorrect_fb", hints)
        hints = ""
    if general := hints + item.feedback + mistakes:
        # A condition that scores ends the processing, so this one must come before them.
        conditions = _shows("general_fb", _ANYTHING) + conditions
        feedback += _feedback("general_fb", general)
    return (
        f'<item ident="{ident}" title="{escaped(title)}"><itemmetadata><qtimetadata>'
        f"{metadata('question_type', kind)}{metadata('points_possible', f'{item.points:.6g}')}"
        f"{metadata('assessment_question_identifierref', f'{ident}q')}</qtimetadata></itemmetadata>"
        f"<presentation>{_html(text)}{inputs}</presentation><resprocessing><outcomes>"
        '<decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/>'
        f"</outcomes>{conditions}</resprocessing>{feedback}</item>"
    )


def metadata(label: str, entry: str) -> str:
    return (
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel>"
        f"<fieldentry>{entry}</fieldentry></qtimetadatafield>"
    )


def _asked(item: Item, salt: str, markup: Markup) -> _Asked:
    if not item.boxes:
        return _Asked("text_only_question")
    if item.embedded:
        return _blanks(item)
    match response := item.boxes[0].response:
        case Choose():
            # Canvas tells which verdict is which by its English name.
            is_verdict = response.truth is not None and item.words("verdict.true") == "True"
            kind = "true_false_question" if is_verdict else "multiple_choice_question"
            kind = "multiple_answers_question" if response.many else kind
            return _choice(kind, response, salt, markup)
        case Enter():
            value, tolerance = interval(response.entries[0])
            test = (
                f'<vargte respident="{_RESPONSE}">{written(value - tolerance)}</vargte>'
                f'<varlte respident="{_RESPONSE}">{written(value + tolerance)}</varlte>'
            )
            if not tolerance:
                test = f"<or>{_equal(written(value))}<and>{test}</and></or>"
            return _Asked("numerical_question", _box(' fibtype="Decimal"'), _scores(test))
        case Reveal() if response.accept:
            test = "".join(_equal(escaped(text)) for text in accepted_texts(item.boxes[0]))
            return _Asked("short_answer_question", _box(), _scores(test))
        case Reveal():
            return _Asked("essay_question", _box(), _condition(_ANYTHING, "", ' continue="No"'))
        case Order():
            return _matching(_by_place(response, salt, item.words), markup)
        case Match():
            return _matching(arranged(response, salt), markup)
        case EnterFormula() | Gaps():
            raise TypeError("a formula or a cloze must be converted before it is written")


def _box(attributes: str = "") -> str:
    return (
        f'<response_str ident="{_RESPONSE}" rcardinality="Single"><render_fib{attributes}>'
        '<response_label ident="answer1" rshuffle="No"/></render_fib></response_str>'
    )


def _choice(kind: str, choose: Choose, salt: str, markup: Markup) -> _Asked:
    labels, conditions, feedback, test = [], "", "", ""
    for number, option in enumerate(shuffled_options(choose, salt), 1001):
        labels.append(_html(markup.inline(option.text)))
        if option.why:
            conditions += _shows(f"{number}_fb", _equal(number))
            feedback += _feedback(f"{number}_fb", markup.block(option.why))
        if option.correct:
            test += _equal(number)
        elif choose.many:
            test += f"<not>{_equal(number)}</not>"
    cardinality, test = ("Multiple", f"<and>{test}</and>") if choose.many else ("Single", test)
    inputs = (
        f'<response_lid ident="{_RESPONSE}" rcardinality="{cardinality}">'
        f"{_options(labels)}</response_lid>"
    )
    return _Asked(kind, inputs, conditions + _scores(test), feedback)


def _by_place(order: Order, salt: str, words: Catalogue) -> Match:
    """Classic Quizzes has no ordering. The steps go on the left: a drop-down is plain text."""
    steps, places = zip(*numbered_steps(order, salt), strict=True)
    names = tuple(literal(words("lms.step", number=place)) for place in sorted(places))
    return Match(steps, names, tuple(place - 1 for place in places))


def _matching(match: Match, markup: Markup) -> _Asked:
    options = _options(map(_plain, entries(match)))
    rows = [
        (str(number), _html(markup.inline(left)) + options, 1001 + key)
        for number, (left, key) in enumerate(zip(match.lefts, match.key, strict=True), 1)
    ]
    return _in_rows("matching_question", rows)


def _blanks(item: Item) -> _Asked:
    rows, first = [], 1001
    for name, accept in zip(_blank_names(item), map(accepted_texts, item.boxes), strict=True):
        rows.append((name, _plain(name) + _options(map(_plain, accept), first), first))
        first += len(accept)
    return _in_rows("fill_in_multiple_blanks_question", rows)


def _blank_names(item: Item) -> list[str]:
    """Names that do not stand in the card's own text."""
    stem = "cpblank"
    while f"[{stem}" in item.text:
        stem += "x"
    return [f"{stem}{number}" for number in range(1, len(item.boxes) + 1)]


def _in_rows(kind: str, rows: list[tuple[str, str, int]]) -> _Asked:
    """Responses that are each worth an equal share: a name, its XML and its right option."""
    inputs = conditions = ""
    share = f'<setvar varname="SCORE" action="Add">{100 / len(rows):.2f}</setvar>'
    for name, content, right in rows:
        inputs += f'<response_lid ident="response_{name}">{content}</response_lid>'
        conditions += _condition(_equal(right, f"response_{name}"), share)
    return _Asked(kind, inputs, conditions)


def _condition(test: str, then: str, attributes: str = "") -> str:
    return f"<respcondition{attributes}><conditionvar>{test}</conditionvar>{then}</respcondition>"


def _scores(test: str) -> str:
    return _condition(test, '<setvar action="Set" varname="SCORE">100</setvar>', ' continue="No"')


def _shows(feedback: str, test: str) -> str:
    then = f'<displayfeedback feedbacktype="Response" linkrefid="{feedback}"/>'
    return _condition(test, then, ' continue="Yes"')


def _feedback(ident: str, html: str) -> str:
    return f'<itemfeedback ident="{ident}"><flow_mat>{_html(html)}</flow_mat></itemfeedback>'


def _html(html: str) -> str:
    # Canvas strips wrappers that have no attribute. If only text is then left, it stores that as
    # plain text, entities and all, and escapes it again to show it.
    if "&" in html:
        html = f'<div class="cardproof">{html}</div>'
    return f'<material><mattext texttype="text/html">{escaped(html)}</mattext></material>'


def _plain(text: str) -> str:
    return f'<material><mattext texttype="text/plain">{escaped(text)}</mattext></material>'


def _options(materials: Iterable[str], first: int = 1001) -> str:
    labels = [
        f'<response_label ident="{number}">{material}</response_label>'
        for number, material in enumerate(materials, first)
    ]
    return f"<render_choice>{''.join(labels)}</render_choice>"


def _equal(value: int | str, response: str = _RESPONSE) -> str:
    return f'<varequal respident="{response}">{value}</varequal>'
