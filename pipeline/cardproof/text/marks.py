"""The syntax of placeholders and gaps, which is the same in words and in maths."""

import re

from cardproof.diagnostics import Fault
from cardproof.printed import Slot
from cardproof.text.maths.tokens import FIRST_SLOT

FIRST = FIRST_SLOT
"""Private-use characters from here up stand for things that were taken out of a text."""
MAX_GAP_DEPTH = 8
MAX_GAP_NUMBER = 499
"""Anki makes no card for a gap with a higher number."""

PLACEHOLDER = re.compile(
    r"""<<(?![\s<])(?>"[^"\n]{0,200}+"|'[^'\n]{0,200}+'|[^<>]|<(?!<)|>(?!>)){0,2000}+>>"""
)
BRACKETED = r"(?>[^\[\]]|\[[^\[\]]*+\])*+"
LOCAL_LINK = (
    rf"(?<![A-Za-z0-9_\])!]) \[ (?P<label>{BRACKETED}) \] \( (?![A-Za-z][A-Za-z0-9+.-]++:)"
    r"""(?![^\n()]*\\[.:]) (?P<address> <? (?: \.\.?/ [^\n()]*+"""
    r"""| [^\n()$,;]{0,300}? [^\s()] \. (?:[A-Za-z][A-Za-z0-9]{1,4}|R) (?:[\#?][^\s()]*+)? >?"""
    r"""(?:\ "[^"\n]*+")? )) \)"""
)
"""A verbose pattern for a link whose address reads as a path, unlike `a[i](x)` or `[Ag](aq)`."""
MARK = re.compile(f"([{chr(FIRST)}-\U0010ffff])")
_GAP = re.compile(r"\{\{c([0-9]{1,9}(?:, ?[0-9]{1,9})*)::")
_CONTEXT = 60


def slot_end(source: str, start: int, end: int) -> int:
    """Where the placeholder that opens at `start` ends."""
    match = PLACEHOLDER.match(source, start, end)
    if not match:
        remedy = "End it with `>>`, or put a space after `<<` if it is not a placeholder."
        raise Fault("this placeholder is never closed", remedy, start)
    if match[0] == "<<>>":
        raise Fault("this placeholder is empty", "Put a name or an expression in it.", start)
    return match.end()


def slot_among(expression: str, offset: int, in_maths: bool, line: str, at: int) -> Slot:
    """The slot whose mark is at `line[at]`, with its neighbours."""
    before, after = line[max(0, at - _CONTEXT) : at], line[at + 1 : at + 1 + _CONTEXT]
    before, after = (MARK.sub("<<>>", side) for side in (before, after))
    return Slot(expression, offset, in_maths, before[-_CONTEXT:], after[:_CONTEXT])


def gap_opener(source: str, start: int) -> tuple[tuple[int, ...], int]:
    """The numbers of the gap that opens at `start`, and where its content starts."""
    match = _GAP.match(source, start)
    if not match:
        remedy = "Write it as `{{c1::hidden}}`, with a small `c` and two colons."
        raise Fault("this gap does not start properly", remedy, start)
    numbers = tuple(sorted({int(number) for number in match[1].split(",")}))
    if numbers[0] < 1 or numbers[-1] > MAX_GAP_NUMBER:
        raise Fault(f"gaps are numbered from 1 to {MAX_GAP_NUMBER}", "Renumber this one.", start)
    return numbers, match.end()


def check_hint(source: str, start: int, end: int) -> None:
    if gap := _GAP.search(source, start, end):
        raise Fault("a hint cannot hold a gap", "End the outer gap before this one.", gap.start())


def gap_left_open(start: int) -> Fault:
    remedy = "End it with `}}`. Braces inside it must pair up; write `\\{` for a lone one."
    return Fault("this gap is never closed", remedy, start)


def gap_is_empty(start: int) -> Fault:
    return Fault("this gap hides nothing", "Put the answer after `::`.", start)


def gaps_too_deep(start: int) -> Fault:
    return Fault(f"gaps are nested more than {MAX_GAP_DEPTH} deep", "Split the card.", start)
