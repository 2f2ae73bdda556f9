"""One run of `mark`: bring the table of responses up to date, mark it, and write the results."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from cardproof.diagnostics import Fault, Position, Problem, Refused, counted, has_errors, refused
from cardproof.exams.kept import KeptRecords
from cardproof.exams.privacy import hide_inputs, ignoring
from cardproof.export.targets import recipe_of
from cardproof.files import Guard, readable, real
from cardproof.languages.signs import signs_of
from cardproof.marking import readings
from cardproof.marking.builds import Build, Builds
from cardproof.marking.gradebooks import canvas_csv, marks_csv, moodle_csv
from cardproof.marking.items import ExamItem, items
from cardproof.marking.pages import with_pictures
from cardproof.marking.papers import MarkedPaper, mark_row, mark_rows
from cardproof.marking.report_page import dispute, is_flagged, report_page
from cardproof.marking.result import ChangedMark, MarkingReport, StudentMark
from cardproof.marking.review_page import review_page, review_text
from cardproof.marking.scheme import CardId, Scheme, current_scheme
from cardproof.marking.seating import sat_builds, with_everyone
from cardproof.marking.spreadsheets import separator_for
from cardproof.marking.student_sheet import file_names, student_sheet
from cardproof.marking.table import ResponseTable, headings, table_bytes
from cardproof.marking.table_reader import TABLE_SUFFIXES, read_table
from cardproof.outputs import Progress
from cardproof.processes import supervised
from cardproof.scans.pile import read_pile
from cardproof.source.decks import Deck, read_decks
from cardproof.source.project import YAML_ENDINGS

RESPONSES = "responses.csv"
_RESULTS = ("marks.csv", "review.html", "report.html", "moodle.csv", "canvas.csv")
_SHEETS = "students/*.marked.html"
_PRIVATE = (RESPONSES, readings.FILE, *_RESULTS, "students")


class MarkingRun:
    def __init__(self, recipe: Path, out: Path | None, build: str | None) -> None:
        self.deck = _deck(recipe)
        project = self.deck.library.project
        # Not among the built decks, which `make clean` deletes.
        self.out = out or project.folder("marks") / self.deck.name
        self.guard = project.out_guard(out)
        kept = KeptRecords(project.lock_folder(None), project.out_guard(None))
        self.builds = Builds(recipe_of(self.deck), kept, build)
        self.readings = readings.Readings(self.out, self.guard)
        self.problems: list[Problem] = []
        self.notices: list[str] = []
        self.rows: readings.Rows = {}
        self.separator = ""
        with _placed(self.out / RESPONSES):
            for code in self.readings.builds:  # The folder may be another exam's.
                self.builds[code]

    def _current(self) -> list[Build]:
        """Those that were sat, or else the one for a blank table."""
        with _placed(self.deck.path):
            if sat := sat_builds(self.rows):
                return [self.builds[code] for code in sat]
            if not all(key.paper for key in self.rows):  # Stray pages, which need their review.
                return [self.builds[self.builds.newest()]]
            blank = {key.build for key in self.rows}
            return [self.builds[self.builds.unstated(blank, "the command")]]

    def read(self, files: Sequence[Path], progress: Progress) -> None:
        own = self.out / RESPONSES
        if os.path.exists(own):
            self.rows, self.separator = read_table(
                own, self.guard, self.builds, self.readings.builds
            )
        if any("\ufffd" in note for row in self.rows.values() for note in row.notes.values()):
            message = "a column of your own has letters that are not UTF-8"
            raise refused(own, message, 'Save it as "CSV UTF-8", so that they are not lost.')
        if restored := self.readings.restore(self.rows):
            self.notices.append(
                f"{counted(restored, 'row')} had gone from {RESPONSES}, and came back as first "
                "read. To leave a row out, set its `status` to `ignore`."
            )
        others = [file for file in files if real(file) != real(own)]
        tables = [file for file in others if file.suffix.lower() in TABLE_SUFFIXES]
        if scans := [file for file in others if file not in tables]:
            pile = read_pile(scans, self.builds.record, progress)
            self.readings.add_scans(self.rows, pile, self.builds)
        for file in tables:
            typed = read_table(file, Guard(file), self.builds, sat_builds(self.rows)).rows
            if all(row.is_empty for row in typed.values()):
                remedy = "Fill in the columns `Q1`, `Q2` and so on."
                raise refused(file, "this table holds no responses", remedy)
            self.readings.add_table(self.rows, typed, readable(_from(self.out, file)))
        sat = (self.builds[code] for code in sat_builds(self.rows))
        hide_inputs(others, self.guard, [student for build in sat for student in build.named])
        self.rows = with_everyone(self.rows, self._current(), self.builds)

    def mark(self, timeout: float, progress: Progress) -> MarkingReport:
        builds = self._current()
        record = builds[0].record
        signs = signs_of(record.language)
        table = ResponseTable(self.rows, self.separator or separator_for(signs))
        files = {RESPONSES: table_bytes(table, self.builds)}
        if not sat_builds(self.rows) and all(key.paper for key in self.rows):
            self.notices.append(f"Fill in {RESPONSES} for build {record.build}, and mark again.")
            return MarkingReport(self.problems, self.notices, self._save(files))
        sat = {(key.build, key.paper) for key, row in self.rows.items() if not row.is_empty}
        records = [build.record for build in builds]
        scheme = current_scheme(self.deck, records, sat, timeout, progress)
        self.problems += scheme.problems
        self.notices += scheme.notices
        papers = mark_rows(self.rows, self.readings, self.builds, scheme)
        names = _card_names(builds)
        columns = headings(self.builds[k.build].papers[k.paper] for k in self.rows if k.paper)
        reviews = [review_text(paper, columns) for paper in papers]
        totalled = [paper for paper in papers if paper.total is not None]
        waiting = sum(bool(paper.questions) for paper in papers) - len(totalled)
        analysed = [*items(totalled, names)]
        files |= {
            readings.FILE: self.readings.to_bytes(),
            "marks.csv": marks_csv(papers, names, reviews, signs),
            "review.html": review_page(record.title, papers, [*self.rows], columns),
            "report.html": report_page(record.title, totalled, waiting, analysed),
            **dict(self._handed_out([paper for paper in papers if paper.is_final], record.title)),
        }
        with supervised(timeout):  # A plot may have to be drawn again.
            for name in (name for name in files if name.endswith(".html")):
                files[name] = with_pictures(files[name], scheme.pictures)
        written = self._save(files)
        flagged = [*filter(is_flagged, analysed)]
        self._warn(sum(map(bool, reviews)), flagged)
        marks = [_mark(*pair, names) for pair in zip(papers, reviews, strict=True)]
        changed = [*self._changed(totalled)] if scheme.changes_marks else []
        disputed = [item.name for item in flagged]
        return MarkingReport(self.problems, self.notices, written, marks, changed, disputed)

    def _handed_out(self, final: list[MarkedPaper], title: str) -> Iterator[tuple[str, bytes]]:
        """Nothing here may hold a mark that is in review."""
        for paper, name in zip(final, file_names(final), strict=True):
            record = self.builds[paper.key.build].record
            words = self.deck.library.words(record.language)
            yield f"students/{name}", student_sheet(record.title, paper, words)
        known = [
            paper
            for paper in final
            if (who := paper.student).id or who.email or who.username or who.canvas_id
        ]
        if unknown := len(final) - len(known):
            self.notices.append(
                f"The gradebook files leave out {counted(unknown, 'student')} with no number."
            )
        if known:
            yield "moodle.csv", moodle_csv(known, title)
            yield "canvas.csv", canvas_csv(known, title)

    def _changed(self, papers: Sequence[MarkedPaper]) -> Iterator[ChangedMark]:
        for paper in papers:
            row, read = self.rows[paper.key], self.readings.of(paper.key)
            printed = mark_row(paper.key, row, read, self.builds, Scheme())
            before = sum(question.points or 0 for question in printed.questions)
            if abs(before - (paper.total or 0)) > 1e-9:
                yield ChangedMark(paper.who or f"paper {paper.key.paper}", before, paper.total or 0)

    def _warn(self, reviews: int, flagged: Sequence[ExamItem]) -> None:
        for item in flagged:
            message = f"check the key and the wording of `{item.name}`"
            remedy = "If it is wrong, correct the card or annul it, and mark again."
            at = Position(self.out / "report.html")
            self.problems.append(Problem("warning", at, message, dispute(item), remedy))
        if reviews:
            message = f"{counted(reviews, 'paper')} in review, and in no gradebook file"
            remedy = f"Look at this page, correct {self.out / RESPONSES}, and mark again."
            at = Position(self.out / "review.html")
            self.problems.append(Problem("warning", at, message, remedy=remedy))

    def _save(self, files: dict[str, bytes]) -> list[Path]:
        saved = {self.out / name: content for name, content in files.items()}
        written = [path for path in saved if not path.name.startswith(".")]
        old = [path for name in (*_RESULTS, _SHEETS) for path in self.guard.matches(self.out, name)]
        ignores = ignoring((self.out / name for name in _PRIVATE), self.guard)
        # In a folder that is new to marking, a file with one of these names is the user's own.
        if old and ignores and not os.path.exists(self.out / readings.FILE):
            remedy = "Move it, or name another folder with --out."
            raise refused(old[0], "marking would replace this file", remedy)
        self.guard.save(saved | ignores, [path for path in old if path not in saved])
        return written


@contextmanager
def _placed(where: Path) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise refused(where, fault.message, fault.remedy) from None


def _deck(recipe: Path) -> Deck:
    """Faults in its cards do not stop marking, which has the record."""
    is_yaml = os.path.isfile(recipe) and recipe.name.lower().endswith(YAML_ENDINGS)
    if not (decks := read_decks([recipe]) if is_yaml else []):
        remedy = "Name the exam's recipe first, and then the scans or the table."
        raise refused(recipe, "this is not a recipe", remedy)
    deck = decks[0]
    own = [p for p in deck.problems if p.position and real(p.position.file) == real(recipe)]
    if "exam" not in deck.outputs and has_errors(own):
        raise Refused(*own)
    return deck


def _from(folder: Path, file: Path) -> str:
    """A file's name, wherever the command is run and wherever the project is moved."""
    is_same_drive = real(folder).drive == real(file).drive
    return os.path.relpath(real(file), real(folder)) if is_same_drive else str(real(file))


def _card_names(builds: Sequence[Build]) -> dict[CardId, str]:
    """Its id, after its bank where that is needed."""
    cards = dict.fromkeys(card for build in builds for card in build.record.order)
    counts = Counter([*(card for _, card in cards), "paper", "student", "name", "total", "review"])
    return {(bank, card): f"{bank}/{card}" if counts[card] > 1 else card for bank, card in cards}


def _mark(paper: MarkedPaper, review: str, names: dict[CardId, str]) -> StudentMark:
    points = {names[question.card]: question.points for question in paper.questions}
    student = paper.student
    return StudentMark(paper.key.paper, student.id, student.name, points, paper.total, review)
