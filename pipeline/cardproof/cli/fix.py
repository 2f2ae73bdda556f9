from pathlib import Path

import click


@click.command("fix", epilog="\b\nExample:\n  cardproof fix cards/biology.yaml")
@click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=click.Path(exists=True, path_type=Path)
)
def command(paths: tuple[Path, ...]) -> None:
    """Write missing `id` and `bank` keys into card files.

    Nothing else in a file changes. A PATH is a card file, a folder or a recipe; the default is
    cards/.
    """
    from cardproof.authoring.fix import fix
    from cardproof.cli.terminal import say
    from cardproof.diagnostics import Refused

    fixed, problems = fix(paths)
    for file, bank, ids in fixed:
        added = [f"bank: {bank}"] * bool(bank) + [f"id: {name}" for name in ids]
        say("\n  + ".join([str(file), *added]))
    if problems:
        raise Refused(*problems)
    if not fixed:
        say("Nothing to fix: no bank or id is missing.")
