"""What an exporter makes of a card's variants is kept, so that an edit remakes only its own."""

import pickle
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from cardproof import cache, inputs
from cardproof.deferred import Deferred
from cardproof.export.digests import described, digest
from cardproof.question import Question

_Piece = TypeVar("_Piece")
_Others = TypeVarTuple("_Others")


def piece(
    make: Callable[[Question, *_Others], _Piece], question: Question, *others: *_Others
) -> _Piece:
    """`make(question, *others)`, which must depend on nothing else, and change nothing.

    It may be given an `HtmlWriter`, of the same dialect each time: deferred variants have no media.
    """
    if type(question.variants) is not Deferred:
        return make(question, *others)
    given = make.__module__, make.__qualname__, described(question), others
    entry = cache.entry("pieces", digest(given), question.variants.digest)
    if stored := cache.load(entry):
        made: _Piece = pickle.loads(stored)
        return made
    made = make(question, *others)
    if inputs.is_repeatable():
        cache.store(entry, pickle.dumps(made))
    return made
