"""A recipe says which cards go to which outputs."""

from typing import Annotated, Any

from pydantic import Field, field_validator

from cardproof.diagnostics import Place, Problem, Refused
from cardproof.outputs import OUTPUTS, unknown_output
from cardproof.source.document import Document, plain_key
from cardproof.source.model import Format, Model, Words, about, mapping, split_words
from cardproof.source.options import Options
from cardproof.source.selection import Selection
from cardproof.source.validation import validate


class Recipe(Model):
    format: Format = 1
    title: Annotated[str, about("The deck's title.")] = ""
    include: Annotated[
        tuple[str, ...], about("Card files and folders, relative to this file.", min_length=1)
    ]
    select: Selection = Field(default_factory=Selection)
    translations: Annotated[
        Words | None, about("Languages to show beside terms, in every output but Anki.")
    ] = None
    outputs: Annotated[dict[str, Any], about("What to build, each with its options.")] = mapping()

    @field_validator("outputs", mode="before")
    @classmethod
    def _from_names(cls, outputs: Any) -> Any:
        names = split_words(outputs)
        listed = isinstance(names, list) and all(isinstance(name, str) for name in names)
        return dict.fromkeys(names) if listed else outputs


def is_recipe(document: Document) -> bool:
    keys = set(map(plain_key, document.data)) if isinstance(document.data, dict) else set()
    return "cards" not in keys and not keys.isdisjoint({"include", "outputs", "select"})


def read_outputs(recipe: Recipe, document: Document, problems: list[Problem]) -> dict[str, Options]:
    outputs = {}
    for typed, data in recipe.outputs.items():
        name, path = plain_key(typed), ("outputs", typed)
        try:
            if name not in OUTPUTS:
                raise Refused(Place(document, path).error(*unknown_output(typed)))
            if name == "anki" and isinstance(data, dict) and data:
                message = "`anki` takes no options, since a note is the same in every deck"
                remedy = "Set `seed`, `variants` and `translations` in cardproof.yaml."
                raise Refused(Place(document, path).error(message, remedy))
            outputs[name] = validate(OUTPUTS[name].load_options(), data or {}, document, path)
        except Refused as refusal:
            problems += refusal.problems
    return outputs
