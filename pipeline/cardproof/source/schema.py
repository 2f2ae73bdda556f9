"""JSON Schemas for editors, generated from the models."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from cardproof.outputs import OUTPUTS
from cardproof.source.card_file import Header
from cardproof.source.cards import TYPES
from cardproof.source.model import Model
from cardproof.source.project import Settings
from cardproof.source.recipe import Recipe

Schema = dict[str, Any]


class _AsTyped(GenerateJsonSchema):
    """Editors convert `4`, `no` and `[0, 1]`, which cardproof reads as the text that was typed."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {"type": ["string", "number", "boolean", "array"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"anyOf": [{"type": "boolean"}, {"pattern": "^([Yy]es|YES|[Nn]o|NO)$"}]}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        listed = super().tuple_schema(schema)
        return {"anyOf": [listed, {"allOf": [listed["items"], {"not": {"type": "array"}}]}]}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        return {
            "type": "object",
            "additionalProperties": self.generate_inner(schema["values_schema"]),
        }

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _schema(top: type[Model], *others: type[Model]) -> Schema:
    _, whole = models_json_schema(
        [(model, "validation") for model in (top, *others)], schema_generator=_AsTyped
    )
    return {"$schema": _AsTyped.schema_dialect, **whole["$defs"].pop(top.__name__), **whole}


def _reference(model: type[Model]) -> Schema:
    return {"$ref": f"#/$defs/{model.__name__}"}


def cards_schema() -> Schema:
    schema = _schema(Header, *TYPES.values())
    kinds = {"type": {"enum": list(TYPES), "description": "The kind of card; `basic` by default."}}
    for model in TYPES.values():
        schema["$defs"][model.__name__]["properties"] |= kinds
    for short_form in ("Alternative", "Language"):
        schema["$defs"][short_form]["type"] = ["object", "string", "number", "boolean"]
    by_type = [
        {
            "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
            "then": _reference(model),
        }
        for name, model in TYPES.items()
    ]
    untyped = {"if": {"not": {"required": ["type"]}}, "then": _reference(TYPES["basic"])}
    card = {"type": "object", "properties": kinds, "allOf": by_type}
    schema["properties"]["cards"] = {"type": "array", "items": card}
    # `defaults` may supply any key, the type too, which a schema cannot follow.
    schema["if"] = {"not": {"required": ["defaults"]}}
    schema["then"] = {"properties": {"cards": {"items": untyped}}}
    return schema | {"title": "cardproof cards"}


def recipe_schema() -> Schema:
    models = {name: output.load_options() for name, output in OUTPUTS.items()}
    schema = _schema(Recipe, *models.values())
    schema["properties"]["outputs"] |= {
        "type": ["object", "array", "string"],
        "items": {"enum": list(OUTPUTS)},
        "additionalProperties": False,
        "properties": {
            name: {"anyOf": [_reference(model), {"type": "null"}]} for name, model in models.items()
        },
    }
    return schema | {"title": "cardproof recipe"}


def project_schema() -> Schema:
    return _schema(Settings) | {"title": "cardproof project"}
