"""`cardproof fix`."""

from pathlib import Path

import click

from cardproof.cli import parameters
from cardproof.cli.terminal import say
from cardproof.diagnostics import Refused


@click.command("fix", epilog="\b\nExample:\n  cardproof fix cards/biology.yaml")
@parameters.paths
def command(paths: tuple[Path, ...]) -> None:
    """Write missing `id` and `bank` keys into card files.

    Nothing else in a file changes. A PATH is a card file, a folder or a recipe; the default is
    cards/.
    """
    from cardproof.authoring.fix import fix

    fixed, problems = fix(paths)
    for file, bank, ids in fixed:
        added = [f"bank: {bank}"] * bool(bank) + [f"id: {name}" for name in ids]
        say("\n  + ".join([str(file), *added]))
    if problems:
        raise Refused(*problems)
    if not fixed:
        say("Nothing to fix: no bank or id is missing.")
