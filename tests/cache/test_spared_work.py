"""A build does only the work that has changed, and tells how far it is."""

import pytest

from cardproof import processes
from cardproof.deferred import Deferred
from cardproof.export import making
from cardproof.source import decks
from tests.cache.sample import WORDS


@pytest.fixture
def made(monkeypatch):
    """The outputs whose exporter has run."""
    names, write = set(), making._converted_and_written

    def noting(output, job):
        names.add(f"{job.name} {output}")
        return write(output, job)

    monkeypatch.setattr(making, "_converted_and_written", noting)
    return names


def test_the_build_after_the_first_parses_no_card_and_touches_no_file(project, monkeypatch):
    project.write("decks/test.yaml", "include: [../cards/sums.yaml]\noutputs: {exam: }\n")
    first = project.build()
    stamps = {path: path.stat().st_ctime_ns for path in project.root.rglob("*")}
    monkeypatch.delattr(decks, "read_decks")
    assert project.build() == first
    assert {path: path.stat().st_ctime_ns for path in project.root.rglob("*")} == stamps


def test_an_edit_makes_again_only_the_outputs_that_use_the_card(project, made):
    project.build()
    made.clear()
    project.write("cards/words.yaml", "# Every card moves down.\n" + WORDS.replace("Mali", "Chad"))
    project.build()
    assert made == {"all anki", "all json", "all moodle"}


def test_an_edit_leaves_the_later_variants_of_other_problems_unread(project, monkeypatch):
    project.write("decks/lms.yaml", "include: [../cards]\noutputs: {canvas: , stack: }\n")
    project.build()
    project.write("cards/words.yaml", WORDS.replace("Mali", "Chad"))
    monkeypatch.setattr(Deferred._items, "func", lambda self: pytest.fail("It was read."))
    assert "Chad" in project.build()["all.quiz.json"].read_text()


def test_a_workbook_whose_pages_stay_is_set_in_one_run(project, monkeypatch):
    project.cards("- {id: a, question: q, answer: a}")
    project.build("cards/deck.yaml", to="workbook")
    runs, run = [], processes.Supervisor.run
    monkeypatch.setattr(processes.Supervisor, "run", lambda *a, **k: runs.append(1) or run(*a, **k))
    project.cards("- {id: a, question: q, answer: b}")
    project.build("cards/deck.yaml", to="workbook")
    assert len(runs) == 1


def test_progress_is_told_of_the_outputs_until_all_are_made(project):
    steps = []
    project.build(export_progress=lambda done, total: steps.append((done, total)))
    assert steps == sorted(steps)
    assert steps[-1] == (5, 5)
