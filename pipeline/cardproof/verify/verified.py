"""One card on its way to being a question."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from cardproof.diagnostics import Fault, Place, Problem, has_errors
from cardproof.question import Json, Question, Status, Topic, Variant
from cardproof.source.any_card import Card
from cardproof.source.card_file import CardFile, Entry
from cardproof.source.cards import Definition
from cardproof.source.decks import tags_of
from cardproof.text import Media
from cardproof.variants.filling import media_faults
from cardproof.variants.shares import Demand, GradedVariants, Holder, Shares
from cardproof.variants.texts import NOT_SHOWN, parse_texts, sources_of
from cardproof.verify.advice import advise
from cardproof.verify.arithmetic import false_steps, lines_of, may_hold_sums
from cardproof.verify.context import FileContext, subdeck
from cardproof.verify.lowering import lower
from cardproof.verify.speech import missing_languages, speech_of
from cardproof.verify.task import Task, Verification
from cardproof.verify.templates import CardTemplate

if TYPE_CHECKING:
    from cardproof.variants.data import VariantData


class Pool(NamedTuple):
    """Which variants to draw."""

    seed: int
    size: int
    holder: Holder | None = None
    """For a graded output."""
    earlier: tuple[int, ...] = ()
    """The sizes that it had when papers were printed, which later variants must not change."""


class VerifiedCard:
    """A card with no expressions is finished at once. Any other waits for its verification."""

    def __init__(self, file: CardFile, entry: Entry, context: FileContext) -> None:
        self._file, self._entry, self._context = file, entry, context
        self.problems: list[Problem] = []
        self.status = Status.FAILED
        self.results: dict[Pool, Verification] | None = None
        """The practice pools. The first is the project's own, on which the evidence was weighed."""
        self.graded: GradedVariants | None = None
        self.image: Media | None = None
        """The picture that it hides parts of, even if it has failed."""
        if (card := entry.card) is None or context.problems:
            return
        sources = sources_of(card)
        texts = parse_texts(card, sources, entry.place, context.parsing, self.problems)
        if picture := texts.get(("image",)):
            (self.image,) = picture.media
        if not self.problems:
            self.problems += advise(card, texts, entry.place)
        if card.speak:
            self.problems += missing_languages(card, context.topic, entry.place)
        if card.has_expressions:
            self._texts, self.results = texts, {}
            self._template = CardTemplate(card, texts, context.topic.words, entry.place)
            self._questions: dict[tuple[Pool, int], Question] = {}
        elif not (self.problems and has_errors(self.problems)):
            self.status = Status.PROSE
            if paths := may_hold_sums(card, sources):
                sums = lines_of(texts, paths)
                self.problems += map(entry.place.problem, false_steps(card, sums))
            self._question = self._asked((lower(card, texts, context.topic.words),))

    @property
    def id(self) -> str:
        return self._entry.id

    @property
    def type(self) -> str:
        return self._entry.type

    @property
    def written(self) -> Card | None:
        return self._entry.card

    @property
    def place(self) -> Place:
        return self._entry.place

    @property
    def topic(self) -> Topic:
        topic, card = self._context.topic, self._entry.card
        path = subdeck(card.deck) if card and card.deck else ()
        return topic._replace(path=path) if path else topic

    @property
    def may_share_options(self) -> bool:
        return self._entry.may_share_options

    @property
    def tags(self) -> tuple[str, ...]:
        return tags_of(self._file, self._entry)

    @property
    def _first_result(self) -> Verification:
        return next(iter((self.results or {}).values()), Verification(self.status))

    @property
    def evidence(self) -> tuple[str, ...]:
        if not self.results:
            return ()
        result = self._first_result
        tried = f"{result.tried:,} different draws were tried"
        return (*result.evidence, tried) if result.tried > 1 else result.evidence

    @property
    def inputs(self) -> tuple[str, ...]:
        return self._first_result.inputs

    def task(self, pool: Pool, prove: bool, samples: int | None, weigh: bool = False) -> Task:
        """The first weighs the evidence in any case."""
        card, context, weigh = self._entry.card, self._context, weigh or not self.results
        assert card is not None and self.results is not None
        slots = {path: text.slots for path, text in self._texts.items() if text.slots}
        return Task(
            card,
            context.topic.bank,
            dict(sorted(slots.items())),
            context.functions,
            pool.seed,
            pool.size,
            max(pool.size, samples or 0),
            prove=prove and weigh,
            weigh=weigh,
            sums=lines_of(self._texts, may_hold_sums(card, sources_of(card))) if weigh else (),
            hidden=self._texts["text",].hidden_slots if ("text",) in slots else (),
        )

    def graded_task(self, sizes: dict[Holder, int], shares: Shares) -> Task | None:
        """None where practice has taken every variant, and no output has any to keep."""
        assert self.results
        pool, result = next(iter(self.results.items()))
        if len(result.variants) < pool.size and shares.keys().isdisjoint(sizes):
            return None
        task = self.task(pool._replace(size=sum(sizes.values())), False, None)
        return task._replace(demand=Demand(sizes, shares, dict(sorted(self.practised.items()))))

    @property
    def practised(self) -> dict[str, dict[str, Json]]:
        """The values of each practice variant, by its front."""
        return dict(chain(*(result.fronts.items() for result in (self.results or {}).values())))

    def shortcut(self, pool: Pool) -> Verification | None:
        """The result for a further pool, where it follows from the first with no more drawing."""
        if not self.results:
            return None
        first, result = next(iter(self.results.items()))
        exhausted = len(result.variants) < first.size
        if pool.seed == first.seed and (pool.size <= first.size or exhausted):
            fronts = dict(islice(result.fronts.items(), pool.size))
            return result._replace(variants=result.variants[: pool.size], fronts=fronts)
        return result if exhausted and len(result.variants) == 1 else None

    def record(self, pool: Pool | None, result: Verification) -> None:
        assert self.results is not None and self._entry.card is not None
        self._questions.clear()
        dealt = result.graded.dealt.values() if result.graded else ()
        unusable = media_faults(self._entry.card, self._texts, chain(result.variants, *dealt))
        # The value may well be shown by a text that could not be read.
        faults = [
            f for f in result.faults if f.message != NOT_SHOWN or not has_errors(self.problems)
        ]
        for fault in (*faults, *unusable):
            if fault.severity == "error" or not self.results:
                self.problems.append(self.place.problem(fault))
        if has_errors(self.problems):
            self.status = Status.FAILED
        elif not self.results:
            self.status = result.status
        if pool:
            self.results[pool] = result
        else:
            self.graded = result.graded

    @property
    def has_numbers(self) -> bool:
        """Whether a student could have met its numbers before."""
        card = self._entry.card
        is_sum = self.type == "computed" and card is not None and not card.symbols
        return is_sum or len(self._first_result.variants) > 1

    def question(self, pool: Pool, most: int) -> Question:
        if self.results is None:
            return self._question
        if (pool, most) not in self._questions:
            variants = self._template.variants(self._drawn(pool)[:most], pool.earlier)
            self._questions[pool, most] = self._asked(variants)
        return self._questions[pool, most]

    def worked(self, outcome: "VariantData | Fault") -> Question | Problem:
        """What a task gave for values that were given."""
        assert self._entry.card is not None
        if isinstance(outcome, Fault):
            return self.place.problem(outcome)
        if fault := next(media_faults(self._entry.card, self._texts, [outcome]), None):
            return self.place.problem(fault)
        return self._asked((self._template.variant(outcome),))

    def bulk(self, pool: Pool) -> int:
        """About how many characters its variants after the first add to an output."""
        drawn = self._drawn(pool)
        return (len(drawn) - 1) * self._template.length(drawn[0]) if len(drawn) > 1 else 0

    def _drawn(self, pool: Pool) -> "Sequence[VariantData]":
        assert self.results
        if not pool.holder:
            return self.results[pool].variants
        dealt = self.graded.dealt[pool.holder] if self.graded else ()
        return (dealt or self._first_result.variants)[: pool.size]

    def _asked(self, variants: Sequence[Variant]) -> Question:
        entry = self._entry
        card = entry.card
        assert card is not None
        translations = card.translations if type(card) is Definition else None
        return Question(
            self.topic,
            entry.id,
            entry.type,
            self.status,
            entry.place,
            variants,
            card.prompt_role,
            self.tags,
            card.priority,
            tuple(translations.items()) if translations else (),
            card.anki_guid,
            has_files=bool(card.files),
            speech=speech_of(card, self.topic) if card.speak else None,
        )
