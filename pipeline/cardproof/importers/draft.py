"""What a reader finds in a file: cards whose texts are still in the file's own markup."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from cardproof.diagnostics import Position, Problem, Refused, refused

MAX_CARDS = 100_000
SPLIT_IT = "Split it, and import each part."
UNREAD_EQUATION = "[equation not read]"
LABEL_THEM = "Start each question with `Q:` and each answer with `A:`, or use two columns."

SourceFormat = Literal["typed", "plain", "cell", "cell about html", "markdown", "html"]
"""`typed` and `plain` are plain text. Only in `typed` can a line break be a mere hard wrap.

Each `cell` is plain text, Markdown or HTML, whichever it shows itself to be.
"""

MediaSource = Callable[[str], bytes]
"""A picture or sound, by the name that the notes give it. Raises Fault."""


class Location(NamedTuple):
    """Where something stands in the imported file."""

    file: Path
    line: int = 0
    text: str = ""
    label: str = ""
    """Names the place where a line number cannot: a sheet, or an Anki note."""

    def warning(self, message: str, remedy: str = "") -> Problem:
        position = Position(self.file, self.line, 1, self.text)
        message = f"{self.label}: {message}" if self.label else message
        return Problem("warning", position, message, remedy=remedy)

    def refusal(self, message: str, remedy: str = "", detail: str = "") -> Refused:
        return Refused(self.warning(message, remedy)._replace(severity="error", detail=detail))


class DraftChoice(NamedTuple):
    text: str
    correct: bool
    why: str = ""


class TextRewriter(Protocol):
    """Turns the texts of one draft into card text."""

    def text(self, text: str, *, is_cloze: bool = False) -> str: ...

    def warn(self, message: str, remedy: str) -> None: ...


@dataclass(slots=True)
class Draft:
    place: Location
    type: str
    texts: dict[str, str]
    """By card key. The first is the prompt."""
    settings: dict[str, str] = field(default_factory=dict)
    """Keys whose values are not Markdown, such as `reverse` and `deck`."""
    choices: list[DraftChoice] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)
    id: str = ""
    origin: str = ""
    """What the source knows it by: its Anki note's GUID, or else the id that a table gives it."""
    keys: dict[str, Any] = field(default_factory=dict)
    """Further keys, such as `parts` and `vars`, just as the card file is to have them."""
    make: "Callable[[TextRewriter], Draft] | None" = None
    """Gives the finished draft, where its shape depends on what its texts become."""

    @property
    def prompt(self) -> str:
        return next(iter(self.texts.values()))

    @property
    def back(self) -> str:
        """The answer or definition. Empty where the key is an option, a verdict or a gap."""
        return self.texts.get("answer") or self.texts.get("definition", "")

    def add_notes(self, notes: str) -> None:
        if notes:
            self.texts["notes"] = "\n\n".join(filter(None, [self.texts.get("notes"), notes]))


@dataclass(slots=True)
class Notes:
    """A file's cards, and everything that its owner should know about how it was read."""

    file: Path
    markup: SourceFormat
    title: str = ""
    tags: list[str] = field(default_factory=list)
    drafts: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """Why the layout may be the wrong one. With any, nothing is written unless it was named."""
    media: MediaSource | None = None
    """None where pictures and sounds are files beside the notes."""
    macros: dict[str, str] = field(default_factory=dict)
    language: dict[str, str] = field(default_factory=dict)
    """Of the `term` and the `definition`, where the file states them."""
    left_out: int = 0
    is_from_anki: bool = False

    def add(self, draft: Draft) -> None:
        self.drafts.append(draft)
        check_count(self.file, len(self.drafts))

    def warn(self, place: Location, message: str, remedy: str = "") -> None:
        self.problems.append(place.warning(message, remedy))

    def leave_out(self, place: Location, cause: str, remedy: str = "") -> None:
        self.left_out += 1
        self.warn(place, f"left out: {cause}", remedy)


def no_cards(file: Path, problems: list[Problem], remedy: str = "") -> Refused:
    return Refused(*problems, *refused(file, "no cards were found here", remedy).problems)


def check_count(file: Path, cards: int) -> None:
    if cards > MAX_CARDS:
        raise refused(file, f"this holds more than {MAX_CARDS:,} cards", SPLIT_IT)


def split_tags(text: str) -> list[str]:
    """`a b` is two tags, as in Anki. So is `cell biology, week 1`, whose spaces become hyphens."""
    listed = text.replace(";", ",")
    tags = listed.split(",") if "," in listed else listed.split()
    return [tag for typed in tags if (tag := "-".join(typed.strip().lstrip("#").split()))]
