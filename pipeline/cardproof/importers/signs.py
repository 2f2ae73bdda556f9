"""The signs of a bad import, which are looked for in what any reader made."""

import re
from collections import Counter
from itertools import pairwise

from cardproof.importers.draft import UNREAD_EQUATION, Draft, Notes
from cardproof.importers.markup.markdown import EMBEDDED_NOTE
from cardproof.importers.options import CORRECT
from cardproof.importers.sides import doubts_about_sides

_CODE = re.compile(r"(```|~~~)(?s:.)*?(?:\1|\Z)|`[^`\n]*+`|<(pre|code)\b(?s:.)*?(?:</\2>|\Z)")
_KEY = re.compile(
    r"^[ \t]*+(?:(?:[-*+] ++)?\[[xX]\] |\*\(?[a-hA-H][.)] [^*\n]*+$)"
    rf"|(?i:\((?:{'|'.join(CORRECT.split())})\)) *$"
    r"|\n[ \t#>*]*+(?i:correct answer|answer|ans)\**+:[ *]*+[^\W_]|</summary>",
    re.M,
)
_MARKER = re.compile(
    r"<!--(?:SR|ID):|#(?<!\S#)(?:card|flashcards?)(?![\w-])|card-[a-z-]++::|id:: \w{8}-|\{\{cloze "
    r"|\n(?:\?\??|START|TARGET DECK:.*) *(?=\n)|\nQ\d*+: (?=.*+\n+A\d*+: )"
)
_EMPTY_CODE = re.compile(r"(?>\s*+```\w*+\s++```)++\s*+")
_HTML_BLOCK = re.compile(r"^</(?:ul|ol|table|div|p)>$", re.M)
_FEW = 5
"""Fewer cards than this may be alike by chance."""


def doubts_about(notes: Notes, *, keep: bool) -> list[str]:
    """Why the file seems misread. Cards that show a sign are left out, or warned of with `keep`."""
    found = [(draft, _sign(draft)) for draft in notes.drafts]
    signs = Counter(sign for _, sign in found if sign)
    doubts = [*notes.doubts, *_answers_alike(notes.drafts), *_mostly_lost(notes)]
    doubts += doubts_about_sides(notes)
    if signs.total() * 5 > len(found):
        doubts.append(f"in {signs.total():,} of {len(found):,} cards, {signs.most_common()[0][0]}")
    for draft, sign in found if signs else ():
        if sign and keep:
            notes.warn(draft.place, sign, "Check this card.")
        elif sign:
            notes.leave_out(draft.place, sign, "To keep such cards, name the layout with --layout.")
    if signs and not keep:
        notes.drafts = [draft for draft, sign in found if not sign]
    if notes.markup == "typed":
        _warn_of_html(notes)
    return doubts


def _sign(draft: Draft) -> str:
    whole = "\0".join([*draft.texts.values(), *(choice.text for choice in draft.choices)])
    if UNREAD_EQUATION in whole:
        return "an equation or object of Word's could not be read"
    sides = [side for side in (draft.prompt, draft.back) if side]
    if "![[" in whole and any(not EMBEDDED_NOTE.sub("", side).strip() for side in sides):
        return "a side only embeds another note, whose text must be pasted in"
    if "```" in whole and any(_EMPTY_CODE.fullmatch(side) for side in sides):
        return "a side is only an empty code block"
    if _MARKER.search(whole) and (marker := _MARKER.search(_CODE.sub("", whole))):
        return f"the marker `{marker[0].strip()}` is left in the text"
    if whole.count("```") % 2 and "\n\n" in whole:
        return "a code block is not closed, and may hide other cards"
    front = draft.prompt
    if "\n" in front and draft.type != "cloze" and _KEY.search(_CODE.sub("", front)):
        return "the key shows on the front"
    return ""


def _warn_of_html(notes: Notes) -> None:
    for draft in notes.drafts:
        if any(_HTML_BLOCK.search(_CODE.sub("", t)) for t in draft.texts.values() if "</" in t):
            remedy = "To have them read, give the file the ending .md."
            notes.warn(draft.place, "the HTML tags in this card will show as typed", remedy)


def _mostly_lost(notes: Notes) -> list[str]:
    """A table may be half filled in. But if it has more columns, the wrong ones may be read."""
    is_lost = notes.markup.startswith("cell") and notes.left_out >= len(notes.drafts) > 3
    is_lost = is_lost and all(one.fields or "notes" in one.texts for one in notes.drafts)
    return [f"{notes.left_out:,} rows would be left out"] * is_lost


def _answers_alike(drafts: list[Draft]) -> list[str]:
    answered = [draft for draft in drafts if draft.type in ("basic", "definition")]
    answers = [draft.back for draft in answered]
    if len(answers) < _FEW or not all(one.fields or "notes" in one.texts for one in answered):
        return []
    if len(set(answers)) == 1:
        return ["every card has the same answer, and more is in its notes"]
    if all(len(answer) < 10 and answer.isdecimal() for answer in answers):
        rising = sum(int(a) < int(b) for a, b in pairwise(answers))
        if rising >= 0.9 * (len(answers) - 1):
            return ["the answers count upwards as row numbers do, and more is in the notes"]
    return []
