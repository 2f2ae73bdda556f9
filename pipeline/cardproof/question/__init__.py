"""What exporters see: frozen questions, free of expressions.

Every card type is lowered to a prompt, parts that each take one of seven response forms, and
remarks that go with the answer. Exporters draw on those, never on `Question.type`.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from cardproof.diagnostics import Place
from cardproof.languages import ENGLISH, Catalogue
from cardproof.languages.signs import Signs, signs_of
from cardproof.question.responses import (
    AskedUnit,
    Choose,
    Enter,
    EnterFormula,
    FormulaKey,
    FormulaTest,
    Gaps,
    Mask,
    Match,
    Mistake,
    Number,
    Occlusion,
    Option,
    Order,
    Response,
    Reveal,
    Sample,
)
from cardproof.text import Text

__all__ = [
    "AskedUnit",
    "Choose",
    "Enter",
    "EnterFormula",
    "FormulaKey",
    "FormulaTest",
    "Gaps",
    "Json",
    "Mask",
    "Match",
    "Mistake",
    "Number",
    "Occlusion",
    "Option",
    "Order",
    "Part",
    "Question",
    "Remark",
    "Response",
    "Reveal",
    "Sample",
    "Speech",
    "Status",
    "Topic",
    "Variant",
]

Json: TypeAlias = "bool | int | float | str | list[Json]"


class Status(StrEnum):
    PROVED = "proved"
    CHECKED = "checked"
    SIMULATED = "simulated"
    DERIVED = "derived"
    ILLUSTRATED = "illustrated"
    PROSE = "prose"
    UNCHECKED = "unchecked"
    FAILED = "failed"


class Part(NamedTuple):
    response: Response
    name: str = "answer"
    ask: Text | None = None
    points: float = 1


class Remark(NamedTuple):
    """A text that goes with the answer, and never with the question."""

    role: Literal["reason", "solution", "notes", "field", "source"]
    text: Text
    label: str = ""
    """The author's name for a `field`."""


class Variant(NamedTuple):
    prompt: Text
    parts: tuple[Part, ...]
    hints: tuple[Text, ...] = ()
    remarks: tuple[Remark, ...] = ()
    reverse: Reveal | None = None
    """A second way to ask: show the only part's answer, and recall this."""
    values: Mapping[str, Json] = {}
    """Each variable; a rational is an exact string."""
    reverse_ask: Text | None = None
    """What the second way asks, where the answer alone does not say which prompt is wanted."""

    @property
    def occlusion(self) -> Occlusion | None:
        response = self.parts[0].response
        return response.occlusion if isinstance(response, Reveal) else None


class Topic(NamedTuple):
    """What the cards of one file share."""

    bank: str
    title: str
    path: tuple[str, ...]
    """The subdeck, outermost first."""
    prompt_language: str = ""
    answer_language: str = ""
    words: Catalogue = ENGLISH


class Speech(NamedTuple):
    """The language in which each side is read aloud. It is empty for a side that is not."""

    prompt: str = ""
    answer: str = ""


class Question(NamedTuple):
    topic: Topic
    id: str
    type: str
    """The card's type, to label and select by."""
    status: Status
    place: Place
    variants: Sequence[Variant]
    """At least one. All have the same parts, in the same forms."""
    role: Literal["question", "term", "statement"] = "question"
    """What the prompt is."""
    tags: tuple[str, ...] = ()
    priority: int = 2
    translations: tuple[tuple[str, str], ...] = ()
    """Language code and plain text, to show beside a term."""
    anki_guid: str = ""
    """The GUID of the Anki note that the card was imported from, if it was."""
    shared_parts: tuple[int, ...] = ()
    """In an LMS: the indices of the parts that share a question. The others get one each."""
    needs_algebra: bool = False
    """In an LMS: whether STACK grades it, which takes formulas and marks a matrix as a whole."""
    has_files: bool = False
    """Whether its texts may link to data files."""
    speech: Speech | None = None

    @property
    def words(self) -> Catalogue:
        """For what an output says within this question. `words.language` is its code."""
        return self.topic.words

    @property
    def signs(self) -> Signs:
        """Those of the numbers in its answers, which a vocabulary list has in another language."""
        return self._signs(self.topic.answer_language)

    @property
    def reverse_signs(self) -> Signs:
        return self._signs(self.topic.prompt_language)

    def _signs(self, side: str) -> Signs:
        return signs_of(side) if side and not self.variants[0].values else self.words.signs

    @property
    def points(self) -> float:
        return sum(part.points for part in self.variants[0].parts)

    @property
    def is_cloze(self) -> bool:
        return isinstance(self.variants[0].parts[0].response, Gaps)
