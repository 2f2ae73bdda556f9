"""The keys of a choice, which are the same on a card and on a part."""

from typing import Annotated, Any, NamedTuple

from pydantic import model_validator

from cardproof.diagnostics import KeyPath
from cardproof.source.flow import FlowList, FlowMap
from cardproof.source.model import Code, Model, Side, about
from cardproof.source.references import refer_to_each_other

MAX_CHOICES = 26
_VERDICTS = {"": False, "true": True, "yes": True, "false": False, "no": False}

Offer = Annotated[int | None, about("Ask as a choice of so many.", ge=2, le=MAX_CHOICES)]


class Alternative(Model):
    sides = {"text": Side.OPTION, "why": Side.BACK}

    text: Annotated[str, about("Markdown with maths.", pattern=r"\S")]
    correct: Annotated[Code, about("`true`, or a condition on the card's vars.")] = ""
    why: Annotated[str, about("Why it is right or wrong.")] = ""

    @property
    def verdict(self) -> bool | None:
        """None where `correct` is an expression."""
        return _VERDICTS.get(self.correct.lower())

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        """`[0, 1]` and `{1, 2}` are texts too."""
        is_set = isinstance(data, FlowMap) and not any(data.values())
        if is_set or isinstance(data, FlowList):
            data = data.source
        return {"text": data} if isinstance(data, str) else data


Alternatives = Annotated[
    tuple[Alternative, ...], about("The options to pick from.", max_length=MAX_CHOICES)
]


class HasChoices(Model):
    choices: Alternatives = ()
    shuffle: Annotated[bool, about("Show the choices in a random order.")] = True
    offer: Offer = None

    @property
    def may_shuffle(self) -> bool:
        """Not if a choice such as "None of the above" would change its meaning."""
        return self.shuffle and not self._has_references

    @property
    def _has_references(self) -> bool:
        if self.shuffle and "shuffle" in self.model_fields_set:
            return False
        return refer_to_each_other(tuple([choice.text for choice in self.choices]))

    def vet_choices(self, noun: str) -> None:
        """Raises ValueError."""
        total = len(self.choices)
        if total < 2:
            raise ValueError(f"a choice {noun} needs at least two choices\nAdd a distractor.")
        if all(choice.verdict is False for choice in self.choices):
            raise ValueError("no choice is correct\nAdd `correct: true` to the right one.")
        if self.offer and self.offer > total:
            raise ValueError(
                f"`offer` is {self.offer}, but there are {total} choices\nAdd some, or lower it."
            )
        if self.offer and self.offer < total and self._has_references:
            raise ValueError(
                "a choice refers to others, which `offer` may leave out\n"
                "Reword it. If it only seems to, write `shuffle: true`."
            )


class ChoiceList(NamedTuple):
    """The choices of a card, or of one of its parts."""

    path: KeyPath
    owner: HasChoices
    span: slice
    """Where they lie among all the choices of the card, each of which has a verdict."""
