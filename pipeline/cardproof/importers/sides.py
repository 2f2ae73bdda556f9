"""The signs that a card was cut in the wrong place, though all of its text is in it.

Each may also be what the author meant. So a few such cards are kept with a warning, and many of
them put the layout in doubt.
"""

import re
from collections import Counter
from collections.abc import Callable
from statistics import median

from cardproof.importers.draft import Draft, Notes
from cardproof.importers.options import label_of, options_in_a_row
from cardproof.importers.recognise import asks, opens_like_question

_ROW_OF_KEYS = re.compile(r"(?:\b\d{1,3} ?[-.):=] ?\(?[a-hA-H]\b\)?[,;]?(?:\s++|\Z)){4}")
_LIST = re.compile(r"(?>(?:[-*+•]|\d[.)]|\(?[a-hA-H][.)]) .*+\s*+){2,}+")
_OFFERS = re.compile(r"\b(?:which (?:one )?of (?:the following|these)|all that apply)\b", re.I)
_POINTS = re.compile(r"\b(?:following|below|this (?:code|picture|image|figure|table))\b", re.I)
_EXHIBIT = ("```", "~~~", "![", "|")
_LETTER = re.compile(r"\W{0,3}[a-eA-E]\W{0,3}")
_ONLY_LABEL = re.compile(
    r"\W*+(?:(?:flash ?)?card|question|answer|front|back|exercise|problem)\W*+\d++\W*+", re.I
)
_LEADING_LABEL = re.compile(r"\W{0,3}([^\W\d]{1,12}) ?\d*+\**+:")
_REMARK = re.compile(r"[(\[][^()\[\]\n]{1,20}[)\]](?= *$)", re.M)
_FEW = 5
_LONG = 12
"""An answer of so many times the usual length may have swallowed other cards."""


def _has_options(text: str) -> bool:
    if "\n" not in text:
        return bool(options_in_a_row(text))
    lines = (one for line in text.split("\n") for one in options_in_a_row(line) or [line])
    return "ab" in "".join(map(label_of, lines))


def _asks_instead(front: str, back: str) -> bool:
    first = back.partition("\n")[0]
    is_sentence = first.count(" ") > 2 and asks(first)
    return is_sentence and not (asks(front) or opens_like_question(front))


def _lists_options(front: str, back: str) -> bool:
    is_offered = _OFFERS.search(front) and "\n" not in front
    return bool(is_offered and (_LIST.match(back) or _has_options(back)))


def _holds_exhibit(front: str, back: str) -> bool:
    is_alone = "\n" not in front and not re.search(r"`|!\[|: *\S", front)
    return back.startswith(_EXHIBIT) and is_alone and bool(_POINTS.search(front))


def _names_lost_option(front: str, back: str) -> bool:
    first, _, below = back.partition("\n")
    # Above other lines, `- A` is just an item of their list.
    is_letter = bool(_LETTER.fullmatch(first)) and not (below and first[0] in "-*+•")
    return is_letter and "\n" not in front and len(front.split()) > 4


def _is_label(front: str, back: str) -> bool:
    return bool(_ONLY_LABEL.fullmatch(front) or _ONLY_LABEL.fullmatch(back))


_SIGNS: dict[str, Callable[[str, str], bool]] = {
    "the back asks a question, and the front does not": _asks_instead,
    "the options seem to be on the back, with no key": _lists_options,
    "what the front points at seems to be on the back": _holds_exhibit,
    "the answer is a letter, and the front has no options": _names_lost_option,
    "one side is only a label": _is_label,
}


def doubts_about_sides(notes: Notes) -> list[str]:
    """Warns of single cards. Anki and question banks, which hold HTML, state their sides."""
    cards = [one for one in notes.drafts if one.type in ("basic", "definition")]
    if not cards or notes.markup == "html":
        return []
    usual = median(len(card.back) for card in cards)
    found = [(card, sign) for card in cards if (sign := _sign(card.prompt, card.back, usual))]
    doubts = _without_keys(cards, len(notes.drafts)) + _alike(cards)
    if _ROW_OF_KEYS.search("\0".join(notes.drafts[-1].texts.values())) and len(notes.drafts) > 3:
        doubts.append("the last card ends in the keys of the others")
    if len(found) > max(1, len(notes.drafts) / 3):
        commonest = Counter(sign for _, sign in found).most_common()[0][0]
        return [*doubts, f"in {len(found):,} of {len(notes.drafts):,} cards, {commonest}"]
    for card, sign in found:
        notes.warn(card.place, sign, "Check this card.")
    return doubts


def _sign(front: str, back: str, usual: float) -> str:
    if len(back) > _LONG * usual and sum(map(asks, back.split("\n"))) > 1:
        return "this long answer holds further questions, which may be cards"
    return next((sign for sign, shows in _SIGNS.items() if shows(front, back)), "")


def _without_keys(cards: list[Draft], total: int) -> list[str]:
    """An exam paper has options below each question too, but they are not its answers."""
    lists = [card.back for card in cards if _has_options(card.back)]
    if not len(lists) * 2 > total > 1:
        return []
    remarks = Counter(remark for back in lists for remark in set(_REMARK.findall(back)))
    shared = [remark for remark, count in remarks.most_common(1) if count * 2 > len(lists)]
    advice = f" (if `{shared[0]}` marks it, replace that with `(correct)`)" if shared else ""
    return [f"the answers are lettered options, with no key{advice}"]


def _alike(cards: list[Draft]) -> list[str]:
    """What most cards share belongs to the layout: a category, or a label that was not read."""
    if len(cards) < _FEW:
        return []
    fronts = [card.prompt for card in cards]
    if len(set(fronts)) * 3 <= len(fronts):
        return ["the same few fronts come again and again"]
    for side, texts in (("fronts", fronts), ("backs", [card.back for card in cards])):
        labels = Counter(found[1] for text in texts if (found := _LEADING_LABEL.match(text)))
        for label, count in labels.most_common(1):
            if count > 0.8 * len(cards) and not opens_like_question(label):
                return [f"the {side} start with `{label}:`, a label that it does not read"]
    return []
