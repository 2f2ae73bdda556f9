"""The work on one card and its result, as plain data that can be cached or sent to a worker."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardproof.diagnostics import Fault, KeyPath
from cardproof.printed import Slot
from cardproof.question import Json, Status
from cardproof.source.any_card import Card
from cardproof.variants.shares import Demand, GradedVariants

if TYPE_CHECKING:
    from cardproof.variants.data import VariantData


class Given(NamedTuple):
    """Values to work a card out for."""

    typed: Mapping[str, str] = {}
    """What a user typed for some vars."""
    recorded: Mapping[str, Json] = {}
    """The `values` of an earlier variant. Beside `typed`, they serve where they still fit."""


class Task(NamedTuple):
    card: Card
    bank: str
    slots: dict[KeyPath, tuple[Slot, ...]]
    functions: tuple[tuple[str, str], ...]
    seed: int
    size: int
    tried: int
    """How many draws to verify. Only the first `size` are written out as variants."""
    prove: bool = False
    weigh: bool = True
    """Whether to weigh the evidence. A card's further pools only have their checks run."""
    demand: Demand | None = None
    """If the variants are for graded outputs."""
    sums: tuple[tuple[KeyPath, str], ...] = ()
    """The texts that may hold written arithmetic."""
    hidden: tuple[int, ...] = ()
    """Which slots of a cloze's text lie in its gaps."""
    proofs: bool = True
    """False once the search for them has run out of time."""
    given: tuple[Given, ...] = ()
    """If these are to be worked out, and nothing drawn. With `weigh`, there is one."""

    def content(self) -> str:
        """All that the result depends on."""
        card = type(self.card).__name__, self.card.model_dump_json(exclude_unset=True)
        return repr((card, *self[1:]))


class Verification(NamedTuple):
    status: Status
    variants: "Sequence[VariantData]" = ()
    faults: tuple[Fault, ...] = ()
    evidence: tuple[str, ...] = ()
    """What was tried and how it came out, a sentence each."""
    tried: int = 0
    graded: GradedVariants | None = None
    worked: "tuple[VariantData | Fault, ...]" = ()
    """For each of the task's `given`."""
    inputs: tuple[str, ...] = ()
    """The vars and symbols that a user would give values of their own to."""
    notes: tuple[str, ...] = ()
    """About the values that a user typed."""
    departures: tuple[str, ...] = ()
    """How those differ from any that the card was written for."""
    substituted: tuple[str, ...] = ()
    """What each key comes to, where values were typed for symbols."""
    fronts: dict[str, dict[str, Json]] = {}
    """The values of each variant by its front, which no other has, in the same order."""
