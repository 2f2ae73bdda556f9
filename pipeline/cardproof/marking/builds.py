"""The builds of one exam: their records, their papers and their students."""

import re
from collections.abc import Collection, Mapping
from functools import cache, cached_property
from unicodedata import normalize

from cardproof.diagnostics import Fault
from cardproof.exams.kept import KeptRecords
from cardproof.exams.record import ExamRecord, RecordedPaper, Student


class Build:
    def __init__(self, record: ExamRecord) -> None:
        self.record = record
        self.papers = {paper.paper: paper for paper in record.papers}
        self.named = {paper.student: paper for paper in record.papers if paper.student}

    def student(self, typed: str) -> Student | None:
        """By number, email, username or name. A sheet has only digits, and Excel drops zeros."""
        exact = self._students.get(_folded(typed))
        found = exact or self._students.get(f"#{_folded(typed).lstrip('0')}", set())
        return next(iter(found)) if len(found) == 1 else None

    def is_meant(self, student: Student, number: str, name: str) -> bool:
        """Whether a row of this student's paper names nobody else. Excel may spoil a name."""
        if number:
            is_own = number == student.id or self.student(number) == student
            return is_own and self.student(name) in (None, student)
        return name in ("", student.name) or "\ufffd" in name or self.student(name) == student

    @cached_property
    def _students(self) -> Mapping[str, set[Student]]:
        known: dict[str, set[Student]] = {}
        for student in self.named:
            names = map(_folded, (student.id, student.email, student.username, student.name))
            digits = re.sub(r"\D", "", student.id).lstrip("0")
            for key in filter(None, (*names, digits and f"#{digits}")):
                known.setdefault(key, set()).add(student)
        return known

    def paper(self, label: str, student: str) -> RecordedPaper:
        """The one that a row names, or that it can only mean."""
        if label:
            if paper := self.papers.get(_folded(label).upper().lstrip("0")):
                return paper
            labels = [*self.papers]
            message = f"build {self.record.build} has no paper `{label}`"
            raise Fault(message, f"Its papers are {labels[0]} to {labels[-1]}.")
        if known := self.student(student):
            return self.named[known]
        if len(self.papers) > 1:
            raise Fault("this row names no paper", "Put its letter or number under `paper`.")
        return self.record.papers[0]


def _folded(text: str) -> str:
    """A whole number may have been saved as `12.0`."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", " ".join(normalize("NFKC", text).casefold().split()))


class Builds:
    def __init__(self, recipe: str, kept: KeptRecords, chosen: str | None) -> None:
        """`chosen` is the code that the user has named. Its recipe may have been moved since."""
        self._kept, self._chosen = kept, chosen and chosen.upper()
        self._stored = cache(kept.find)
        record = self._stored(self._chosen) if self._chosen else None
        self._recipe = record.recipe if record else recipe
        self._read: dict[str, Build | None] = {}

    def find(self, code: str) -> Build | None:
        """None for a build that is unknown, or of another exam."""
        if code not in self._read:
            record = self._stored(code)
            self._read[code] = Build(record) if record and record.recipe == self._recipe else None
        return self._read[code]

    def record(self, code: str) -> ExamRecord | None:
        return build.record if (build := self.find(code)) else None

    def __getitem__(self, code: str) -> Build:
        if build := self.find(code.upper()):
            return build
        if other := self._stored(code.upper()):
            message = f"build {other.build} is of the exam {other.recipe}, not {self._recipe}"
            remedy = "Give each exam a folder of its own with --out. "
            raise Fault(message, remedy + f"If the recipe has moved, add `--build {other.build}`.")
        message = f"there is no record of a build `{code}` of {self._recipe}"
        raise Fault(message, self._listing() + f"Records are kept in {self._kept.folder}.")

    def newest(self) -> str:
        if not (self._chosen or self.codes):
            remedy = f"Build it first, or copy {self._kept.folder} from where it was built."
            remedy += "\nIf the recipe has moved, give the code on its papers with --build."
            raise Fault(f"there is no record of the exam {self._recipe}", remedy)
        return self._chosen or self.codes[0]

    def unstated(self, sat: Collection[str], what: str = "this row") -> str:
        """The build of what names none. `sat` are being marked, but a later one may be a resit."""
        codes = [*{*sat, *self.codes[:1]}] if sat else self.codes
        codes = [self._chosen] if self._chosen else codes
        if len(codes) > 1:
            remedy = "Give the code at the foot of the papers with --build, or in a column `build`."
            raise Fault(f"{what} names no build, and there are several", self._listing() + remedy)
        return codes[0] if codes else self.newest()

    @cached_property
    def codes(self) -> list[str]:
        return self._kept.codes_of(self._recipe)

    def _listing(self) -> str:
        return f"Its builds, newest first, are {', '.join(self.codes[:10])}.\n" * bool(self.codes)
