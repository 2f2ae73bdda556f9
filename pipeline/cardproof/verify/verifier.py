"""From decks to questions. A card is verified once for each language of its decks."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cardproof.diagnostics import Place, Problem
from cardproof.languages import Catalogue
from cardproof.outputs import MAX_VARIANTS
from cardproof.question import Question, Status
from cardproof.source.decks import Deck
from cardproof.variants.shares import Holder, Shares
from cardproof.verify.advice import duplicates
from cardproof.verify.context import FileContext, context_of
from cardproof.verify.task import Task
from cardproof.verify.verified import Pool, VerifiedCard


class VerifyOptions(NamedTuple):
    seconds: float
    progress: Callable[[int, int], None] | None = None
    samples: int | None = None
    prove: bool = False
    variants: int | None = None


class VerifiedDeck(NamedTuple):
    source: Deck
    pool: Pool
    """The project's own."""
    cards: list[VerifiedCard]
    shared_problems: list[Problem]

    @property
    def problems(self) -> list[Problem]:
        own = [problem for card in self.cards for problem in card.problems]
        return self.source.problems + self.shared_problems + own


def showing(questions: list[Question], languages: Iterable[str] | None) -> tuple[Question, ...]:
    """With translations into these languages only; into all, if there is no list."""
    if languages is None:
        return tuple(questions)
    shown = {language.lower() for language in languages}
    return tuple(
        question._replace(
            translations=tuple(t for t in question.translations if t[0].lower() in shown)
        )
        if question.translations
        else question
        for question in questions
    )


def verify(decks: Iterable[Deck], options: VerifyOptions) -> list[VerifiedDeck]:
    verified = unverified(decks, options)
    wanted = [(c, deck.pool) for deck in verified for c in deck.cards if c.results is not None]
    draw_pools(wanted, options)
    return verified


def unverified(decks: Iterable[Deck], options: VerifyOptions) -> list[VerifiedDeck]:
    """With their texts read. Each card that has expressions still waits for its task."""
    contexts: dict[tuple[Place, Catalogue], tuple[FileContext, dict[Place, VerifiedCard]]] = {}
    verified = []
    for deck in decks:
        project, cards, problems = deck.library.project, [], list(duplicates(deck.files))
        for file in deck.files:
            words = deck.words_of(file)
            if (file.place, words) not in contexts:
                contexts[file.place, words] = context_of(file, project, words), {}
            context, known = contexts[file.place, words]
            problems += context.problems
            for entry in file.entries:
                if (card := known.get(entry.place)) is None:
                    card = known[entry.place] = VerifiedCard(file, entry, context)
                cards.append(card)
        size = options.variants or min(project.settings.variants, options.samples or MAX_VARIANTS)
        pool = Pool(project.settings.seed, size)
        verified.append(VerifiedDeck(deck, pool, cards, problems))
    for context, _ in contexts.values():
        if last := context.parsing.last:
            last.save()
    return verified


def draw_pools(wanted: list[tuple[VerifiedCard, Pool]], options: VerifyOptions) -> None:
    """Draw and check variants for practice. A card's first pool also has its evidence weighed."""
    pending = []
    for card, pool in dict.fromkeys(wanted):
        if card.results and (pool in card.results or card.status is Status.FAILED):
            continue
        if result := card.shortcut(pool):
            card.record(pool, result)
        else:
            pending.append((card, pool, card.task(pool, options.prove, options.samples)))
    _run(pending, options)


def deal_graded(
    wanted: list[tuple[VerifiedCard, dict[Holder, int], Shares]], options: VerifyOptions
) -> None:
    """Draw and check so many variants for each graded output, given what each held before."""
    for card, *_ in wanted:
        card.graded = None
    tasks = [(card, card.graded_task(sizes, shares)) for card, sizes, shares in wanted]
    _run([(card, None, task) for card, task in tasks if task], options)


def _run(pending: Sequence[tuple[VerifiedCard, Pool | None, Task]], options: VerifyOptions) -> None:
    if pending:
        from cardproof.verify.scheduler import run_tasks

        progress = options.progress or (lambda done, total: None)
        results = run_tasks([task for *_, task in pending], options.seconds, progress)
        for (card, pool, _), result in zip(pending, results, strict=True):
            card.record(pool, result)
