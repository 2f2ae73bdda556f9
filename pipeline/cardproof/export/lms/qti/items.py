"""A question as a QTI 2.1 item. Its marking is spelt out, as not every system has the templates."""

from lxml.builder import E

from cardproof.export.lms.layout import Item, with_fields
from cardproof.export.lms.markup import Markup
from cardproof.export.lms.qti.content import content
from cardproof.export.lms.qti.inputs import Input, InputWriter, base_value, decimal, score
from cardproof.export.xml_text import legal
from cardproof.export.xml_tree import Element
from cardproof.text import Text

NAMESPACE = "http://www.imsglobal.org/xsd/imsqti_v2p1"
# These two have the names that OpenOlat gives them.
_FEEDBACK, _HINT_REQUEST = "FEEDBACKMODAL", "HINTREQUEST"


def score_declarations(points: float) -> list[Element]:
    return [
        E.outcomeDeclaration(
            E.defaultValue(E.value(decimal(value))),
            identifier=name,
            cardinality="single",
            baseType="float",
        )
        for name, value in (("SCORE", 0), ("MAXSCORE", points))
    ]


class ItemWriter:
    def __init__(self, item: Item, points: float, markup: Markup, hint_button: bool) -> None:
        self._item, self._points, self._markup = item, points, markup
        self._on_request = hint_button and bool(item.hints)
        self._feedback: dict[str, str] = {}
        """The identifier of each text."""

    def write(self, identifier: str, title: str, label: str, salt: str) -> Element:
        item = self._item
        inputs = [
            InputWriter(
                "RESPONSE" + f"_{number}" * (len(item.boxes) > 1),
                box.points and self._points * box.points / item.points,
                f"{salt}\0{number}",
                self._markup,
            ).write(box.response)
            for number, box in enumerate(item.boxes, 1)
        ]
        declarations = [each.declaration for each in inputs]
        body, rules = self._body(inputs), self._rules(inputs)
        if self._on_request:
            rules = [self._hint_or(rules)]
            declarations.append(
                E.responseDeclaration(
                    identifier=_HINT_REQUEST, cardinality="single", baseType="boolean"
                )
            )
            hint = legal(item.words("hint"))
            body.append(E.p(E.endAttemptInteraction(responseIdentifier=_HINT_REQUEST, title=hint)))
        return E.assessmentItem(
            *declarations,
            *score_declarations(self._points),
            E.outcomeDeclaration(
                identifier=_FEEDBACK, cardinality="multiple", baseType="identifier"
            ),
            body,
            *[E.responseProcessing(*rules)] * bool(rules),
            *(
                content(
                    html,
                    "modalFeedback",
                    outcomeIdentifier=_FEEDBACK,
                    identifier=name,
                    showHide="show",
                )
                for html, name in self._feedback.items()
            ),
            {"{http://www.w3.org/XML/1998/namespace}lang": item.words.language},
            xmlns=NAMESPACE,
            identifier=identifier,
            title=legal(title),
            label=legal(label[:256]),
            # Only an adaptive item can end an attempt for a hint, and still take just one answer.
            adaptive=str(self._on_request).lower(),
            timeDependent="false",
        )

    def _body(self, inputs: list[Input]) -> Element:
        text, first = self._item.text, inputs[0].interaction
        if not self._item.embedded and first.tag != "textEntryInteraction":
            return E.itemBody(content(text, "div"), first)
        boxes = [f'<box n="{number}"/>' for number in range(len(inputs))]
        html = with_fields(text, boxes) if self._item.embedded else f"{text}<p>{boxes[0]}</p>"
        body = content(html, "div")
        for box in list(body.iter("box")):
            interaction = inputs[int(box.attrib["n"])].interaction
            box.tag = interaction.tag
            box.attrib.clear()
            box.attrib.update(interaction.attrib)
            box.extend(interaction)
        return E.itemBody(body)

    def _rules(self, inputs: list[Input]) -> list[Element]:
        rules = []
        for each in inputs:
            branches = [
                E(
                    "responseElseIf" if index else "responseIf",
                    test,
                    _set("SCORE", E.sum(E.variable(identifier="SCORE"), points)),
                    *self._explain(why),
                )
                for index, (test, points, why) in enumerate(each.marks)
            ]
            rules += [E.responseCondition(*branches)] * bool(branches)
            for test, why in each.comments:
                rules.append(E.responseCondition(E.responseIf(test, *self._explain(why))))
        hints = [] if self._on_request else self._show(self._item.labelled_hints(self._markup))
        if len(inputs) > 1 or hints or inputs[0].interaction.tag == "matchInteraction":
            # Shares need not add up to the whole as doubles.
            is_right = E.gte(E.variable(identifier="SCORE"), score(self._points * (1 - 1e-9)))
            full_marks = E.responseIf(is_right, _set("SCORE", score(self._points)))
            rules.append(E.responseCondition(full_marks, *[E.responseElse(*hints)] * bool(hints)))
        return rules + self._show(self._item.feedback)

    def _hint_or(self, rules: list[Element]) -> Element:
        def status(value: str) -> Element:
            return _set("completionStatus", base_value("identifier", value))

        asked = E.variable(identifier=_HINT_REQUEST)
        return E.responseCondition(
            E.responseIf(
                asked, status("incomplete"), *self._show(self._item.labelled_hints(self._markup))
            ),
            E.responseElse(status("completed"), _set(_FEEDBACK, E.null()), *rules),
        )

    def _explain(self, why: Text | None) -> list[Element]:
        return self._show(self._markup.block(why))

    def _show(self, html: str) -> list[Element]:
        """The rule that adds a text to the feedback, unless it is empty."""
        if not html:
            return []
        name = self._feedback.setdefault(html, f"feedback{len(self._feedback) + 1}")
        shown = E.multiple(E.variable(identifier=_FEEDBACK), base_value("identifier", name))
        return [_set(_FEEDBACK, shown)]


def _set(outcome: str, value: Element) -> Element:
    return E.setOutcomeValue(value, identifier=outcome)
