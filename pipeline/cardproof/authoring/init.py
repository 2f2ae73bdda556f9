"""Starts a project that builds at once."""

import json
import os
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from cardproof.authoring.names import new_bank
from cardproof.authoring.scalars import inline
from cardproof.files import Guard, real
from cardproof.source.project import SETTINGS_FILES, yaml_files
from cardproof.source.schema import cards_schema, project_schema, recipe_schema

_CARDS = "cards/first-cards.yaml"
_RECIPE = "decks/all.yaml"
_TEMPLATES = {
    "cardproof.yaml": "project.yaml.in",
    _CARDS: "cards.yaml.in",
    _RECIPE: "recipe.yaml.in",
    ".gitignore": "gitignore.in",
    ".vscode/settings.json": "settings.json",
    ".vscode/extensions.json": "extensions.json",
}
_SCHEMAS = {"cards": cards_schema, "recipe": recipe_schema, "project": project_schema}


class Started(NamedTuple):
    written: list[Path]
    kept: list[Path]
    """Files that were there already."""


def init(folder: Path) -> Started:
    contents = {name: _template(template) for name, template in _TEMPLATES.items()}
    for name, schema in _SCHEMAS.items():
        contents[f".vscode/{name}.schema.json"] = json.dumps(schema(), indent=1) + "\n"
    # A project that has cards or recipes of its own needs no samples of them.
    for sample in (_CARDS, _RECIPE):
        home = (folder / sample).parent
        if os.path.isdir(home) and any(yaml_files(home)) and not (folder / sample).exists():
            del contents[sample]
    if os.path.exists(folder / SETTINGS_FILES[1]):
        del contents[SETTINGS_FILES[0]]
    name = " ".join("".join(filter(str.isprintable, real(folder).name)).split()) or "My cards"
    values = {"@BANK@": new_bank(name), "@TITLE@": name}
    new = {}
    for file, text in contents.items():
        for blank, value in values.items():
            text = text.replace(blank, inline(value))
        if not os.path.lexists(folder / file):
            new[folder / file] = text.encode()
    Guard(folder).save(new)
    return Started(list(new), [folder / file for file in contents if folder / file not in new])


def _template(name: str) -> str:
    return (files("cardproof.authoring") / "starter" / name).read_text(encoding="utf-8")
