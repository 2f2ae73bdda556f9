"""The headings and instructions that cardproof itself adds to a card."""

from decimal import Decimal
from functools import lru_cache

from cardproof.grading import standard_form
from cardproof.languages import PLACEHOLDER, Catalogue, Phrase, phrase, space_after
from cardproof.printed import Maths
from cardproof.question import (
    Choose,
    Enter,
    EnterFormula,
    Gaps,
    Match,
    Order,
    Remark,
    Response,
    Reveal,
    Variant,
)
from cardproof.text import Text, join, literal
from cardproof.text.nodes import Element


def filled(words: Catalogue, key: str, **texts: Text) -> Text:
    """Words whose placeholders stand for texts, such as a unit or a formula."""
    pieces = enumerate(PLACEHOLDER.split(words.wording(key)))
    return join(*(texts[piece] if n % 2 else literal(piece) for n, piece in pieces if piece))


def in_a_row(*sentences: Text) -> Text:
    """The sentences one after another, with the spaces that their language needs."""
    pieces: list[Text] = []
    for text in (text for text in sentences if text.nodes):
        last = text.nodes[-1]
        end = last.children[-1] if isinstance(last, Element) else last
        pieces += text, literal(space_after(end) if isinstance(end, str) else " ")
    return join(*pieces[:-1])


def remark_heading(remark: Remark, words: Catalogue) -> str:
    return remark.label if remark.role == "field" else words(f"remark.{remark.role}")


def letter(index: int) -> str:
    """A, B, … Z, AA, AB, …"""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def part_label(index: int) -> str:
    """`(a)` to `(z)`, then `(aa)`."""
    return f"({chr(ord('a') + index % 26) * (index // 26 + 1)})"


def part_labels(variant: Variant) -> list[str]:
    """Gaps are numbered and parts lettered. A part that stands alone has no label."""
    indices = range(len(variant.parts))
    if variant.prompt.gaps:
        return [f"({index + 1})" for index in indices]
    return [*map(part_label, indices)] if len(indices) > 1 else [""]


def written_instruction(enter: Enter, words: Catalogue) -> str:
    """For a student who writes the answer as it is printed: on paper, or for the script."""
    said = [phrase("ask.complex")] * enter.is_complex
    said += [phrase(f"up_to.{enter.up_to}")] * bool(enter.up_to)
    said += [*enter.instruction, *[phrase("ask.unit")] * bool(enter.asked_unit)]
    return words.sentences(said)


def boxed_instruction(enter: Enter, words: Catalogue) -> str:
    """For a student who has a box for each real number."""
    said = [phrase("ask.complex_parts")] * (enter.is_complex and len(enter.entries) > 1)
    said += [standard_form(enter.up_to, enter.shape, enter.is_complex)] if enter.up_to else []
    return words.sentences([*said, *enter.instruction])


def matching_instruction(match: Match, key: str, words: Catalogue) -> str:
    """Students take each right side to be used once, unless they are told."""
    is_reused = len(set(match.key)) < len(match.key)
    return words.sentences([phrase(key), *[phrase("matching.reuse")] * is_reused])


def share(credit: float) -> Phrase:
    return phrase("percent", number=Decimal(f"{100 * credit:.3g}"))


def earns(credit: float, words: Catalogue) -> str:
    """What a mistake is worth; nothing is said of one that earns nothing."""
    return words("earns", share=share(credit)) if credit else ""


def precision(enter: Enter, words: Catalogue) -> Text:
    """How precise to be, and in which unit."""
    text = literal(boxed_instruction(enter, words))
    if enter.asked_unit:
        return in_a_row(text, literal(words("lms.type_unit")))
    return in_a_row(text, filled(words, "lms.unit_is", unit=enter.unit)) if enter.unit else text


def lms_instruction(response: Response, is_gap: bool, words: Catalogue) -> Text:
    """What form to answer in."""
    match response:
        case Choose() if response.truth is not None:
            keys = ["lms.choose_verdict"]
        case Choose():
            keys = ["lms.choose_many" if response.many else "lms.choose_one"]
        case Enter() if is_gap:
            keys = ["lms.type_missing"]
        case Enter():
            return _number_instruction(response, words)
        case Reveal() if response.accept:
            keys = ["lms.type_missing" if is_gap else "lms.type_answer"]
            keys += ["ask.powers"] * response.answer.has_maths
        case Reveal() | EnterFormula() | Gaps():
            keys = ["lms.write_answer"]
        case Match():
            return literal(matching_instruction(response, "matching.pick", words))
        case Order():
            keys = ["ask.order"]
    return _said(words, *keys)


@lru_cache(maxsize=256)
def _said(words: Catalogue, *keys: str) -> Text:
    return literal(words.sentences(map(phrase, keys)))


def stack_instruction(response: Enter | EnterFormula, words: Catalogue) -> Text:
    """STACK shows how it read a response, and asks again if it cannot."""
    if isinstance(response, Enter):
        said = [phrase("ask.complex_parts")] * response.is_complex
        said += [phrase(f"up_to.{response.up_to}")] * bool(response.up_to)
        unit = None if response.asked_unit else response.unit
        said += [*response.instruction, *[phrase("lms.type_unit")] * bool(response.asked_unit)]
    else:
        formula, unit = response.formula, response.unit
        said = list(response.instruction)
        if formula.symbols and formula.form != "exact":
            key = "face.logic" if formula.logic else "face.formula_in"
            said.insert(0, phrase("stop", text=phrase(key, symbols=", ".join(formula.symbols))))
    text = literal(words.sentences(said))
    return in_a_row(text, filled(words, "lms.unit_is", unit=unit)) if unit else text


def _number_instruction(enter: Enter, words: Catalogue) -> Text:
    said = [precision(enter, words)]
    if enter.asked:
        said.insert(0, _strong(literal(_entries_asked(enter, words))))
    if enter.power:
        factor = literal(Maths(f"10^{{{abs(enter.power)}}}"))
        key = "lms.multiply" if enter.power > 0 else "lms.divide"
        said.append(_strong(filled(words, key, factor=factor)))
    # Moodle reads `1/3` as 1 and `25%` as 25.
    said.append(literal(words("lms.plain_number")))
    if enter.signs.has_comma:
        # Moodle and Canvas go by the student's own language, and drop its thousands separator.
        said.append(literal(words("lms.decimal_sign")))
    if not enter.power and any("e" in number.decimal for number in enter.entries):
        said.append(literal(words("lms.power_of_ten", number=Decimal("1.5"))))
    return in_a_row(*said)


def _strong(text: Text) -> Text:
    return text._replace(nodes=(Element("strong", text.nodes),))


def _entries_asked(enter: Enter, words: Catalogue) -> str:
    if len(enter.asked) > 1:
        return words("lms.only_boxes")
    if enter.is_complex:
        index, side = divmod(enter.asked[0], 2)
        if enter.written_shape:
            return words("lms.only_imaginary_of" if side else "lms.only_real_of", number=index + 1)
        return words("lms.only_imaginary" if side else "lms.only_real")
    row, column = divmod(enter.asked[0], enter.shape[-1])
    if enter.shape[1:]:
        return words("lms.only_cell", row=row + 1, column=column + 1)
    return words("lms.only_entry", number=column + 1)
