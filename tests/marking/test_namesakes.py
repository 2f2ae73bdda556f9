"""Two recipes of one name are two exams, whose marks never meet."""

import json

import pytest

import cardproof
from cardproof.export.paper import engine

RECIPE = "include: [../../cards]\noutputs: {exam: {versions: 1}}\n"
OLD, NEW = "decks/2026/final.yaml", "decks/2027/final.yaml"


@pytest.fixture(autouse=True)
def codes(project, monkeypatch):
    monkeypatch.setattr(engine, "run", lambda *_, **__: engine.Run(b"%PDF", ""))
    project.cards(
        "- {id: sun, type: truefalse, statement: The sun is a star., answer: true, reason: So.}"
    )
    built = (project.build(project.write(recipe, RECIPE)) for recipe in (OLD, NEW))
    return [json.loads(files["final.exam.json"].read_bytes())["build"] for files in built]


def table(project, student, build):
    return project.write(f"{student}.csv", f"build,student,Q1\n{build},{student},true\n")


def students(report):
    assert report.ok, "\n".join(map(str, report.problems))
    return [mark.student for mark in report.marks]


def contents(project):
    return {file: file.read_bytes() for file in project.root.glob("marks/final/**/*.*")}


@pytest.mark.parametrize("is_marked", [True, False])
def test_the_folder_of_one_is_refused_to_the_other_and_left_as_it_is(project, codes, is_marked):
    assert cardproof.mark(OLD, *[table(project, "11", codes[0])] * is_marked, build=codes[0]).ok
    before, typed = contents(project), table(project, "22", codes[1])
    for build in (None, codes[1]):
        report = cardproof.mark(NEW, typed, build=build)
        assert not report.ok
        assert "is of the exam decks/2026/final, not decks/2027/final" in str(report.problems[0])
    assert contents(project) == before
    assert students(cardproof.mark(NEW, typed, out="marks/2027")) == ["22"]


def test_a_table_that_names_no_build_is_of_the_recipe_that_is_marked(project, codes):
    assert students(cardproof.mark(OLD, project.write("t.csv", "student,Q1\n11,true\n"))) == ["11"]
    assert codes[0] in (project.root / "marks/final/responses.csv").read_text()
    assert codes[0] != codes[1]


def test_a_moved_recipe_finds_its_marks_by_their_build(project, codes):
    assert cardproof.mark(OLD, table(project, "11", codes[0])).ok
    moved = (project.root / "decks/2026").rename(project.root / "decks/past") / "final.yaml"
    assert f"--build {codes[0]}" in str(cardproof.mark(moved).problems[0])
    assert students(cardproof.mark(moved, build=codes[0])) == ["11"]
