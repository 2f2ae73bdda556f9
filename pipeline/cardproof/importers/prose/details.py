"""The layout `details`: answers are folded into `<details>`, below or under their question."""

import re
from bisect import bisect_right
from collections import Counter
from itertools import groupby
from textwrap import dedent
from typing import NamedTuple

from cardproof.diagnostics import counted
from cardproof.importers.document import ParsedText, TextLine, paragraphs, text_of
from cardproof.importers.draft import Draft, Notes
from cardproof.importers.ledger import Ledger
from cardproof.importers.prose.labels import labels_in, without_label
from cardproof.importers.prose.marks import Mark, Marks, labelled_text
from cardproof.importers.prose.openers import bare, is_worded, questions_above, worded_share
from cardproof.importers.recognise import asks, explain
from cardproof.importers.source import Source

_TAG = re.compile(r"`[^`]*+`|<(/?)details\b[^<>]*+>", re.I)
_OPENING = re.compile(r"<details\b[^<>]*+>", re.I)
_KEY_HEADING = re.compile(r"\A#+ [^\n:：]{1,25}[:：] ?(?=[A-H] *(?:\n|\Z))")
"""`#### Answer: B`, in any language."""
_HINT = re.compile(r"\bhints?\b", re.I)
_SUMMARY = re.compile(r"\s*<summary\b[^<>]*+>(.*?)</summary>", re.I | re.S)
_WRAPPER = r"</?(?:p|div|blockquote|br)\b[^<>]*+>"
_EDGES = re.compile(rf"\A(?>\s*+{_WRAPPER})++|(?:{_WRAPPER}\s*+){{1,9}}\Z", re.I)
_BOLD = re.compile(r"<(b|strong|h\d)>((?>(?!</?\1>).)*+)(?:</\1>)?", re.S)
_INVITES = re.compile(
    r"\A\Z|\b(?:hints?|answers?|solutions?|reveal|show|click|explanation|spoiler|antwort|lösung|respuesta"
    r"|resposta|risposta|réponse|cevap|antwoord|odpowiedź|ответ)\b|答|정답",
    re.I,
)


class _Fold(NamedTuple):
    lines: list[TextLine]
    before: str
    """What stands on its first line, before the tag."""
    summary: str
    content: str


def evidence(source: Source) -> str:
    folds = _folds(source.document) if "<details" in source.text else []
    if not folds:
        return ""
    if _summaries_ask(folds):
        return worded_share([fold.summary for fold in folds], "summaries", share=1 / 3)
    headings = sum(asks(line.words) for line in source.document.lines if line.level)
    is_usual = len(folds) * 2 >= headings
    return f"{counted(len(folds), 'answer')} in <details>" if is_usual else ""


def read(source: Source) -> Notes:
    ledger = Ledger(source)
    folds = _folds(source.document)
    if _summaries_ask(folds):
        for fold in folds:
            _add(ledger, fold.lines, bare(fold.summary), fold.content)
        return ledger.close()
    marks = _questions(source.document, folds)
    starts = sorted(marks)
    for index, group in groupby(folds, lambda fold: bisect_right(starts, fold.lines[0].number)):
        if index and (mark := marks[starts[index - 1]]).part == "question":
            _add_below(ledger, starts[index - 1], mark, list(group))
    return ledger.close()


def _summaries_ask(folds: list[_Fold]) -> bool:
    """Whether the summaries are the questions, and not mere invitations to unfold."""
    names = Counter(fold.summary for fold in folds)
    inviting = (
        n for name, n in names.items() if n > 2 or (len(name) < 40 and _INVITES.search(name))
    )
    return sum(inviting) * 2 < len(folds)


def _questions(document: ParsedText, folds: list[_Fold]) -> Marks:
    folded = {line.number for fold in folds for line in fold.lines[bool(fold.before) :]}
    lines = [line.saying("") if line.number in folded else line for line in document.lines]
    labels = labels_in(document).items()
    asked = {at: mark for at, mark in labels if mark.part == "question" and at not in folded}
    above: Marks = {}
    for end, fold in zip([0, *(fold.lines[-1].number for fold in folds)], folds, strict=False):
        blocks = paragraphs(document.span(end + 1, fold.lines[0].number - (not fold.before)))
        asking = (block for block in blocks if is_worded(text_of(block)))
        for block in [*asking, *blocks[-1:]][:1]:
            above[block[0].number] = Mark("question", bare(block[0].words))
    return questions_above(lines, [fold.lines[0].number for fold in folds], asked, above)


def _add_below(ledger: Ledger, start: int, mark: Mark, folds: list[_Fold]) -> None:
    """A question, and the folds between it and the next: hints, its answer, and explanations."""
    first, *rest = lines = ledger.document.span(start, folds[0].lines[0].number)
    if rest:
        front = labelled_text(
            [first.saying(mark.text), *rest[:-1], rest[-1].saying(folds[0].before)]
        )
    else:
        front = mark.text.partition("<details")[0].strip()
    hints = [fold.content for fold in folds[:-1] if _HINT.search(fold.summary)]
    answer, *more = (fold.content for fold in folds if fold.content not in hints)
    answer = _KEY_HEADING.sub("", answer)
    lines += (line for fold in folds for line in fold.lines)
    if draft := _add(ledger, lines, front, answer):
        draft.hints = hints
        explain(draft, "\n\n".join(more))


def _add(ledger: Ledger, lines: list[TextLine], front: str, back: str) -> Draft | None:
    draft = ledger.add(lines, front, without_label(back))
    if draft and draft.choices and "notes" in draft.texts:
        draft.texts["notes"] = without_label(draft.texts["notes"])
    return draft


def _folds(document: ParsedText) -> list[_Fold]:
    folds: list[_Fold] = []
    inside: list[TextLine] = []
    depth = 0
    for line in document.lines:
        tags = [] if line.fenced else [tag for tag in _TAG.finditer(line.text) if tag[0][0] == "<"]
        if depth and tags and not tags[0][1] and not line.text[:1].isspace():
            # The fold above was never closed, which browsers forgive.
            folds.append(_fold(inside))
            inside, depth = [], 0
        if depth or (tags and not tags[0][1]):
            inside.append(line)
            depth = max(0, depth + sum(-1 if tag[1] else 1 for tag in tags))
        if inside and not depth:
            folds.append(_fold(inside))
            inside = []
    return [*folds, _fold(inside)] if inside else folds


def _fold(lines: list[TextLine]) -> _Fold:
    before, inner = _OPENING.split("\n".join(line.text for line in lines), maxsplit=1)
    head, closing, tail = inner.rpartition("</details>")
    inner = head + tail if closing else tail
    found = _SUMMARY.match(inner)
    summary, content = (found[1], inner[found.end() :]) if found else ("", inner)
    return _Fold(lines, before.strip(), _unwrapped(summary), _unwrapped(content))


def _unwrapped(html: str) -> str:
    """Without the tags around all of it, which only lay it out, and without its indent."""
    html = _EDGES.sub("", html.rstrip())
    if found := _BOLD.fullmatch(html.strip()):
        html = _EDGES.sub("", found[2].rstrip())
    first, _, rest = html.removesuffix("</b>" * ("<b>" not in html)).partition("\n")
    return f"{first.strip()}\n{dedent(rest)}".strip()
