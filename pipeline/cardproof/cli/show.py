"""`cardproof show`."""

import sys
from pathlib import Path

import click

from cardproof.build import check
from cardproof.cli import parameters
from cardproof.cli.terminal import print_problems, say


@click.command("show", epilog="\b\nExample:\n  cardproof show base-rate --variants 5")
@click.argument("card_id", metavar="ID")
@parameters.paths
@click.option(
    "--variants", type=parameters.COUNT, default=3, metavar="N", help="How many; 3 by default."
)
@parameters.timeout
def command(card_id: str, paths: tuple[Path, ...], variants: int, timeout: float) -> None:
    """Print a card's variants, values and evidence.

    The card is looked for in each PATH; in cards/ by default.
    """
    from cardproof.export.transcript import transcript

    report = check(
        *paths, ids=[card_id], variants=variants if variants > 20 else None, timeout=timeout
    )
    questions = {question.place: question for question in report.questions}
    for card in report.cards:
        at = card.place.position
        say(
            f"{click.style(card.id, bold=True)} ({card.type}, {card.status}) at {at.file}:{at.line}"
        )
        for sentence in card.evidence:
            say(f"  evidence: {sentence}")
        if question := questions.get(card.place):
            for number, variant in enumerate(question.variants[:variants], 1):
                say(click.style(f"\nVariant {number} of {len(question.variants)}", bold=True))
                say(transcript(variant))
        say("")
    print_problems(report.problems)
    sys.exit(0 if report.ok else 1)
