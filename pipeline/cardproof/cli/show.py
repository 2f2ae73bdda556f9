"""`cardproof show`."""

import sys
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING

import click

from cardproof.build import check
from cardproof.cli import parameters
from cardproof.cli.terminal import print_notices, print_problems, say
from cardproof.diagnostics import Refused, has_errors
from cardproof.report import Report

if TYPE_CHECKING:
    from cardproof.question import Question
    from cardproof.verify.verified import VerifiedCard


_EXAMPLES = """\b
Examples:
  cardproof show base-rate --variants 5
  cardproof show base-rate --given p=2% --given hit=0.95"""


def _by_name(context: click.Context, option: click.Parameter, pairs: list[str]) -> dict[str, str]:
    given: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = map(str.strip, pair.partition("="))
        if not (name and equals):
            raise click.BadParameter(f"write a var's name, `=` and its value, not `{pair}`")
        if given.setdefault(name, value) != value:
            raise click.BadParameter(f"`{name}` is given twice")
    return given


@click.command("show", epilog=_EXAMPLES)
@click.argument("card_id", metavar="ID")
@parameters.paths
@click.option(
    "--variants", type=parameters.COUNT, default=3, metavar="N", help="How many; 3 by default."
)
@click.option(
    "--given",
    multiple=True,
    callback=_by_name,
    metavar="NAME=VALUE",
    help="Work the card for a value of your own. Repeat it for each var or symbol.",
)
@parameters.timeout
def command(
    card_id: str, paths: tuple[Path, ...], variants: int, given: dict[str, str], timeout: float
) -> None:
    """Print a card's variants, values and evidence, and how an LMS will ask it.

    The card is looked for in each PATH; in cards/ by default.
    """
    from cardproof.export.conversion.synonyms import told_apart
    from cardproof.export.lms.view import LmsViews
    from cardproof.export.speech import utterances
    from cardproof.export.transcript import transcript
    from cardproof.text.plain import to_plain

    report = check(
        *paths, ids=[card_id], variants=variants if variants > 20 else None, timeout=timeout
    )
    if given:
        sys.exit(0 if _show_worked(report, given, timeout) else 1)
    questions = {question.place: question for question in report.questions}
    for card in report.cards:
        _say_heading(card, card.status, card.evidence)
        if card.inputs:
            say(f"  --given takes: {', '.join(card.inputs)}")
        if question := questions.get(card.place):
            for number, variant in enumerate(question.variants[:variants], 1):
                say(click.style(f"\nVariant {number} of {len(question.variants)}", bold=True))
                say(transcript(variant, question.words))
                for words, language in filter(None, utterances(question, variant)):
                    say(f"  spoken in {language}: {words}")
            for cue in report.cues([question]).get(card.place, ()):
                say(f"  {cue}")
            topic, _ = told_apart(_among_neighbours(question, paths, timeout), is_flashcard=False)
            own = next(each for each in topic if each.place == card.place)
            for heading, lms_view in LmsViews(topic).of(own).items():
                say(click.style(f"\n{heading}", bold=True))
                say(indent(to_plain(lms_view.text, gap=lms_view.blank), "  "))
                for notice in lms_view.notices:
                    say(f"  note: {notice}")
        say("")
    print_problems(report.problems)
    sys.exit(0 if report.ok else 1)


def _say_heading(card: "VerifiedCard", status: str, evidence: tuple[str, ...]) -> None:
    at = card.place.position
    say(f"{click.style(card.id, bold=True)} ({card.type}, {status}) at {at.file}:{at.line}")
    for sentence in evidence:
        say(f"  evidence: {sentence}")


def _show_worked(report: Report, typed: dict[str, str], timeout: float) -> bool:
    """Whether there was a key to show. Vars that are not given are as in the first variant."""
    from cardproof.export.transcript import transcript
    from cardproof.processes import supervised
    from cardproof.verify.given import calculate
    from cardproof.verify.task import Given

    problems = list(report.problems)
    cards = {card.place: card for card in report.cards}
    for question in report.questions:
        card, given = cards[question.place], Given(typed, question.variants[0].values)
        try:
            with supervised(timeout):
                worked, status, evidence, notes, substituted = calculate(card, given, timeout)
        except Refused as refusal:
            say(f"{click.style(card.id, bold=True)} has no key for these values.\n")
            problems += refusal.problems
            continue
        _say_heading(card, status, evidence)
        print_notices(Report(notices=notes))
        say(click.style("\nWith your values", bold=True))
        say(transcript(worked.variants[0], worked.words) + "\n")
        for sentence in substituted:
            say(click.style(f"  {sentence}", bold=True))
    print_problems(problems)
    return not has_errors(problems)


def _among_neighbours(
    question: "Question", paths: tuple[Path, ...], timeout: float
) -> "list[Question]":
    """The card within the first deck that has it, beside the cards that could lend it options."""
    from cardproof.source.decks import default_paths, narrowed, read_decks
    from cardproof.verify.verifier import VerifyOptions, verify

    name = question.topic.bank, question.id
    for deck in read_decks(list(paths) or default_paths("cards")):
        entries = {(f.header.bank, entry.id): entry for f in deck.files for entry in f.entries}
        if name in entries:
            break
    ids = {entry.id for entry in entries.values() if entry.may_share_options}
    [verified] = verify(narrowed([deck], ids | {question.id}), VerifyOptions(timeout))
    return [
        question if (other.topic.bank, other.id) == name else other._replace(topic=question.topic)
        for other in Report([verified]).questions
        # Each reading of a project makes its own catalogues, which compare by identity.
        if other.topic._replace(words=question.words) == question.topic
    ]
