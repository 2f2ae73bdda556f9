"""An output is made again only if its exporter would be given something else than last time."""

import os
import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from cardproof import cache, inputs
from cardproof.deferred import Deferred
from cardproof.diagnostics import News
from cardproof.export.digests import described, digest
from cardproof.export.job import Export, Job
from cardproof.files import is_there, real
from cardproof.question import Question, Variant
from cardproof.source.options import Options

_Value = TypeVar("_Value")


class LastExports:
    """One entry of the cache for each output of each deck in `out`, which the next replaces."""

    def __init__(self, out: Path) -> None:
        self._out, self._installed = os.fsencode(real(out)), cache.installed()
        self._digests: dict[int, tuple[object, bytes]] = {}

    def unless_unchanged(
        self, output: str, job: Job[Options], make: Callable[[], Export]
    ) -> Export:
        entry = cache.entry("exports", self._out, os.fsencode(job.name), output)
        given = self._installed + self._described(job)
        if stored := cache.load(entry, given):
            export: Export = pickle.loads(stored)
            # The two things that an exporter looks up by itself.
            is_kept = all(is_there(*each) for each in export.kept.items())
            if is_kept and job.anki_lock.confirms(export.anki_notes):
                return export
        export = make()
        # A warning names a line, which may move while the card stays the same.
        is_clean = not export.problems and not export.unfinished and inputs.is_repeatable()
        if is_clean and not any(isinstance(notice, News) for notice in export.notices):
            cache.store(entry, pickle.dumps(export), given)
        return export

    def _described(self, job: Job[Options]) -> bytes:
        options = job.options.model_dump_json(), sorted(job.options.model_fields_set)
        plain = job._asdict() | {"options": options, "anki_lock": None, "questions": None}
        return b"".join([digest(plain), *(self._once(self._of_question, q) for q in job.questions)])

    def _of_question(self, question: Question) -> bytes:
        if isinstance(variants := question.variants, Deferred):
            return digest(described(question)) + variants.digest
        return digest(described(question)) + self._once(_of_variants, variants)

    def _once(self, make: Callable[[_Value], bytes], value: _Value) -> bytes:
        """Outputs share their questions. Each is held here, so that its `id` stays its own."""
        if id(value) not in self._digests:
            self._digests[id(value)] = value, make(value)
        return self._digests[id(value)][1]


def _of_variants(variants: Sequence[Variant]) -> bytes:
    """JSON writes a response as a bare list, so each one's form is named too."""
    return digest([([type(part.response).__name__ for part in v.parts], v) for v in variants])
