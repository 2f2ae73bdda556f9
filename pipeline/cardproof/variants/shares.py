"""Which of a card's numbers each graded output holds, as plain data."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardproof.question import Json

if TYPE_CHECKING:
    from cardproof.variants.data import VariantData


class Holder(NamedTuple):
    """A recipe's exam, or its LMS quizzes, which are one test in several formats."""

    recipe: str
    kind: str
    """`exam` or `quiz`."""
    seed: int

    def is_same_test(self, other: "Holder") -> bool:
        """Under any seed."""
        return self.recipe == other.recipe and self.kind == other.kind


class Share(NamedTuple):
    depth: int = 0
    """How far into the holder's own stream of draws they lie, so that they can be found again."""
    digests: tuple[str, ...] = ()
    """Of each variant's drawn values, in the order of the variants."""


Shares = dict[Holder, Share]


def tidied(shares: Shares) -> Shares:
    """In one order and with no empty share, whether they come from the lock or from a deal."""
    return {holder: share for holder, share in sorted(shares.items()) if share.digests}


class Demand(NamedTuple):
    """What the graded outputs of one build want from one card."""

    sizes: dict[Holder, int]
    shares: Shares
    """As earlier builds left them."""
    practice: dict[str, dict[str, Json]]
    """The front and the values of every variant that some output gives students to practise on."""


class GradedVariants(NamedTuple):
    dealt: "Mapping[Holder, Sequence[VariantData]]"
    shares: Shares
