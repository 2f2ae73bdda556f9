"""`cardproof mark`."""

import sys
from pathlib import Path

import click

from cardproof.cli import parameters
from cardproof.cli.terminal import ProgressBar, print_problems, say
from cardproof.diagnostics import counted
from cardproof.marking import mark
from cardproof.marking.result import MarkingReport

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("mark", epilog="\b\nExample:\n  cardproof mark decks/final.yaml scans/*.pdf")
@click.argument("recipe", type=_FILE)
@click.argument("files", nargs=-1, type=_FILE, metavar="[FILE]...")
@click.option(
    "-o",
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder of responses and results; marks/NAME/ by default.",
)
@click.option("--build", metavar="CODE", help="The build of typed rows that name none.")
@parameters.timeout
def command(
    recipe: Path, files: tuple[Path, ...], out: Path | None, build: str | None, timeout: float
) -> None:
    """Mark an exam from scans, or from a table of responses.

    A FILE is a PDF, a photo, or a CSV or xlsx table. It adds to what was marked before.
    With none, responses.csv is marked again, or a blank one is written to fill in.
    """
    report = mark(
        recipe,
        *files,
        out=out,
        build=build,
        timeout=timeout,
        progress=ProgressBar("reading"),
        marking_progress=ProgressBar("marking"),
    )
    print_problems(report.problems)
    for notice in report.notices:
        say(f"{click.style('note:', fg='cyan', bold=True)} {notice}")
    if report.changed:
        say(f"{counted(len(report.changed), 'total')} changed from the exam as it was built:")
    for who, printed, now in report.changed:
        name = "".join(filter(str.isprintable, who))
        say(f"  {name}: {round(printed, 2):g} -> {round(now, 2):g}")
    _print_files(report)
    sys.exit(0 if report.ok else 1)


def _print_files(report: MarkingReport) -> None:
    sheets = [file for file in report.files if file.name.endswith(".marked.html")]
    for file in report.files:
        if file not in sheets:
            say(f"wrote {file}")
    if sheets:
        say(f"wrote {counted(len(sheets), 'sheet')} in {sheets[0].parent}")
    if report.marks:
        waiting = sum(bool(each.review) for each in report.marks)
        say(f"{counted(len(sheets), 'paper')} marked, {waiting or 'none'} in review")
