"""The options of the paper outputs, as a recipe gives them."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from cardproof.source.model import AnyCase, Model
from cardproof.source.options import SeededOptions
from cardproof.source.selection import Selection


class PaperOptions(SeededOptions):
    paper: Annotated[Literal["a4", "letter"], AnyCase] = "a4"

    def draw(self, seed: int, variants: int) -> tuple[int, int]:
        return super().draw(seed, 1)


class CramOptions(PaperOptions):
    pages: Annotated[int, Field(ge=1, le=1000)] | None = None


class CardsOptions(PaperOptions):
    pass


class WorkbookOptions(PaperOptions):
    pass


class Section(Model):
    title: str = ""
    instructions: str = ""
    select: Selection = Field(default_factory=Selection)
    questions: Annotated[int, Field(ge=1)] | None = None
    points: Annotated[float, Field(gt=0, le=1000)] | None = None


class ExamOptions(PaperOptions):
    graded: ClassVar[bool] = True

    versions: Annotated[int, Field(ge=1, le=26)] = 1
    minutes: Annotated[int, Field(ge=1)] | None = None
    instructions: str = ""
    sections: tuple[Section, ...] = ()

    def draw(self, seed: int, variants: int) -> tuple[int, int]:
        return super().draw(seed, variants)[0], self.versions
