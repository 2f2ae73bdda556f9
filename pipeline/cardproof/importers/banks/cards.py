"""The card that asks what a bank's question asked."""

import re
from html import escape
from string import ascii_lowercase

from cardproof.diagnostics import Fault
from cardproof.importers.banks.keys import (
    Keys,
    KeyWriter,
    given,
    has_partial_credit,
    right_responses,
)
from cardproof.importers.banks.parts import BLANK, LAST_BOX, divided, labelled
from cardproof.importers.banks.question import (
    BOX,
    PLACEHOLDER,
    BankQuestion,
    Box,
    Essay,
    Numeric,
    Ordering,
    Pairs,
    Pick,
    Truth,
    Words,
)
from cardproof.importers.banks.texts import is_blank, with_one_notation, without_tags
from cardproof.importers.draft import Draft, DraftChoice, TextRewriter

_CLASH = "it holds a long number that the import itself uses as a mark"
_LONGEST_HINT = 80
_ONE_PARAGRAPH = re.compile(r"(?><(?:p|div)>\s*)++([^<]*+)(?></(?:p|div)>\s*)++")
_ONLY_WORDS = re.compile(r"[A-Za-z][A-Za-z0-9 ,.?'/%-]{0,2000}")
_CODE = re.compile(r"^(?P<fence> *`{3,})\w*\n.*?^(?P=fence)$|`[^`\n]+`", re.M | re.S)
_VERDICT = re.compile(
    r"\W*(?:(?:your answer|this|that)(?: is|'s) )?(?:(?:partially|partly|not) )?"
    r"(?:(?:in)?correct[oa]?|right|wrong|yes|no|true|false|well done|good(?: job)?"
    r"|richtig|falsch)\W*",
    re.I,
)


def card_of(question: BankQuestion, rewriter: TextRewriter) -> Draft:
    """Raises Fault if no card can ask it."""
    return _CardWriter(question, rewriter).card()


class _CardWriter:
    def __init__(self, question: BankQuestion, rewriter: TextRewriter) -> None:
        self._question, self._rewriter = question, rewriter
        self._keys = KeyWriter(self._text, self._warn)
        self._feedback = list(question.feedback)

    def card(self) -> Draft:
        question = self._question
        if not question.boxes:
            raise Fault("it has nothing to answer in")
        if len(BOX.findall(question.text)) > len(question.boxes):
            raise Fault(_CLASH)
        kind, keys = self._one_box(question.boxes[0]) if len(question.boxes) == 1 else self._boxes()
        prompt = next(iter(keys))
        if not keys[prompt]:
            raise Fault("its question shows nothing")
        draft = Draft(question.place, kind, {prompt: keys.pop(prompt)}, tags=question.tags)
        draft.id, draft.origin = question.id, question.origin
        if kind in ("basic", "truefalse"):
            (draft.texts if kind == "basic" else draft.settings)["answer"] = keys.pop("answer", "")
        if kind == "choice":
            options = keys.pop("choices")
            draft.choices = [
                DraftChoice(o["text"], "correct" in o, o.get("why", "")) for o in options
            ]
        remarks = (r for r in [*self._feedback, *self._keys.remarks] if r)
        remarks = (self._text(r) for r in remarks if not _VERDICT.fullmatch(without_tags(r)))
        role = {"truefalse": "reason", "computed": "solution"}.get(kind, "notes")
        draft.texts |= given(**{role: "\n\n".join(dict.fromkeys(filter(None, remarks)))})
        draft.hints = list(filter(None, map(self._text, question.hints)))
        if drawn := question.variables:
            keys = (
                given(vars=drawn.vars, require=drawn.require)
                | keys
                | given(examples=drawn.examples)
            )
        draft.keys = keys
        points = question.points or sum(box.points for box in question.boxes)
        is_usual = (
            points == (len(keys["parts"]) if "parts" in keys else 1) or not 0 < points <= 1000
        )
        draft.settings |= given(
            points="" if is_usual else f"{points:.6g}", deck="::".join(question.category)
        )
        for loss in question.losses:
            self._warn(loss)
        return draft

    def _warn(self, message: str) -> None:
        self._rewriter.warn(message, "")

    def _text(self, html: str, *, is_cloze: bool = False) -> str:
        if not html:
            return ""
        if bare := _ONE_PARAGRAPH.fullmatch(html):
            html = bare[1]  # Most texts are such, and then need no parsing.
        if _ONLY_WORDS.fullmatch(html) and not self._question.variables:
            return " ".join(html.split())
        text = self._rewriter.text(with_one_notation(html), is_cloze=is_cloze)
        if not (drawn := self._question.variables):
            return text
        if any(int(index) >= len(drawn.placeholders) for index in PLACEHOLDER.findall(text)):
            raise Fault(_CLASH)
        text = _CODE.sub(_fillable, text)
        return PLACEHOLDER.sub(lambda found: f"<<{drawn.placeholders[int(found[1])]}>>", text)

    def _one_box(self, box: Box) -> tuple[str, Keys]:
        html = LAST_BOX.sub("", self._question.text)
        if BOX.search(html) and isinstance(box, Words) and (cloze := self._cloze()):
            return cloze
        text = BOX.sub(BLANK, self._text(html))
        match box:
            case Truth():
                self._keys.remarks += (response.why for response in box.responses)
                (right,) = right_responses(box)
                return "truefalse", {"statement": text, "answer": right.text}
            case Words() if not has_partial_credit(box):
                answer, *others = self._keys.spellings(box)
                self._keys.remark_on_wrong(box)
                keys = given(answer=self._text(escape(answer)), typed="true", accept=others)
                return "basic", {"question": text} | keys
            case Essay():
                return "basic", {"question": text, "answer": self._model(box)}
            case Ordering():
                return "steps", {
                    "question": text,
                    "steps": [self._text(r.text) for r in box.responses],
                }
            case Pairs():
                return "matching", {"question": text} | self._pairs(box)
            case Pick() if (verdict := _as_truth(box)) and not self._question.variables:
                return self._one_box(verdict)
        keys = self._part(box)
        return "choice" if "choices" in keys else "computed", {"question": text} | keys

    def _model(self, box: Essay) -> str:
        models = [response.text for response in box.responses if not is_blank(response.text)]
        if not models and len(self._question.boxes) == 1:
            models, self._feedback = self._feedback, []
            if not all(map(is_blank, models)):
                self._warn("this essay's feedback became its answer")
        if not (model := "\n\n".join(filter(None, map(self._text, models)))):
            remedy = "Give it general feedback, which becomes the card's answer."
            raise Fault("it is an essay with no model answer", remedy)
        return model

    def _pairs(self, box: Pairs) -> Keys:
        rights = [self._text(response.text) for response in box.responses]
        lefts = [*map(self._text, box.lefts)] + [""] * (len(rights) - len(box.lefts))
        pairs = [{"left": a, "right": b} for a, b in zip(lefts, rights, strict=True) if a]
        used = {"", *(pair["right"] for pair in pairs)}
        self._keys.remarks += (response.why for response in box.responses)
        return given(
            pairs=pairs, extra=[text for text in dict.fromkeys(rights) if text not in used]
        )

    def _part(self, box: Box) -> Keys:
        match box:
            case Pick():
                return self._keys.choices(box)
            case Numeric():
                return self._keys.number(box)
            case Words():
                return self._keys.label(box)
            case Truth():
                self._keys.remarks += (response.why for response in box.responses)
                return {"answer": right_responses(box)[0].text}
            case Essay():
                return {"model": self._model(box)}
        raise Fault("it has matching or ordering beside other parts", "Split it in the source.")

    def _boxes(self) -> tuple[str, Keys]:
        if cloze := self._cloze():
            return cloze
        boxes, text = self._question.boxes, self._text(self._question.text)
        order = [int(index) for index in BOX.findall(text)]
        if sorted(order) != list(range(len(boxes))):
            raise Fault("not all of its boxes stand in its text")
        if len(boxes) > len(ascii_lowercase):
            raise Fault(f"it has {len(boxes)} boxes, and a card has up to 26 parts")
        _deal_spellings(boxes)
        question, *asks = divided(text) or labelled(text)
        is_even = len({box.points for box in boxes}) == 1
        scale = (self._question.points or 0) / (sum(box.points for box in boxes) or 1) or 1
        parts = [
            {"name": name, "ask": ask}
            | self._part(box := boxes[index])
            | given(points="" if is_even or box.points <= 0 else f"{box.points * scale:.6g}")
            for name, ask, index in zip(ascii_lowercase, asks, order, strict=False)
        ]
        return "computed", {"question": question, "parts": parts}

    def _cloze(self) -> tuple[str, Keys] | None:
        """None unless each box has one right text, and nothing that a gap would lose."""
        boxes, html = self._question.boxes, self._question.text
        marks = sorted(map(int, BOX.findall(html)))
        if marks != list(range(len(boxes))) or not all(map(_fits_a_gap, boxes)):
            return None
        offers, word_bank = [*map(_offer, boxes)], ""
        if max(map(len, offers)) > _LONGEST_HINT or (len(set(offers)) == 1 and len(boxes) > 2):
            if len(set(offers)) > 1:
                return None
            word_bank, offers = f"<p>{offers[0]}</p>", [""] * len(boxes)

        def gap(found: re.Match[str]) -> str:
            box, offer = boxes[int(found[1])], offers[int(found[1])]
            key = right_responses(box)[0].text.strip()
            key = escape(key) if isinstance(box, Words) else key
            return "{{c1::" + "::".join(filter(None, [key, offer])) + "}}"

        self._keys.remarks += (right_responses(box)[0].why for box in boxes)
        return "cloze", {"text": self._text(BOX.sub(gap, html) + word_bank, is_cloze=True)}


def _deal_spellings(boxes: list[Box]) -> None:
    """Boxes that all take any word of one list ask for the list, so each shows another word."""
    first = list(boxes[0].responses)
    is_one_list = all(isinstance(box, Words) and box.responses == first for box in boxes)
    if is_one_list and len(first) >= len(boxes):
        for index, box in enumerate(boxes):
            box.responses = first[index:] + first[:index]


def _as_truth(box: Pick) -> Truth | None:
    """QTI has a choice between True and False in place of a type."""
    if len(box.responses) != 2 or len(right_responses(box)) != 1 or has_partial_credit(box):
        return None
    responses = [r._replace(text=without_tags(r.text).lower()) for r in box.responses]
    return Truth(responses) if {r.text for r in responses} == {"true", "false"} else None


def _offer(box: Box) -> str:
    """What a gap shows to choose from. A single option would be the key."""
    options = {r.text.strip() for r in box.responses if isinstance(box, Pick)} - {""}
    return " / ".join(sorted(options)) if len(options) > 1 else ""


def _fits_a_gap(box: Box) -> bool:
    if not isinstance(box, Words | Pick) or (isinstance(box, Pick) and box.many):
        return False
    right = right_responses(box)
    if len(right) > 1 or not right[0].text.strip() or has_partial_credit(box):
        return False
    return not any(
        (response.why and response.credit <= 0) or re.search(r"[{}<\\$]|::|:\Z", response.text)
        for response in box.responses
    )


def _fillable(code: re.Match[str]) -> str:
    """Placeholders are read only in a block of code that says so."""
    if not PLACEHOLDER.search(code[0]):
        return code[0]
    if not code["fence"]:
        return code[0].strip("`").replace("*", r"\*")
    fence, _, rest = code[0].partition("\n")
    return f"{fence}{'text' * fence.endswith('`')} fill\n{rest}"
