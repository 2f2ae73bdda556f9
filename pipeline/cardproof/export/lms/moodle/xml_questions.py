"""A question as an element of Moodle XML."""

from lxml.etree import CDATA, SubElement

from cardproof.export.lms.moodle.embedded import box_codes, with_boxes
from cardproof.export.lms.moodle.questions import Marking, MoodleQuestion
from cardproof.export.lms.moodle.text import files_in
from cardproof.export.xml_text import legal
from cardproof.export.xml_tree import Element, add, add_all


def fill_question(element: Element, question: MoodleQuestion) -> None:
    if question.weights:
        element.set("type", "cloze")
        add_html(element, "questiontext", with_boxes(question, box_codes(question)))
    else:
        kind = question.markings[0].kind
        element.set("type", "matching" if kind == "match" else kind)
        add_html(element, "questiontext", question.text)
    add_html(element, "generalfeedback", question.feedback)
    add(element, "defaultgrade", f"{question.mark:.7g}")
    if not question.weights:
        _add_marking(element, question.markings[0])
    for hint in question.hints:
        add_html(element, "hint", hint)


def add_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = moodle_text(text)
    return element


def moodle_text(text: str) -> str | CDATA:
    """Moodle drops a space between two XML entities, so text that would need them is CDATA."""
    text = legal(text)
    return CDATA(text) if "<" in text or "&" in text or ">" in text else text


def add_html(parent: Element, tag: str, html: str) -> Element:
    """A text, and an empty element for each of its files. Moodle keeps a copy for every field."""
    element = add_text(parent, tag, html, format="html")
    for name in files_in(html):
        add(element, "file", name=name, path="/", encoding="base64")
    return element


def _add_marking(element: Element, marking: Marking) -> None:
    match marking.kind:
        case "numerical" | "truefalse":
            pass
        case "multichoice":
            add_all(
                element,
                single=str(marking.single).lower(),
                shuffleanswers=str(marking.shuffle).lower(),
                answernumbering="abc",
                showstandardinstruction=0,
            )
        case "shortanswer":
            add_all(element, usecase=int(marking.case_matters))
        case "ordering":
            # Without `shownumcorrect` the import crashes, and without `ALL` only six steps show.
            add_all(
                element,
                layouttype="VERTICAL",
                selecttype="ALL",
                selectcount=len(marking.answers),
                gradingtype="ALL_OR_NOTHING",
                showgrading="SHOW",
                numberingstyle="none",
                shownumcorrect=1,
            )
        case "essay":
            add_all(element, responseformat="editor", responsefieldlines=5)
            add_html(element, "graderinfo", marking.answers[0].text)
            return
        case "match":
            add_all(element, shuffleanswers="false")
            for left, right in zip(marking.lefts, marking.answers, strict=True):
                add_text(add_html(element, "subquestion", left), "answer", right.text)
            return
    for text, grade, feedback, tolerance in marking.answers:
        if marking.has_html_answers:
            answer = add_html(element, "answer", text)
        else:
            answer = add_text(element, "answer", text, format="plain_text")
        answer.set("fraction", f"{grade:.7g}")
        add_html(answer, "feedback", feedback)
        if tolerance:
            add(answer, "tolerance", tolerance)
    if marking.units:
        units = add(element, "units")
        for name, multiplier in marking.units:
            add_all(add(units, "unit"), multiplier=multiplier, unit_name=name)
        add_all(element, unitgradingtype=1, unitpenalty=1, showunits=0, unitsleft=0)
