"""The base of everything that is read from YAML, and the field types that models share."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict


class Model(BaseModel):
    # Building validators is most of the start-up time, so each waits until a file needs it.
    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=False
    )


def _split(value: Any) -> Any:
    if isinstance(value, str):
        return [word.strip() for word in value.replace(";", ",").split(",") if word.strip()]
    return value


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Words = Annotated[tuple[str, ...], BeforeValidator(_split, json_schema_input_type=str | list[str])]
"""A list, or `a, b` on one line."""

AnyCase = BeforeValidator(_lower)
"""For a `Literal` of lower-case words, which may be typed in any case."""
