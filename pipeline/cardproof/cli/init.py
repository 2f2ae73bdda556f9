"""`cardproof init`."""

from pathlib import Path

import click

from cardproof.cli.terminal import say


@click.command("init", epilog="\b\nExample:\n  cardproof init biology")
@click.argument(
    "folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False, path_type=Path)
)
def command(folder: Path) -> None:
    """Start a project with a few cards and a recipe.

    Files that are already there are left as they are.
    """
    from cardproof.authoring.init import init

    started = init(folder)
    for file in started.written:
        say(f"wrote {file}")
    for file in started.kept:
        say(f"kept  {file}, which was there already")
    if folder / ".gitignore" in started.kept:
        say("To keep built decks out of git, .gitignore needs the line /decks/*/")
    where = "" if folder.resolve() == Path.cwd().resolve() else f" in {folder}"
    say(f"Next, run `cardproof build`{where}.")
