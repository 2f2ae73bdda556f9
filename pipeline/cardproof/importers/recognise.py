"""Tells a true/false, choice or cloze card from a basic one, given its two sides as typed."""

import re
from typing import NamedTuple

from cardproof.importers.draft import Draft, DraftChoice, Location, Notes
from cardproof.importers.options import ListedOption, SplitQuestion, named_options, split_options

GAP = re.compile(r"\{\{c\d+(?:,\d+)*::")

_EITHER = r"(?:true ?(?:/|or|-|,|\\) ?false|t ?(?:/|or) ?f)\b"
_LEADING = re.compile(
    rf"[*_(\[]{{0,3}}(?:is (?:this|it|the following)(?: statement)? )?{_EITHER}"
    r"[ ?:.,!)\]*_]{0,6}(?:[-–—]\s)?\s*",
    re.I,
)
_TRAILING = re.compile(rf"[-–—,:]?\s[*_(\[]{{0,3}}{_EITHER}[ ?.)\]*_]{{0,6}}\Z", re.I)
_VERDICT = re.compile(r"[*_]{0,2}(true|false|yes|no|t|f)(?![^\W_])([*_.!,:;]*)", re.I)
_REASON_FOLLOWS = re.compile(
    r" *(?:\n|\Z|[-–—]+\s|[–—(]|(?:because|since|as|it|they|the|this|we|there)\b)", re.I
)
_QUESTION_MARK = re.compile(
    r"[?？؟](?: ?[(\[][^()\[\]\n]{1,40}[)\]])?(?>[^\w\n`?？؟]|_){0,12}+$", re.M
)
"""At the end of a line, but for signs and a remark such as "(Choose two.)"."""
_OPENER = re.compile(
    r"(?:what|which|who|whom|whose|when|where|why|how|define|explain|describe|name|list|state"
    r"|give|compare|calculate|compute|evaluate|find|derive|prove|write|translate|identify)\b",
    re.I,
)
_PLACE_BOUND = re.compile(
    r"\b(?:above|below|both|neither|(?:all|none) of)\b"
    r"|\b[a-h1-9] (?:and|or|&) [a-h1-9]\b|\A[a-h]\Z",
    re.I,
)


class StatedVerdict(NamedTuple):
    is_true: bool
    reason: str


def asks(text: str) -> bool:
    """Whether this is worded as a question or a task."""
    return bool(_QUESTION_MARK.search(text)) or statement_in(text) is not None


def opens_like_question(text: str) -> bool:
    return bool(_OPENER.match(text.lstrip("#*_ ")))


def statement_in(question: str) -> str | None:
    """What is left of a question without its "True or false?", if it has one."""
    if found := _LEADING.match(question):
        return question[found.end() :]
    if found := _TRAILING.search(question, max(0, len(question) - 40)):
        return question[: found.start()].rstrip()
    return None


def verdict_in(answer: str, *, expected: bool) -> StatedVerdict | None:
    """`False, it only speeds it up`. Where a verdict is `expected`, so are `F` and `no`."""
    found = _VERDICT.match(answer)
    if not found or not (expected or len(found[1]) > 3):
        return None
    rest = answer[found.end() :]
    # "False positives are rare" and "T-cells" give no verdict.
    if not found[2].strip("*_") and not _REASON_FOLLOWS.match(rest):
        return None
    reason = re.sub(r"\A *(?:[-–—]+ |[–—])", "", rest).strip()
    return StatedVerdict(found[1][0].lower() in "ty", reason)


def recognise(notes: Notes, place: Location, question: str, answer: str) -> Draft | None:
    """The card that these two sides make. None, with a warning, if they make none."""
    if GAP.search(question):
        draft = Draft(place, "cloze", {"text": question})
        draft.add_notes(answer)
        return draft
    stem, options, remark = quiz = split_options(question)
    if stem and any(option.marked for option in options):
        return _marked_choice(notes, place, quiz, answer)
    if options and not answer:
        notes.leave_out(place, "none of this question's options is marked as right", "Mark one.")
        return None
    if not question or not answer:
        missing = "question has no answer" if question else "answer has no question"
        notes.leave_out(place, f"this {missing}", "Add it and import again, or write the card.")
        return None
    return (
        (None if remark else _choice(notes, place, stem, options, answer))
        or _true_or_false(notes, place, question, answer)
        or Draft(place, "basic", {"question": question, "answer": answer})
    )


def true_or_false(place: Location, statement: str, verdict: StatedVerdict) -> Draft:
    texts = {"statement": statement, **({"reason": verdict.reason} if verdict.reason else {})}
    return Draft(place, "truefalse", texts, {"answer": str(verdict.is_true).lower()})


def choice(place: Location, stem: str, options: list[ListedOption], right: set[int]) -> Draft:
    if len(right) == 1 and sorted(one.text.lower() for one in options) == ["false", "true"]:
        verdict = StatedVerdict(options[min(right)].text.lower() == "true", "")
        return true_or_false(place, statement_in(stem) or stem, verdict)
    listed = (DraftChoice(option.text, index in right) for index, option in enumerate(options))
    choices = list(dict.fromkeys(listed))
    draft = Draft(place, "choice", {"question": stem}, choices=choices)
    if any(_PLACE_BOUND.search(option.text) for option in options):
        draft.settings["shuffle"] = "false"
    return draft


def explain(draft: Draft, explanation: str) -> None:
    if explanation and draft.type == "truefalse" and "reason" not in draft.texts:
        draft.texts["reason"] = explanation
    else:
        draft.add_notes(explanation)


def _true_or_false(notes: Notes, place: Location, question: str, answer: str) -> Draft | None:
    statement = statement_in(question)
    verdict = verdict_in(answer, expected=bool(statement))
    if statement and not verdict:
        notes.warn(
            place,
            "kept as a basic card: its answer does not start with true or false",
            "Start the answer with `True.` or `False.` to get a true/false card.",
        )
    # "false" is no verdict in a vocabulary list, nor after "What does `bool([])` give?"
    is_claim = len(question.split()) > 2 and not asks(question) and not _OPENER.match(question)
    is_claim = is_claim and "```" not in question
    if verdict and (statement or is_claim):
        return true_or_false(place, statement or question, verdict)
    return None


def _marked_choice(notes: Notes, place: Location, quiz: SplitQuestion, answer: str) -> Draft | None:
    marked = {index for index, option in enumerate(quiz.options) if option.marked}
    lettered = [
        option._replace(label=option.label or chr(ord("a") + index))
        for index, option in enumerate(quiz.options)
    ]
    named = named_options(answer, lettered) if answer else None
    if named and named.indices != marked:
        cause = "its answer names another option than the one that is marked"
        notes.leave_out(place, cause, "Make the two agree.")
        return None
    draft = choice(place, quiz.stem, quiz.options, marked)
    explain(draft, quiz.remark)
    explain(draft, named.remark if named else answer)
    return draft


def _choice(
    notes: Notes, place: Location, stem: str, options: list[ListedOption], key: str
) -> Draft | None:
    if not stem or not options:
        return None
    named = named_options(key, options)
    if named is None:
        notes.warn(
            place,
            "kept as a basic card: its answer does not single out any of the listed options",
            "For a choice card, give the option's label and text, as in `b) Paris`.",
        )
        return None
    draft = choice(place, stem, options, named.indices)
    explain(draft, named.remark)
    return draft
