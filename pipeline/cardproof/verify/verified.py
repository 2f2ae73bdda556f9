"""One card on its way to being a question."""

from collections.abc import Sequence
from functools import cached_property, partial
from hashlib import sha256
from itertools import chain, islice, pairwise
from typing import TYPE_CHECKING, NamedTuple

from pydantic_core import to_json

from cardproof.deferred import Deferred
from cardproof.diagnostics import Fault, Place, Problem, has_errors
from cardproof.languages.signs import ENGLISH_SIGNS
from cardproof.question import Json, Question, Status, Topic, Variant
from cardproof.source.any_card import Card
from cardproof.source.card_file import CardFile, Entry
from cardproof.source.cards import Definition
from cardproof.source.decks import tags_of
from cardproof.text import Media
from cardproof.variants.filling import filled_texts, media_faults
from cardproof.variants.shares import Demand, GradedVariants, Holder, Shares
from cardproof.variants.texts import NOT_SHOWN, parse_texts, sources_of
from cardproof.verify.advice import advise
from cardproof.verify.arithmetic import false_steps, lines_of, may_hold_sums
from cardproof.verify.context import FileContext, subdeck
from cardproof.verify.lowering import lower, ticking_many
from cardproof.verify.speech import missing_languages, speech_of
from cardproof.verify.task import Task, Verification

if TYPE_CHECKING:
    from cardproof.variants.data import VariantData

_CHARACTERS_PER_FIGURE = 20_000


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
            self._lowered: dict[int, tuple[VariantData, Variant]] = {}
            """By the `id` of its data, since outputs share their variants."""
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
        drawn = self._drawn(pool)[:most]
        make = partial(self._variants, drawn, pool.earlier)
        # Whether several choices can be ticked depends on every variant.
        if isinstance(drawn, Deferred) and len(drawn[0].truths) < 2 and self._digest:
            first = self._shared_variant(drawn[0])
            return self._asked(Deferred(first, len(drawn), self._digest + drawn.digest, make))
        return self._asked(make())

    def _variants(
        self, drawn: "Sequence[VariantData]", earlier: Sequence[int]
    ) -> tuple[Variant, ...]:
        variants = list(map(self._shared_variant, drawn))
        batches = pairwise((0, *earlier, len(drawn)))
        return sum((ticking_many(variants[:end])[at:end] for at, end in batches), ())

    def _shared_variant(self, data: "VariantData") -> Variant:
        if id(data) not in self._lowered:
            self._lowered[id(data)] = data, self._variant(data)
        return self._lowered[id(data)][1]

    @cached_property
    def _digest(self) -> bytes | None:
        """Of all that goes into a variant besides its data. None if there may be media too."""
        card, texts = self._entry.card, [text for _, text in sorted(self._texts.items())]
        assert card is not None
        has_paths = any(slot.form != "text" for text in texts for slot in text.slots)
        if card.figures or card.files or has_paths or any(text.media for text in texts):
            return None
        written = type(card).__name__, card.model_dump_json(exclude_unset=True), texts
        return sha256(to_json(written) + self._context.topic.words.digest).digest()

    def worked(self, outcome: "VariantData | Fault") -> Question | Problem:
        """What a task gave for values that were given."""
        assert self._entry.card is not None
        if isinstance(outcome, Fault):
            return self.place.problem(outcome)
        if fault := next(media_faults(self._entry.card, self._texts, [outcome]), None):
            return self.place.problem(fault)
        return self._asked((self._variant(outcome),))

    def bulk(self, pool: Pool) -> int:
        """About how many characters its variants after the first add to an output."""
        drawn = self._drawn(pool)
        first, others = drawn[0], len(drawn) - 1
        if not others or not (card := self._entry.card):
            return 0
        written = card.model_dump_json(include=set(card.sides), exclude_unset=True)
        figures = len(first.plots) * _CHARACTERS_PER_FIGURE
        figures += sum(len(repr(t)) for p, t in self._texts.items() if p[-1] == "svg" and t.slots)
        return others * (len(written) + len(repr(first.printed)) + figures)

    def _drawn(self, pool: Pool) -> "Sequence[VariantData]":
        assert self.results
        if not pool.holder:
            return self.results[pool].variants
        dealt = self.graded.dealt[pool.holder] if self.graded else ()
        return (dealt or self._first_result.variants)[: pool.size]

    def _variant(self, data: "VariantData") -> Variant:
        assert self._entry.card is not None
        texts, words = self._texts, self._context.topic.words
        if words.signs != ENGLISH_SIGNS:
            from cardproof.variants.notation import in_language

            texts, data = in_language(texts, data, words.signs)
        if not words.is_plain_english:
            from cardproof.variants.wording import with_words

            data = with_words(texts, data, words)
        texts = filled_texts(self._entry.card, texts, data, self.place)
        return lower(self._entry.card, texts, words, data)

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
