"""Make the outputs of a build side by side. Each stands or falls alone."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from cardproof.deferred import Deferred
from cardproof.diagnostics import Refused, refused, unexpected
from cardproof.export.anki_lock import AnkiLock
from cardproof.export.job import Export, Job
from cardproof.export.last_export import LastExports
from cardproof.export.media_files import read_all
from cardproof.export.pools import Cards
from cardproof.export.speech import left_unspoken
from cardproof.export.targets import Target
from cardproof.files import readable
from cardproof.outputs import CAPABILITIES, FLASHCARDS, MAX_CHARACTERS, OUTPUTS, Progress
from cardproof.processes import cores, threads
from cardproof.question import Question
from cardproof.source.options import Options
from cardproof.variants.data_tables import with_tables
from cardproof.verify.verifier import showing

_TICK_SECONDS = 0.25


def make_all(
    targets: list[Target], cards: Cards, lock: AnkiLock, out: Path, progress: Progress | None
) -> list[Export]:
    """Threads are enough: the slow outputs wait for LaTeX, which runs in processes of its own."""
    # Two threads that import one package at once can each find it half done.
    for target in targets:
        OUTPUTS[target.output].load_exporter()
        if target.output in CAPABILITIES:
            import_module("cardproof.export.conversion.convert")
    # A lone output changes with nearly any edit, so describing it would only cost time.
    last = LastExports(out) if len(targets) > 1 else None
    export = partial(_export, cards=cards, lock=lock, last=last)
    if not last and not (targets and progress):
        return list(map(export, targets))
    from concurrent.futures import wait

    # Python runs one thread at a time, so the other outputs must not keep LaTeX waiting.
    with threads(cores()) as paper, threads(1) as others:
        pools = (paper if OUTPUTS[t.output].is_paper else others for t in targets)
        futures = [pool.submit(export, t) for pool, t in zip(pools, targets, strict=True)]
        done = 0
        while progress and done < len(futures):
            progress(done := len(wait(futures, _TICK_SECONDS).done), len(futures))
        return [future.result() for future in futures]


def questions_for(target: Target, cards: Cards) -> tuple[tuple[Question, ...], tuple[str, ...]]:
    """What an output asks, and notices about that."""
    pool = target.pool
    if target.problems:
        raise Refused(*target.problems)
    own = cards[target.deck.path]
    used = [own[place] for place in target.places]
    _refuse_excess(target, {card.id: card.bulk(pool) for card in used if card.results})
    questions = showing([card.question(pool, pool.size) for card in used], target.languages)
    questions = with_tables(questions, OUTPUTS[target.output])
    return _told_apart(questions, target)


def _export(target: Target, cards: Cards, lock: AnkiLock, last: LastExports | None) -> Export:
    deck, pool = target.deck, target.pool
    try:
        questions, notices = questions_for(target, cards)
        title = readable(deck.title)
        job = Job(
            deck.name,
            title,
            pool.seed,
            questions,
            target.options,
            lock,
            target.counts,
            deck.words,
            target.sitting,
            target.pools,
        )
        make = partial(_converted_and_written, target.output, job)
        export = last.unless_unchanged(target.output, job, make) if last else make()
        return export._replace(notices=notices + export.notices)
    except Refused as refusal:
        return Export(problems=refusal.problems)
    except Exception as error:
        return Export(problems=(unexpected(f"`{target.output}` could not be made", error),))


def _converted_and_written(output: str, job: Job[Options]) -> Export:
    questions, notices = job.questions, tuple[str, ...]()
    _draw_figures(questions)
    if can := CAPABILITIES.get(output):
        from cardproof.export.conversion.convert import convert

        questions, converted = convert(questions, can)
        notices += converted.lines()
    if not OUTPUTS[output].speaks:
        notices += left_unspoken(questions)
    export: Export = OUTPUTS[output].load_exporter()(job._replace(questions=questions))
    return export._replace(notices=notices + export.notices)


def _draw_figures(questions: Sequence[Question]) -> None:
    """On every core, into the cache. An exporter would ask for one after another."""
    drawn = (q.variants for q in questions if type(q.variants) is not Deferred)
    variants = [variant for own in drawn if len(own) > 1 for variant in own]
    texts = (text for v in variants for text in (v.prompt, *(each.text for each in v.remarks)))
    # A fault is for the exporter to meet, if it shows that figure.
    with suppress(Refused):
        read_all(file for text in texts for file in text.media if file.name.startswith("figure-"))


def _told_apart(
    questions: tuple[Question, ...], target: Target
) -> tuple[tuple[Question, ...], tuple[str, ...]]:
    has_pairs = any(q.role == "term" or q.variants[0].reverse for q in questions)
    # A cram sheet asks nothing, unless it is folded.
    if not has_pairs or not getattr(target.options, "fold", True):
        return questions, ()
    if target.output == "anki":
        from cardproof.export.note_synonyms import as_notes

        questions, notices = as_notes(questions, target.deck)
    else:
        from cardproof.export.conversion.synonyms import told_apart

        questions, notices = told_apart(questions, target.output in FLASHCARDS)
    return questions, notices.lines()


def _refuse_excess(target: Target, characters: dict[str, int]) -> None:
    if (total := sum(characters.values())) > MAX_CHARACTERS:
        largest = max(characters, key=characters.__getitem__)
        message = (
            f"the variants of `{target.output}` come to {total / 1e6:,.0f} MB, "
            f"which is over the limit of {MAX_CHARACTERS / 1e6:,.0f} MB"
        )
        remedy = f"Lower `variants`, or select fewer cards. The largest is `{largest}`."
        raise refused(None, message, remedy)
