"""Arithmetic written out in a card's texts, evaluated to the digits shown.

A text becomes a line, the line tokens, and the tokens chains of sides. Each side is translated to
the expression language. Whatever could be read in a way that makes it true is left alone.
"""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from cardproof.diagnostics import Fault, KeyPath
from cardproof.source.any_card import Card
from cardproof.variants.texts import Sources, Texts

if TYPE_CHECKING:
    from cardproof.variants.data import VariantData

Lines = tuple[tuple[KeyPath, str], ...]

# One class of signs comes first, which lets a search skip over words quickly.
_NUMBER_THEN_EQUALS = re.compile(
    r"""[-+^_(0-9¼-¾⅐-⅞²³¹⁰-⁹π<>\\]
    (?: # What follows an unknown is passed over, so that `2x + 3 = 7` costs no more.
        (?: (?<=[A-DF-Za-df-z][-+^_(])(?<![A-Za-z\\]..)
          | (?<=[A-DF-Za-df-z]\ [-+])(?<![A-Za-z\\]...) ) [-+*/^_(){}0-9\ ]*+
      | (?: (?<![-+^_(<\\]) | (?<=\\)pi )
        (?> [^\w=≈\\] | \\(?!approx)[A-Za-z]*+ | (?<=</)\w++ | (?<=::)[\w\ ]++ | e\b ){0,30}+
        ( [=≈] | \\approx )
      | (?<=<) ( <\s*equals ) )""",
    re.VERBOSE,
)


def may_hold_sums(card: Card, sources: Sources) -> list[KeyPath]:
    """A glance at the sources, which is all that most cards cost."""
    return [
        path
        for path, source in sources
        if ("=" in source or "≈" in source or "\\approx" in source or "equals" in source)
        and any(map(any, _NUMBER_THEN_EQUALS.findall(source)))
        and card.arithmetic
    ]


def lines_of(texts: Texts, paths: list[KeyPath]) -> Lines:
    """The texts that may hold a sum, as plain data."""
    from cardproof.verify.arithmetic.lines import line_of

    return tuple((path, line_of(texts[path])) for path in sorted(paths, key=str) if path in texts)


def false_steps(
    card: Card, lines: Lines, variants: "Iterable[VariantData | None]" = (None,)
) -> Iterator[Fault]:
    """A warning for each false step, from the first variant in which it is false."""
    if not lines:
        return
    from cardproof.verify.arithmetic.review import Review

    review = Review(card)
    for variant in variants:
        for path, line in lines:
            yield from review.faults(path, line, variant)
