"""The record of one build of an exam, as `NAME.exam.json` holds it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, PlainSerializer, TypeAdapter, ValidationError
from typing_extensions import TypeAliasType

from cardproof.diagnostics import refused
from cardproof.files import Guard

MAX_BYTES = 1_000_000_000

Drawn = TypeAliasType("Drawn", "bool | int | float | str | list[Drawn]")
Form = Literal["choose", "number", "formula", "match", "order", "gaps", "written"]
FieldKind = Literal["one", "several", "letters", "number", "points", "student"]
"""What a part's boxes take: one choice or several, a letter in each row, a number's characters,
the marker's points, or the student number's digits."""


@dataclass(frozen=True)
class Student:
    """Each is as the class list has it, and empty where it has none."""

    name: str
    id: str
    """The student number."""
    email: str = ""
    username: str = ""
    """Moodle's username, or Canvas's `SIS Login ID`."""
    canvas_id: str = ""
    section: str = ""


@dataclass(frozen=True)
class RecordedText:
    text: str
    """Plain words, with maths made readable."""
    html: str = ""
    """Only where it has markup. Maths stands between `\\(` and `\\)`, or `\\[` and `\\]`."""


@dataclass(frozen=True)
class RecordedNumber:
    value: Fraction
    tolerance: Fraction
    decimal: str
    """What a student would write."""

    def accepts(self, response: Fraction) -> bool:
        return abs(response - self.value) <= self.tolerance


@dataclass(frozen=True)
class RecordedAnswer:
    """An option, a step, a side of a pair, or a known mistake."""

    id: str
    """What it is in the card, and so the same on every paper: `choices.2`, `true`, `steps.0`,
    `mistakes.1`. Under `offer`, the key is `answer` and each made-up option is `near`."""
    shown: RecordedText
    correct: bool = False
    why: RecordedText | None = None
    credit: float = 0
    """The share of the part's points that a wrong one earns."""
    entries: tuple[RecordedNumber, ...] = ()
    """Its numbers, if it is a mistake or an option that was worked out."""


@dataclass(frozen=True)
class RecordedPart:
    name: str
    form: Form
    points: float
    ask: RecordedText | None = None
    instruction: str = ""
    """The precision or the form that was asked for."""
    options: tuple[RecordedAnswer, ...] = ()
    """As printed, from A on: the options to choose, the steps to order, or the sides to match."""
    many: bool = False
    """Whether to tick all that apply. If not, any one option that is `correct` is right."""
    truth: bool | None = None
    """The verdict, where the options are True and then False."""
    lefts: tuple[RecordedAnswer, ...] = ()
    key: tuple[int, ...] = ()
    """Indices into `options`: one for each left side, or the steps in their right order."""
    answer: RecordedText | None = None
    """The key as it is shown, where there are no options. It lacks its unit."""
    entries: tuple[RecordedNumber, ...] = ()
    """Row by row. A complex number takes two."""
    shape: tuple[int, ...] = ()
    is_complex: bool = False
    unit: RecordedText | None = None
    asks_unit: bool = False
    up_to: str = ""
    accept: tuple[str, ...] = ()
    """Every right spelling of an answer in words."""
    mistakes: tuple[RecordedAnswer, ...] = ()
    """Of two that match a response, the first counts."""

    @property
    def is_plain_number(self) -> bool:
        return self.form == "number" and not (self.shape or self.asks_unit or self.up_to)


@dataclass(frozen=True)
class RecordedQuestion:
    bank: str
    id: str
    number: int
    """As printed on this paper."""
    values: dict[str, Drawn]
    """Each var. A rational is an exact string."""
    prompt: RecordedText
    """As it was asked, with `___` for each gap."""
    parts: tuple[RecordedPart, ...]
    solution: RecordedText | None = None

    @property
    def points(self) -> float:
        return sum(part.points for part in self.parts)


@dataclass(frozen=True)
class RecordedBox:
    """In millimetres from the top left of its page, which is counted from 1 in its file."""

    file: str
    page: int
    x: float
    y: float
    width: float
    height: float
    correct: bool
    """Whether a perfect paper marks it."""
    question: str | None = None
    """The card's id. A box for the student number has none."""
    sheet: int = 1
    """Which of its paper's answer sheets it is on."""
    number: int = 0
    part: str = ""
    """These two are its question's number and its part's name."""
    kind: FieldKind = "one"
    row: int = 0
    """Counted from 0: the left side, the place in an order, or the column of a grid."""
    value: str = ""
    """What marking it says: a letter, `true`, `false`, a character of a number, or points."""


_CARRIED = {"sheet": 1, "number": 0, "part": "", "kind": "one", "row": 0}
"""Boxes are most of a record, so each has these only where they differ from the box before."""


def _abridged(boxes: Sequence[RecordedBox]) -> list[dict[str, object]]:
    written, before = [], _CARRIED
    for box in map(vars, boxes):
        written.append({key: held for key, held in box.items() if held != before.get(key)})
        before = {key: box[key] for key in _CARRIED}
    return written


def _in_full(boxes: object) -> object:
    if not isinstance(boxes, list) or not all(isinstance(box, dict) for box in boxes):
        return boxes
    return [*accumulate(boxes, lambda last, box: last | {"question": None} | box)]


@dataclass(frozen=True)
class RecordedPaper:
    paper: str
    """`A` to `Z`, or a number where all papers come in one file."""
    student: Student | None
    points: float
    questions: tuple[RecordedQuestion, ...]
    """In the order printed."""
    boxes: Annotated[tuple[RecordedBox, ...], PlainSerializer(_abridged), BeforeValidator(_in_full)]
    file: str = ""
    pages: tuple[int, ...] = ()
    """Its first and last page in that file, if the file was made."""


@dataclass(frozen=True)
class MarkingRules:
    wrong: float
    """The share of its points that a wrong choice earns: 0 or less."""
    several: Literal["all", "partial"]


@dataclass(frozen=True)
class ExamRecord:
    format: Literal[1]
    build: str
    digest: str
    """Of all that was printed and recorded. The build code is taken from it."""
    recipe: str
    """Its path in the project, with no ending. It tells two exams of one name apart."""
    name: str
    title: str
    language: str
    marking: MarkingRules
    answer_sheet: bool
    order: tuple[tuple[str, str], ...]
    """The bank and id of each question, in the order of the recipe."""
    papers: tuple[RecordedPaper, ...]
    page_size: tuple[float, ...] = ()
    """Width and height in millimetres."""


@cache
def _adapter() -> TypeAdapter[ExamRecord]:
    return TypeAdapter(ExamRecord)


def to_bytes(record: ExamRecord) -> bytes:
    return _adapter().dump_json(record, exclude_defaults=True) + b"\n"


def read_record(path: Path, guard: Guard) -> ExamRecord:
    return from_bytes(guard.read(path, MAX_BYTES), path)


def from_bytes(content: bytes, path: Path) -> ExamRecord:
    """Raises Refused."""
    try:
        return _adapter().validate_json(content)
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] == ("format",) and first["type"] == "literal_error":
            raise refused(path, "this record is of a later format", "Update cardproof.") from None
        where = "".join(f" at `{'.'.join(map(str, at))}`" for at in [first["loc"]] if at)
        message = f"this is not an exam's record, or it is damaged{where}"
        raise refused(path, message, "Restore it from a backup.") from None
