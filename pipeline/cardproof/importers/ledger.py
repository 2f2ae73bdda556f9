"""Puts each line of a text in a card, in a deck's name, or on the list of what was left out."""

import re
from collections.abc import Iterable

from cardproof.diagnostics import counted
from cardproof.importers.document import TextLine
from cardproof.importers.draft import Draft, Location, Notes
from cardproof.importers.pattern import check_pattern
from cardproof.importers.recognise import asks, recognise
from cardproof.importers.source import Source

_MAX_TITLE = 120
_PREAMBLE = 300
"""So many characters may be left out of any file. Beyond that, a third of it."""
_LONG_FILE = 40
_PLAIN_SECTION = 7
"""The heading level of a line such as `Week 2`."""
_LABEL = re.compile(r"Q\d*: |> \[!")
_KEY = re.compile(r"\W{0,4}Q?\d{1,4}[\W_]{1,6}[a-hA-H](?: ?[^\w\s]|\Z)")
_COUNTER = re.compile(r"\A(?:flash)?card #?\d+\Z", re.I)
"""A heading that only counts the cards names no deck."""
_APPS_COMMENT = re.compile(r"<!--(?:SR|ID):")
_DECORATION = re.compile(r"\]\([^()]*+\)|\{#[^{}]*+\}|</?[a-z][^<>]*+>|\*\*|[`\[\]]")


class Ledger:
    def __init__(self, source: Source) -> None:
        self.document = document = source.document
        markup = source.markup
        self.notes = Notes(
            source.file, markup, document.title, [*document.tags], media=source.media
        )
        if document.language:
            self.notes.language = dict.fromkeys(("term", "definition"), document.language)
        self._taken: set[int] = set()
        self._cards: list[list[TextLine]] = []

    def place(self, line: TextLine) -> Location:
        return Location(self.notes.file, line.number, line.text)

    def take(self, lines: Iterable[TextLine]) -> None:
        """These lines are in a card, or are the layout's own signs."""
        self._taken.update(line.number for line in lines)

    def add(self, lines: list[TextLine], front: str, back: str = "") -> Draft | None:
        """The card that these lines make. None, with a warning, if they make none."""
        self.take(lines)
        self._cards.append(lines)
        if draft := recognise(self.notes, self.place(lines[0]), front, back):
            self.notes.add(draft)
        return draft

    def close(self, *, among_notes: bool = False) -> Notes:
        """With `among_notes`, the layout marks its cards, so much other text is normal."""
        notes, unfinished = self.notes, self.notes.left_out
        filled = [line for line in self.document.lines if not line.is_blank]
        strays = self._name_decks(filled[self._take_title(filled) :])
        for run in strays:
            extent = f" (to line {run[-1].number})" * (len(run) > 1)
            # Worded apart, so that a lost question is not folded into the warnings about trifles.
            has_question = any(asks(line.words) and not line.fenced for line in run)
            cause = (
                "holds a question, but is in no card" if has_question else "belongs to no question"
            )
            notes.leave_out(self.place(run[0]), f"this text{extent} {cause}")
        self._list_margins()
        unread = sum(len(line.words) for run in strays for line in run)
        whole = sum(len(line.words) for line in filled)
        if not among_notes and unread > max(_PREAMBLE, whole / 3):
            notes.doubts.append(f"{unread / whole:.0%} of the text is in no card")
        if not among_notes:
            self._weigh([line for run in strays for line in run if not line.fenced])
            check_pattern(notes, self._cards, self.place)
        longest = max((sum(map(len, one.texts.values())) for one in notes.drafts), default=0)
        all_ask = len(notes.drafts) > 2 and all(asks(one.prompt) for one in notes.drafts)
        if not (among_notes or all_ask) and longest > whole * 0.6 and len(filled) > _LONG_FILE:
            notes.doubts.append("one card holds most of the text")
        if sum(bool(_LABEL.match(one.prompt)) for one in notes.drafts) * 5 > len(notes.drafts):
            notes.doubts.append("the fronts start with labels that it does not read")
        if unfinished > 2 * len(notes.drafts) > 0:
            notes.doubts.append(f"{counted(unfinished, 'question')} had no answer")
        return notes

    def _weigh(self, strays: list[TextLine]) -> None:
        """Questions and keys are short, so their share of the text does not show their loss."""
        cards = len(self.notes.drafts)
        for kind, lost in (
            ("question", sum(asks(line.words) for line in strays)),
            ("key", sum(bool(_KEY.match(line.words)) for line in strays)),
        ):
            if lost > max(2, cards / 3):
                self.notes.doubts.append(f"{counted(lost, kind)} would be in no card")

    def _take_title(self, filled: list[TextLine]) -> bool:
        if not filled or (top := filled[0]).number in self._taken or top.fenced:
            return False
        name = _name(top)
        if len(name) > _MAX_TITLE or self.notes.title not in ("", name) or top.words[:2] == "- ":
            return False
        sections = (line for line in filled[1:] if top.names_section and line.names_section)
        peers = (line for line in sections if _rank(line) <= _rank(top))
        peer = next((line for line in peers if line.number not in self._taken), None)
        under = self.document.span(top.number + 1, peer.number - 1) if peer else []
        if any(line.number in self._taken or asks(line.words) for line in under):
            return False
        self.notes.title = name
        return True

    def _name_decks(self, filled: list[TextLine]) -> list[list[TextLine]]:
        """Puts each card in the deck of the headings above it, and returns the other lines."""
        drafts = {draft.place.line: draft for draft in self.notes.drafts}
        sections: list[TextLine] = []
        deck = ""
        for line in filled:
            if line.number not in self._taken and line.names_section:
                while sections and _rank(sections[-1]) >= _rank(line):
                    sections.pop()
                sections.append(line)
                deck = "::".join(filter(None, (_COUNTER.sub("", _name(one)) for one in sections)))
            elif sections and (draft := drafts.get(line.number)):
                draft.settings = ({"deck": deck} if deck else {}) | draft.settings
                self.take(sections)
        runs: list[list[TextLine]] = [[]]
        for line in filled:
            if line.number not in self._taken:
                runs[-1].append(line)
            elif runs[-1]:
                runs.append([])
        return [run for run in runs if run]

    def _list_margins(self) -> None:
        document = self.document
        comments = [line for line in document.comments if not _APPS_COMMENT.search(line.text)]
        for lines, kind in ((document.navigation, "links within the page"), (comments, "comments")):
            if lines:
                cause = f"{kind}, on {counted(len(lines), 'line')} from here on"
                self.notes.leave_out(self.place(lines[0]), cause)
        if document.unused_keys:
            self.notes.notices.append(f"Front matter not used: {', '.join(document.unused_keys)}.")


def _rank(line: TextLine) -> int:
    return line.level or _PLAIN_SECTION


def _name(line: TextLine) -> str:
    return _DECORATION.sub("", line.words).lstrip("#").strip("* ").removesuffix(":")
