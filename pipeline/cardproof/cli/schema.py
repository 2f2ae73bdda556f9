"""`cardproof schema`."""

from importlib import import_module

import click

_MODULES = {
    "cards": "cardproof.source.schema",
    "recipe": "cardproof.source.schema",
    "project": "cardproof.source.schema",
    "quiz": "cardproof.export.quiz.schema",
}


@click.command("schema", epilog="\b\nExample:\n  cardproof schema cards > cards.schema.json")
@click.argument("kind", type=click.Choice(list(_MODULES), case_sensitive=False))
def command(kind: str) -> None:
    """Print a JSON Schema.

    It describes card files, recipes, cardproof.yaml or the JSON quiz.
    """
    import json

    schema = getattr(import_module(_MODULES[kind]), f"{kind}_schema")()
    click.echo(json.dumps(schema, indent=2))
