"""Answers as Moodle XML and GIFT both write them, and those embedded in a question's text."""

import re
from html import unescape

from cardproof.diagnostics import Fault
from cardproof.importers.banks.question import (
    BankQuestion,
    Box,
    Numeric,
    Pick,
    Response,
    Words,
    near,
    number,
    within,
)
from cardproof.importers.banks.texts import without_tags

_KINDS = (
    r"(?P<number>NUMERICAL|NM)|(?P<words>SHORTANSWER(?:_C)?|SAC?|MWC?)"
    r"|(?P<choice>MULTICHOICE|MC|(?P<many>MULTIRESPONSE|MR))_?[VH]?(?P<shuffled>S?)"
)
EMBEDDED = re.compile(
    rf"\{{(?P<weight>\d{{0,6}}):(?:{_KINDS}):(?P<answers>(?>[^}}]|(?<=\\)\}})++)\}}"
)
_ALTERNATIVE = re.compile(
    r"(?:(?P<right>=)|%(?P<share>-?\d+(?:[.,]\d*)?)%)?(?P<text>.*?)"
    r"(?:(?<![\\&])(?<!&amp;)#(?P<why>.*))?",
    re.S,
)
_WILDCARD = re.compile(r"(?<!\\)\*")


def typed(responses: list[Response], question: BankQuestion) -> Words:
    """A `*` stands for any text, and a card has nothing like it."""
    kept = []
    for response in responses:
        pieces = [piece.strip() for piece in _WILDCARD.split(response.text)]
        words = [piece.replace(r"\*", "*") for piece in pieces if piece]
        if not words and response.credit <= 0:
            question.feedback.append(response.why)
        elif len(words) == 1:
            kept.append((len(pieces) > 1, response._replace(text=words[0])))
        if len(pieces) > 1 and response.credit > 0:
            question.losses.append("an answer with the wildcard `*` now takes only its own words")
    if any(r.credit > 0.999 for r in responses) and not any(r.credit > 0.999 for _, r in kept):
        raise Fault("its right answer is a pattern with `*`, or is empty", "Add a plain answer.")
    return Words([response for _, response in sorted(kept, key=lambda pair: pair[0])])


def numeric(responses: list[Response], question: BankQuestion) -> Numeric:
    """Each is `value`, `value:tolerance`, `low..high`, or `*` for any other number."""
    box = Numeric([])
    for text, credit, why, tolerance in responses:
        low, is_range, high = text.partition("..")
        value, _, margin = text.partition(":")
        if text.strip() in ("", "*"):
            if credit > 0.999:
                raise Fault("it takes any number as right")
            question.feedback.append(why)
            question.losses += ["a wrong number no longer earns part of the mark"] * (credit > 0)
        elif is_range:
            box.responses.append(within(number(low), number(high), credit, why))
        else:
            box.responses.append(near(number(value), number(margin or tolerance), credit, why))
    return box


def with_boxes(html: str, question: BankQuestion) -> str:
    """Adds each `{1:TYPE:…}` to the question."""
    html = EMBEDDED.sub(lambda found: question.embed(embedded_box(found, question)), html)
    if unread := re.search(r"\{\d*:[A-Za-z_]+:[=~%]", html):
        raise Fault(f"its box `{unread[0]}…` cannot be read")
    return html


def embedded_box(found: re.Match[str], question: BankQuestion) -> Box:
    alternatives = re.split(r"(?<![\\&])(?<!&amp;)~", found["answers"])
    responses = [_response(text, bool(found["choice"])) for text in alternatives if text.strip()]
    box: Box
    if found["choice"]:
        box = Pick(responses, many=bool(found["many"]), shuffle=bool(found["shuffled"]))
    elif found["words"]:
        box = typed(responses, question)
    else:
        box = numeric([r._replace(text=without_tags(r.text)) for r in responses], question)
    box.points = int(found["weight"] or 1)
    return box


def _response(alternative: str, is_option: bool) -> Response:
    found = _ALTERNATIVE.fullmatch(alternative.lstrip() if is_option else alternative)
    assert found
    text, why = (re.sub(r"\\([}#~])", r"\1", found[key] or "") for key in ("text", "why"))
    credit = 1 if found["right"] else float((found["share"] or "0").replace(",", ".")) / 100
    return Response(unescape(text).strip(), credit, unescape(why))


def category_path(path: str) -> tuple[str, ...]:
    """Without the levels that Moodle adds by itself. `//` is a slash within a name."""
    names = [name.replace("\0", "/").strip() for name in path.replace("//", "\0").split("/")]
    names = [name for name in names if name and not re.fullmatch(r"\$\w+\$", name)]
    return tuple(name.removeprefix("Default for ") for name in names[names[:1] == ["top"] :])
