"""An item of QTI 2.0, 2.1 or 2.2."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lxml import etree

from cardproof.diagnostics import Fault
from cardproof.importers.banks.documents import Element, inner_html
from cardproof.importers.banks.exported import OUR_IDENTIFIER, restore
from cardproof.importers.banks.qti2_scoring import DeclaredKey, points
from cardproof.importers.banks.question import (
    BankQuestion,
    Box,
    Essay,
    Numeric,
    Ordering,
    Pairs,
    Pick,
    Response,
    Words,
    no_question,
)

_FEEDBACK = ("feedbackInline", "feedbackBlock", "modalFeedback")
_OPTIONS = ("simpleChoice", "inlineChoice", "simpleMatchSet", "gapText", "gapImg")
_INLINE = ("textEntryInteraction", "inlineChoiceInteraction")


class Reference(NamedTuple):
    category: tuple[str, ...] = ()
    is_pooled: bool = False


def references(root: Element) -> Iterator[tuple[str, Reference]]:
    """The items that a test lists, by their paths."""
    pools = {selection.getparent() for selection in root.iter("selection")}
    for item in root.iter("assessmentItemRef"):
        above = (a for a in item.iterancestors() if a.get("visible") != "false")
        titles = reversed([title for ancestor in above if (title := ancestor.get("title"))])
        yield (
            item.get("href", ""),
            Reference(tuple(dict.fromkeys(titles)), item.getparent() in pools),
        )


def fill(question: BankQuestion, item: Element, is_pooled: bool) -> None:
    if item.find("templateProcessing/*") is not None or item.get("adaptive") == "true":
        raise Fault("it draws its own values or changes as it is answered, which is not translated")
    if (body := item.find("itemBody")) is None:
        raise no_question()
    _ItemReader(question, item).read(body)
    question.points = points(item)
    if ours := OUR_IDENTIFIER.fullmatch(item.get("identifier", "")):
        restore(question, item.get("label") or item.get("title") or "card", ours[1] * is_pooled)


class _ItemReader:
    def __init__(self, question: BankQuestion, item: Element) -> None:
        self._question, self._item = question, item
        self._whys: dict[Element, str] = {}
        self._models: list[Response] = []

    def read(self, body: Element) -> None:
        question = self._question
        for picture in self._item.iter("object"):
            if picture.get("type", "").startswith(("image/", "audio/")):
                picture.tag = "img"
                picture.set("src", picture.get("data", ""))
        self._take_feedback(body)
        etree.strip_elements(body, "endAttemptInteraction", with_tail=False)
        interactions = [e for e in body.iter() if str(e.tag).endswith("Interaction")]
        if not interactions:
            raise no_question()
        for interaction in interactions:
            if (tag := str(interaction.tag)) not in _READERS:
                raise Fault(f"no card asks a <{tag}>")
            key = DeclaredKey(self._item, interaction.get("responseIdentifier", ""))
            box = _READERS[tag](self, interaction, key)
            # Its prompt and its passage stay in the text. The rest is now in the box.
            etree.strip_elements(interaction, *_OPTIONS, with_tail=False)
            mark = etree.SubElement(interaction, "span" if tag in _INLINE else "p")
            if box and tag not in _INLINE and len(interactions) == 1:
                question.boxes.append(box)
            elif box:
                mark.text = question.embed(box)
        for prompt in body.iter("prompt"):
            prompt.tag = "p"
        question.text = inner_html(body)

    def _take_feedback(self, body: Element) -> None:
        """None of it may stay in the question, where it would give the key away."""
        options = {o.get("identifier"): o for o in body.iter("simpleChoice", "inlineChoice")}
        for branch in self._item.iter("responseIf", "responseElseIf"):
            picked = options.get(branch.findtext("match/baseValue"))
            for shown in branch.iterfind("setOutcomeValue//baseValue[@baseType='identifier']"):
                if picked is not None:
                    options.setdefault(shown.text, picked)
        for feedback in list(self._item.iter(*_FEEDBACK)):
            html, name = inner_html(feedback), feedback.get("identifier", "")
            option = next(feedback.iterancestors("simpleChoice"), options.get(name))
            if next(feedback.iterancestors(*_FEEDBACK), None) is not None:
                continue
            if option is not None and feedback.get("showHide", "show") == "show":
                self._whys[option] = self._whys.get(option, "") + html
            elif "hint" in (name + feedback.get("outcomeIdentifier", "")).lower():
                self._question.hints.append(html)
            else:
                self._question.feedback.append(html)
        etree.strip_elements(self._item, *_FEEDBACK, with_tail=False)
        for rubric in body.iter("rubricBlock"):
            if "candidate" not in rubric.get("view", ""):
                self._models.append(Response(inner_html(rubric)))
                rubric.tag = "hidden"
        etree.strip_elements(body, "hidden", with_tail=False)

    def choice(self, interaction: Element, key: DeclaredKey) -> Box:
        options = {
            o.get("identifier", ""): o
            for o in interaction.iter("simpleChoice", "inlineChoice", "hottext")
        }
        credits = key.credits(among=options)
        responses = [
            Response(inner_html(o), credits.get(name, 0), self._whys.get(o, ""))
            for name, o in options.items()
        ]
        is_fixed = any(option.get("fixed") == "true" for option in options.values())
        for marked in interaction.iter("hottext"):
            marked.tag = "u"
        return Pick(
            responses,
            many=key.is_many,
            shuffle=interaction.get("shuffle") == "true" and not is_fixed,
        )

    def typed(self, _: Element, key: DeclaredKey) -> Box:
        if key.is_number:
            return Numeric(key.numbers())
        return Words([Response(text, credit) for text, credit in key.credits().items()])

    def essay(self, _: Element, key: DeclaredKey) -> Box:
        return Essay([Response(inner_html(value)) for value in key.correct] + self._models)

    def ordering(self, interaction: Element, key: DeclaredKey) -> Box:
        steps = {
            step.get("identifier", ""): inner_html(step)
            for step in interaction.iter("simpleChoice")
        }
        if sorted(key.values) != sorted(steps):
            raise Fault("its key does not put all of its items in order")
        return Ordering([Response(steps[name]) for name in key.values])

    def matching(self, interaction: Element, key: DeclaredKey) -> Box:
        sets = [
            {side.get("identifier", ""): inner_html(side) for side in one}
            for one in interaction.iter("simpleMatchSet")
        ]
        if len(sets) != 2:
            raise Fault("it does not have two sets to match")
        pairs = key.pairs(*sets)
        if len(dict(pairs)) < len(pairs):
            sets, pairs = sets[::-1], [(right, left) for left, right in pairs]
        if len(partners := dict(pairs)) < len(pairs) or len(partners) < len(sets[0]):
            raise Fault("one of its left sides has no right side, or several")
        rights = [
            *(partners[left] for left in sets[0]),
            *(name for name in sets[1] if name not in partners.values()),
        ]
        return Pairs([Response(sets[1][name]) for name in rights], lefts=list(sets[0].values()))

    def gaps(self, interaction: Element, key: DeclaredKey) -> None:
        words = {
            word.get("identifier", ""): inner_html(word)
            for word in interaction.iter("gapText", "gapImg")
        }
        gaps = {gap.get("identifier", ""): gap for gap in interaction.iter("gap")}
        pairs = set(key.pairs(words, gaps))
        for name, gap in gaps.items():
            box = Pick([Response(text, (word, name) in pairs) for word, text in words.items()])
            gap.tag, gap.text = "span", self._question.embed(box)


_READERS: dict[str, Callable[[_ItemReader, Element, DeclaredKey], Box | None]] = {
    "choiceInteraction": _ItemReader.choice,
    "inlineChoiceInteraction": _ItemReader.choice,
    "hottextInteraction": _ItemReader.choice,
    "textEntryInteraction": _ItemReader.typed,
    "sliderInteraction": _ItemReader.typed,
    "extendedTextInteraction": _ItemReader.essay,
    "orderInteraction": _ItemReader.ordering,
    "matchInteraction": _ItemReader.matching,
    "gapMatchInteraction": _ItemReader.gaps,
}
