"""A card's texts, which the data of each draw fills in to make a variant."""

from collections.abc import Sequence
from functools import cached_property, partial
from hashlib import sha256
from itertools import pairwise
from typing import TYPE_CHECKING

from pydantic_core import to_json

from cardproof.deferred import Deferred
from cardproof.diagnostics import Place
from cardproof.languages import Catalogue
from cardproof.languages.signs import ENGLISH_SIGNS
from cardproof.question import Variant
from cardproof.source.any_card import Card
from cardproof.variants.filling import filled_texts
from cardproof.variants.texts import Texts
from cardproof.verify.lowering import lower, ticking_many

if TYPE_CHECKING:
    from cardproof.variants.data import VariantData

_CHARACTERS_PER_FIGURE = 20_000


class CardTemplate:
    def __init__(self, card: Card, texts: Texts, words: Catalogue, place: Place) -> None:
        self._card, self._texts, self._words, self._place = card, texts, words, place
        self._made: dict[int, tuple[VariantData, Variant]] = {}
        """By the `id` of its data, since outputs share their variants."""

    def variant(self, data: "VariantData") -> Variant:
        texts, words = self._texts, self._words
        if words.signs != ENGLISH_SIGNS:
            from cardproof.variants.notation import in_language

            texts, data = in_language(texts, data, words.signs)
        if not words.is_plain_english:
            from cardproof.variants.wording import with_words

            data = with_words(texts, data, words)
        return lower(self._card, filled_texts(self._card, texts, data, self._place), words, data)

    def variants(self, drawn: "Sequence[VariantData]", earlier: Sequence[int]) -> Sequence[Variant]:
        """`earlier` are the sizes of their pool when papers were printed."""
        make = partial(self._all, drawn, earlier)
        # Whether several choices can be ticked depends on every variant.
        if isinstance(drawn, Deferred) and len(drawn[0].truths) < 2 and self._digest:
            return Deferred(self._shared(drawn[0]), len(drawn), self._digest + drawn.digest, make)
        return make()

    def length(self, data: "VariantData") -> int:
        """About how many characters this variant adds to an output."""
        return (
            self._fixed_length + len(repr(data.printed)) + len(data.plots) * _CHARACTERS_PER_FIGURE
        )

    def _all(self, drawn: "Sequence[VariantData]", earlier: Sequence[int]) -> tuple[Variant, ...]:
        variants = list(map(self._shared, drawn))
        batches = pairwise((0, *earlier, len(drawn)))
        return sum((ticking_many(variants[:end])[at:end] for at, end in batches), ())

    def _shared(self, data: "VariantData") -> Variant:
        if id(data) not in self._made:
            self._made[id(data)] = data, self.variant(data)
        return self._made[id(data)][1]

    @cached_property
    def _fixed_length(self) -> int:
        written = self._card.model_dump_json(include=set(self._card.sides), exclude_unset=True)
        drawings = (text for path, text in self._texts.items() if path[-1] == "svg" and text.slots)
        return len(written) + sum(len(repr(text)) for text in drawings)

    @cached_property
    def _digest(self) -> bytes | None:
        """Of all that goes into a variant besides its data. None if there may be media too."""
        card, texts = self._card, [text for _, text in sorted(self._texts.items())]
        if card.figures or any(text.may_hold_files for text in texts):
            return None
        written = type(card).__name__, card.model_dump_json(exclude_unset=True), texts
        return sha256(to_json(written) + self._words.digest).digest()
