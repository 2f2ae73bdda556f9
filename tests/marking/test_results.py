import re
import subprocess
from base64 import b64encode

from bs4 import BeautifulSoup
from PIL import Image

import cardproof
from cardproof.exams.record import RecordedText
from cardproof.marking.pages import shown


def text_of(path):
    return " ".join(BeautifulSoup(path.read_text(), "html.parser").main.get_text(" ").split())


def test_marks_have_a_column_for_each_card(exam):
    exam.mark(exam.type(exam.row("1", sky="1.5"), exam.row("2", sun="?")))
    first, second, _ = exam.read("marks.csv")
    assert first == {
        **{"paper": "1", "student": "007123", "name": "Ada Lovelace"},
        **dict.fromkeys(("primes", "mammals", "sun", "capitals", "morning", "debt", "double"), "1"),
        **{"sky": "1.5", "total": "8.5", "review": ""},
    }
    assert (second["sun"], second["total"]) == ("", "")
    assert second["review"]


def test_a_mark_that_goes_back_into_review_leaves_the_gradebooks_and_the_sheets(exam):
    exam.mark(exam.type(exam.row("1", sky="1.5"), exam.row("2")))
    exam.correct("2", **{exam.column("2", "sun"): "?"})
    exam.mark()
    assert (exam.out / "moodle.csv").read_text().splitlines() == [
        "ID number,Email address,Username,Name,Midterm,Midterm %",
        "007123,ada@example.org,,Ada Lovelace,8.5,85",
    ]
    assert (exam.out / "canvas.csv").read_text().splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Midterm",
        "Points Possible,,,,,10",
        "Ada Lovelace,,007123,,,8.5",
    ]
    assert [f.name for f in exam.out.glob("students/*")] == ["007123-Ada-Lovelace.marked.html"]
    assert f"Row 3, column {exam.column('2', 'sun')}" in text_of(exam.out / "review.html")


def test_a_name_is_never_a_formula_or_markup(exam):
    exam.mark(exam.type(exam.row("3"), exam.row("4", "5") | {"name": "<b>x", "status": "ok"}))
    for file in ("marks.csv", "responses.csv", "moodle.csv", "canvas.csv"):
        assert "'=1+1" in {cell for row in exam.read(file) for cell in row.values()}
    assert "<b>x (5)" in text_of(exam.out / "students/5-b-x.marked.html")


def test_a_gradebook_gets_no_grade_below_zero(exam):
    exam.set_marking("{wrong: -1, retroactive: true}")
    row = exam.row("1", **dict.fromkeys(exam.answers("1"), "-") | {"sun": "true"})
    assert exam.totals(exam.type(row))["1"] == -1
    assert exam.read("moodle.csv")[0]["Midterm"] == "0"


def test_a_students_sheet_names_their_mistake_and_nobody_else(exam):
    n = exam.n("1", "debt")
    exam.mark(exam.type(exam.row("1", debt=str(-1000 * n)), exam.row("2")))
    sheet = exam.out / "students/007123-Ada-Lovelace.marked.html"
    assert "Total: 9 of 10" in text_of(sheet)
    assert f"Your answer: −{1000 * n} A common mistake: That multiplies." in text_of(sheet)
    assert "Müller" not in sheet.read_text()
    assert "20240002" not in sheet.read_text()


def test_a_german_exam_has_german_sheets_and_decimal_commas(project):
    project.cards("- {id: a, type: computed, question: 'Was ist $\\frac{9}{8}$?', answer: 9/8}")
    project.write("decks/k.yaml", "include: [../cards]\nlanguage: de\noutputs: [exam]\n")
    project.build("decks/k.yaml")
    project.write("t.csv", "student;Q1\n1;1,125\n2;0,5 pt\n3;1.125\n")
    assert project.run("mark", "decks/k.yaml", "t.csv", "--out", "out").returncode == 0
    lines = (project.root / "out/marks.csv").read_text().splitlines()
    assert lines[1:3] == ["A;1;;1;1;", "A;2;;0,5;0,5;"]
    assert "decimal or thousands" in lines[3]
    sheet = project.root / "out/students/2.marked.html"
    assert "0,5 von 1" in text_of(sheet)
    assert "<mfrac>" in sheet.read_text()


def test_maths_with_a_line_break_is_shown():
    html = r"\(\begin{pmatrix}1\\(2)\\\end{pmatrix}\)"
    assert shown(RecordedText("", html)).count("<mtr>") >= 2


def test_a_sheet_shows_the_picture_that_was_printed_and_never_its_successor(project):
    choices = "[{text: Plant, correct: true}, Animal]}"
    project.cards("- {id: a, type: choice, question: '![A cell](a.png)', choices: " + choices)
    project.write("decks/k.yaml", "include: [../cards]\noutputs: [exam]\n")
    project.write("t.csv", "student,Q1\n1,A\n")
    picture, sheet = project.root / "cards/a.png", project.root / "marks/k/students/1.marked.html"
    Image.new("RGB", (40, 40), "red").save(picture)
    project.build("decks/k.yaml")
    cardproof.mark("decks/k.yaml", "t.csv")
    assert f'base64,{b64encode(picture.read_bytes()).decode()}" alt="A cell"' in sheet.read_text()
    Image.new("RGB", (40, 40), "blue").save(picture)
    cardproof.mark("decks/k.yaml")
    assert "<img" not in sheet.read_text() and "[A cell]" in sheet.read_text()


def test_names_stay_out_of_git(exam):
    subprocess.run(["git", "init", "-q"], check=True)
    command = ["git", "ls-files", "-o", "--exclude-standard"]
    before = set(subprocess.check_output(command).split())
    (exam.project.root / "scans").mkdir()
    Image.new("L", (99, 99), "white").save("scans/Ada [1].jpg")
    exam.mark(exam.type(exam.row("1")), "scans/Ada [1].jpg")
    assert set(subprocess.check_output(command).split()) - before == {b"marks/midterm/.gitignore"}


def test_a_sheet_shows_the_plot_of_its_own_numbers_on_another_machine(project, monkeypatch):
    project.cards(
        "- {id: a, type: computed, vars: {m: 'between(2, 9)'}, answer: m,"
        " figures: {line: {x: [0, 1], curves: [{y: m*x, label: 'y = <<m>>x'}]}},"
        " question: 'What is its slope? ![A line](figure:line)'}"
    )
    project.write("decks/k.yaml", "include: [../cards]\noutputs: {exam: {versions: 2}}\n")
    project.build("decks/k.yaml")
    monkeypatch.setenv("CARDPROOF_CACHE", str(project.root / "empty"))
    project.write("t.csv", "paper,student,Q1\nA,1,0\nB,2,0\n")
    assert project.run("mark", "decks/k.yaml", "t.csv").returncode == 0
    sheets = (sheet.read_text() for sheet in project.root.glob("marks/k/students/*"))
    assert len({re.search('<img src="data:image/png[^"]+', sheet)[0] for sheet in sheets}) == 2


def test_marking_counts_the_papers_that_were_sat(exam):
    counts = []
    typed = exam.type(exam.row("1"), exam.row("2"))
    exam.mark(typed, marking_progress=lambda *count: counts.append(count))
    assert [count for count in counts if count != (0, 2)] == [(1, 2), (2, 2)]
