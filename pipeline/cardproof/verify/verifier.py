"""From decks to questions. A card is verified once, however many decks hold it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardproof.diagnostics import Place, Problem
from cardproof.outputs import MAX_VARIANTS
from cardproof.question import Question, Status
from cardproof.source.decks import Deck
from cardproof.verify.advice import duplicates
from cardproof.verify.context import Context, context_of
from cardproof.verify.verified import Pool, Verified


class Effort(NamedTuple):
    seconds: float
    progress: Callable[[int, int], None] | None = None
    samples: int | None = None
    prove: bool = False
    variants: int | None = None


class VerifiedDeck(NamedTuple):
    source: Deck
    pool: Pool
    """The project's own."""
    cards: list[Verified]
    shared_problems: list[Problem]

    @property
    def problems(self) -> list[Problem]:
        own = [problem for card in self.cards for problem in card.problems]
        return self.source.problems + self.shared_problems + own

    def questions(
        self, pool: Pool, languages: Iterable[str] | None, most: int | None = None
    ) -> tuple[Question, ...]:
        sound = [card for card in self.cards if card.status is not Status.FAILED]
        questions = [card.question(pool, most or pool.size) for card in sound]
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


def verify(decks: Iterable[Deck], effort: Effort) -> list[VerifiedDeck]:
    contexts: dict[Place, Context] = {}
    known: dict[Place, Verified] = {}
    verified = []
    for deck in decks:
        project, cards, problems = deck.library.project, [], list(duplicates(deck.files))
        for file in deck.files:
            if file.place not in contexts:
                contexts[file.place] = context_of(file, project)
            context = contexts[file.place]
            problems += context.problems
            for entry in file.entries:
                if (card := known.get(entry.place)) is None:
                    card = known[entry.place] = Verified(file, entry, context)
                cards.append(card)
        size = effort.variants or min(project.settings.variants, effort.samples or MAX_VARIANTS)
        pool = Pool(project.settings.seed, size)
        verified.append(VerifiedDeck(deck, pool, cards, problems))
    _study([(deck, deck.pool) for deck in verified], effort)
    return verified


def draw_pools(wanted: list[tuple[VerifiedDeck, Pool]], effort: Effort) -> None:
    """Draw and check further variants: first for practice, then for grading, which avoids those."""
    _study([(deck, each) for deck, pool in wanted for each in pool.avoid or [pool]], effort)
    _study([(deck, pool) for deck, pool in wanted if pool.avoid], effort)


def _study(wanted: list[tuple[VerifiedDeck, Pool]], effort: Effort) -> None:
    pending: dict[tuple[Verified, Pool], None] = {}
    for deck, pool in wanted:
        for card in deck.cards:
            if card.studies is None or pool in card.studies:
                continue
            if card.studies and card.status is Status.FAILED:
                continue
            if study := card.shortcut(pool):
                card.record(pool, study)
            else:
                pending[card, pool] = None
    if pending:
        from cardproof.verify.scheduler import study_all

        tasks = [card.task(pool, effort.prove, effort.samples) for card, pool in pending]
        studies = study_all(tasks, effort.seconds, effort.progress or (lambda done, total: None))
        for (card, pool), study in zip(pending, studies, strict=True):
            card.record(pool, study)
