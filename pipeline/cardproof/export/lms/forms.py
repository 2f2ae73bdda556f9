"""What an LMS can ask. Every text here is HTML in the platform's dialect, unless it says not."""

from decimal import Decimal
from typing import NamedTuple

from cardproof.export.asking.spelling import Spelling
from cardproof.text.html import Dialect


class Choice(NamedTuple):
    text: str
    correct: bool
    why: str = ""


class Pick(NamedTuple):
    choices: list[Choice]
    many: bool = False
    shuffle: bool = True
    truth: bool | None = None


class Interval(NamedTuple):
    value: Decimal
    tolerance: Decimal

    def holds(self, number: Decimal) -> bool:
        return abs(number - self.value) <= self.tolerance


class Slip(NamedTuple):
    """A listed mistake."""

    text: str
    why: str
    entries: tuple[Interval, ...] = ()


class Numbers(NamedTuple):
    entries: tuple[Interval, ...]
    shape: tuple[int, ...]


class Steps(NamedTuple):
    steps: list[str]


class Essay(NamedTuple):
    """Marked by hand, against the task's `key`."""


Form = Pick | Numbers | Spelling | Steps | Essay


class Task(NamedTuple):
    """One thing to answer: a part of a problem, or a gap of a cloze."""

    form: Form
    instruction: str
    """What form to answer in."""
    key: str = ""
    """The model answer, where the form does not show it."""
    slips: tuple[Slip, ...] = ()
    name: str = "answer"
    label: str = ""
    """Such as `(a)`, where the student needs one to tell the tasks apart."""
    ask: str = ""
    points: float = 1


class Draft(NamedTuple):
    """A variant, converted. Its prompt holds `field(n)` where task `n` is a gap in the words."""

    prompt: str
    tasks: list[Task]
    hints: list[str]
    feedback: str


class Item(NamedTuple):
    """One question of the LMS."""

    text: str
    tasks: list[Task]
    hints: list[str]
    feedback: str
    embedded: bool
    """Whether the text holds `field(n)` for each task. If not, there is one task."""
    variant: int
    """Counted from 1."""

    @property
    def points(self) -> float:
        return sum(task.points for task in self.tasks)


class Platform(NamedTuple):
    dialect: Dialect
    decimals: int
    """How many decimal places of a response count."""
    magnitude: int
    """Numbers must stay below this power of ten."""
    embeds: tuple[type, ...]
    """The forms that can share a question."""
    most_fields: int | None = None
    compares_case: bool = False


def field(number: int) -> str:
    """A stand-in for an input box. No card's text can hold this character."""
    return f"\0{number}\0"


def with_fields(text: str, fields: list[str]) -> str:
    pieces = text.split("\0")
    pieces[1::2] = [fields[int(number)] for number in pieces[1::2]]
    return "".join(pieces)
