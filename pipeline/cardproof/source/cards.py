"""The ten card types."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import model_validator

from cardproof.diagnostics import KeyPath
from cardproof.source.answers import Answer, Subproblem
from cardproof.source.any_card import Card, Examples, Written
from cardproof.source.choices import Alternatives, ChoiceList, HasChoices
from cardproof.source.masks import MaskBox
from cardproof.source.model import Code, Model, Side, about, mapping

Prompt = Annotated[str, about("What is asked: Markdown with maths.", pattern=r"\S")]
Prose = Annotated[str, about("Markdown with maths.", pattern=r"\S")]
Reverse = Annotated[bool, about("Add a second Anki card that asks the other way round.")]


class Recall(Written):
    typed: Annotated[bool, about("Ask for the answer to be typed.")] = False
    accept: Annotated[
        tuple[str, ...], about("Other right spellings of a typed answer, or synonyms of a term.")
    ] = ()


class Basic(Recall):
    sides = Card.sides | {"question": Side.QUESTION, "answer": Side.KEY}

    question: Prompt
    answer: Prose
    reverse: Reverse = False


class Definition(Recall):
    sides = Card.sides | {"term": Side.FRONT, "definition": Side.KEY}
    prompt_key = prompt_role = "term"

    term: Prose
    definition: Prose
    translations: Annotated[dict[str, str], about("The term, by language code.")] = mapping()
    reverse: Reverse = True


class TrueFalse(Card):
    sides = Card.sides | {"statement": Side.QUESTION, "reason": Side.BACK}
    prompt_key = prompt_role = "statement"

    statement: Prose
    answer: Annotated[bool | None, about("May be left out if there is a `claim`.")] = None
    reason: Annotated[str, about("Why it is true or false.")] = ""
    claim: Annotated[Code, about("The statement as an expression, to prove or refute.")] = ""
    instance: Annotated[Code, about("One case or step of a true statement. It must hold.")] = ""
    examples: Examples = ()

    @property
    def has_expressions(self) -> bool:
        return bool(self.claim or self.instance or self.examples) or super().has_expressions

    def asserts(self, path: KeyPath, truths: Sequence[bool]) -> bool:
        is_true = any(truths) if self.answer is None else self.answer
        return is_true or self.side(path) is not Side.QUESTION

    @model_validator(mode="after")
    def _has_a_key(self) -> Self:
        if self.instance and self.claim:
            raise ValueError("`instance` stands beside `claim`\nKeep one of them.")
        if self.instance and not self.answer:
            raise ValueError(
                "an `instance` illustrates a true statement\n"
                "Write `answer: true`, or refute a false statement with a `claim`."
            )
        if self.answer is None and not self.claim:
            raise ValueError("`answer` is missing\nAdd `answer: true` or `false`, or a `claim`.")
        return self


class Choice(HasChoices, Written):
    sides = Card.sides | {"question": Side.QUESTION, "choices": Side.NESTED}

    question: Prompt
    choices: Alternatives

    @property
    def has_expressions(self) -> bool:
        computed = any(choice.verdict is None for choice in self.choices)
        return computed or bool(self.offer) or super().has_expressions

    @property
    def choice_lists(self) -> list[ChoiceList]:
        return [ChoiceList((), self, slice(0, len(self.choices)))]

    @model_validator(mode="after")
    def _has_a_key(self) -> Self:
        self.vet_choices("card")
        return self


class Cloze(Written):
    sides = Card.sides | {"text": Side.FRONT, "wrong": Side.WRONG}
    own_keys = Written.own_keys | {"wrong"}
    prompt_key = "text"

    text: Annotated[str, about("Text with gaps such as `{{c1::hidden::hint}}`.", pattern=r"\S")]
    wrong: Annotated[
        dict[str, tuple[Prose, ...]] | None,
        about("Wrong options for an LMS to offer, by gap, as in `c1: [red, green]`."),
    ] = None


class Pair(Model):
    sides = {"left": Side.QUESTION, "right": Side.OPTION}

    left: Prose
    right: Prose


class Matching(Written):
    sides = Card.sides | {"question": Side.QUESTION, "pairs": Side.NESTED, "extra": Side.OPTION}

    question: Prompt
    pairs: Annotated[tuple[Pair, ...], about("What belongs together.", min_length=2, max_length=50)]
    extra: Annotated[tuple[Prose, ...], about("Right sides that fit no pair.", max_length=50)] = ()

    @property
    def key_paths(self) -> list[KeyPath]:
        return [("pairs", index, "right") for index in range(len(self.pairs))]


class OcclusionCard(Written):
    sides = Card.sides | {"question": Side.QUESTION, "image": Side.FRONT, "masks": Side.NESTED}

    question: Annotated[str, about("Shown above the picture.")] = ""
    image: Annotated[str, about("The picture's path from this file.", pattern=r"\S")]
    masks: Annotated[tuple[MaskBox, ...], about("What is hidden: an Anki card each.")] = ()

    @property
    def key_paths(self) -> list[KeyPath]:
        return [("masks", index, "label") for index in range(len(self.masks))]


class Steps(Card):
    sides = Card.sides | {"question": Side.QUESTION, "steps": Side.FRONT}

    question: Prompt
    steps: Annotated[tuple[Prose, ...], about("A method, in order.", min_length=2, max_length=26)]


class Pitfall(Written):
    sides = Card.sides | {
        "question": Side.QUESTION,
        "wrong": Side.WRONG,
        "right": Side.KEY,
        "why": Side.BACK,
    }

    question: Prompt
    wrong: Prose
    right: Prose
    why: Annotated[str, about("Why the wrong answer is wrong.")] = ""


class Computed(Answer, Card):
    sides = Card.sides | {
        "question": Side.QUESTION,
        "solution": Side.BACK,
        "unit": Side.FRONT,
        "options": Side.OPTION,
        "mistakes": Side.BACK,
        "parts": Side.NESTED,
    }

    question: Prompt
    solution: Annotated[str, about("The working, shown with the answer.")] = ""
    examples: Examples = ()
    parts: Annotated[
        tuple[Subproblem, ...], about("Several answers in place of one.", max_length=26)
    ] = ()

    @property
    def has_placeholders(self) -> bool:
        return True

    @property
    def has_expressions(self) -> bool:
        return True

    @property
    def answers(self) -> list[tuple[str, tuple[str | int, ...], Answer]]:
        """Each answer that is worked out, after its name and its path within the card."""
        if not self.parts:
            return [("answer", (), self)]
        return [(part.name, ("parts", i), part) for i, part in enumerate(self.parts) if part.answer]

    @property
    def choice_lists(self) -> list[ChoiceList]:
        lists, end = [], 0
        for index, part in enumerate(self.parts):
            if part.choices:
                span = slice(end, end := end + len(part.choices))
                lists.append(ChoiceList(("parts", index), part, span))
        return lists

    @model_validator(mode="after")
    def _has_a_key(self) -> Self:
        if not self.parts and not self.answer:
            raise ValueError("`answer` is missing\nAdd an `answer`, or `parts`.")
        if self.parts and (stray := sorted(self.model_fields_set & set(Answer.model_fields))):
            raise ValueError(f"`{stray[0]}` stands beside `parts`\nMove it into its part.")
        return self


TYPES: dict[str, type[Card]] = {
    "basic": Basic,
    "definition": Definition,
    "truefalse": TrueFalse,
    "choice": Choice,
    "cloze": Cloze,
    "steps": Steps,
    "pitfall": Pitfall,
    "computed": Computed,
    "matching": Matching,
    "occlusion": OcclusionCard,
}
PROMPT_KEYS = tuple(dict.fromkeys(model.prompt_key for model in TYPES.values()))
