"""Which papers an exam has, and whose each one is.

A student keeps their paper from build to build, so one who joins or leaves changes no other.
"""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from cardproof.diagnostics import News, counted, refused
from cardproof.exams.kept import KeptRecords
from cardproof.exams.record import Student
from cardproof.source.exam_options import MAX_PAPERS
from cardproof.variants.shares import Holder

_Owners = list[Student | None]
"""Whose each version has ever been. None stands for a spare."""


class _Dealt(NamedTuple):
    owners: _Owners
    sizes: tuple[int, ...]
    """How many versions there were, each time that more were added."""


class Seat(NamedTuple):
    version: int
    """Counted from 0. It decides the paper's numbers and orders."""
    student: Student | None = None


class Sitting(NamedTuple):
    recipe: str
    seats: tuple[Seat, ...]
    """By version."""
    kept: KeptRecords
    files: Mapping[Path, bytes] = {}
    """What to write beside the papers: who has which."""
    notices: Sequence[str] = ()
    earlier: tuple[int, ...] = ()
    """How many versions there were before each addition of late students."""


def seated(class_list: Path, spares: int, exam: Holder, kept: KeptRecords) -> Sitting:
    """Raises Refused."""
    from cardproof.exams.class_list import read_class_list

    students = read_class_list(class_list, kept.guard)
    path = kept.folder / f"seats-{sha256(repr([*exam]).encode()).hexdigest()[:12]}.json"
    owners, sizes = _earlier(path, kept)
    versions = _versions(students, owners)
    if all(version is None for version in versions):  # Another class.
        owners, sizes = [], ()
    is_first, fresh = not owners, count(len(owners))
    seats = [
        Seat(next(fresh) if version is None else version, student)
        for version, student in zip(versions, students, strict=True)
    ]
    unnamed = [version for version, owner in enumerate(owners) if owner is None][:spares]
    seats += map(Seat, unnamed + [next(fresh) for _ in range(spares - len(unnamed))])
    seats.sort(key=lambda seat: seat.version)
    if seats[-1].version >= MAX_PAPERS:
        message = f"this makes {seats[-1].version + 1:,} papers, and the limit is {MAX_PAPERS:,}"
        raise refused(class_list, message, "Split the class between two recipes.")
    late = [str(seat.version + 1) for seat in seats if seat.version >= len(owners)]
    notices = [_read_as(students)] if is_first else [_added(late)] if late else []
    owned = dict(enumerate(owners)) | dict(seats)
    dealt = _Dealt([*owned.values()], tuple(sorted({*sizes, len(owned)})))
    written = TypeAdapter(_Dealt).dump_json(dealt, exclude_defaults=True)
    return Sitting(
        exam.recipe, tuple(seats), kept, {path: written}, [*map(News, notices)], dealt.sizes[:-1]
    )


def _read_as(students: Sequence[Student]) -> str:
    """So that a column that was not recognised is noticed before the papers are printed."""
    first = students[0]
    number = f"the student number {first.id}" if first.id else "no student number"
    return f"{counted(len(students), 'student')}, of whom the first is {first.name}, with {number}"


def _added(labels: list[str]) -> str:
    which = labels[0] if len(labels) == 1 else f"{labels[0]} to {labels[-1]}"
    return f"{counted(len(labels), 'new paper')} at the end of the file: {which}"


def _earlier(path: Path, kept: KeptRecords) -> _Dealt:
    if not os.path.exists(path):
        return _Dealt([], ())
    try:
        return TypeAdapter(_Dealt).validate_json(kept.guard.read(path))
    except ValidationError:
        remedy = "Restore it, or delete it to deal the papers afresh."
        raise refused(path, "the list of who has which paper is damaged", remedy) from None


def _versions(students: Sequence[Student], owners: _Owners) -> list[int | None]:
    """Each one's earlier paper: by a number or an address, or else by a name of their own."""
    from cardproof.exams.class_list import identifiers

    known = {name: at for at, owner in enumerate(owners) if owner for name in identifiers(owner)}
    versions: list[int | None] = []
    taken: set[int | None] = set()
    for student in students:
        found = (known[name] for name in identifiers(student) if name in known)
        versions.append(next((version for version in found if version not in taken), None))
        taken.add(versions[-1])
    left = {owner.name: at for at, owner in enumerate(owners) if owner and at not in taken}
    namesakes = Counter(student.name for student in students)
    return [
        left.get(student.name) if version is None and namesakes[student.name] == 1 else version
        for version, student in zip(versions, students, strict=True)
    ]
