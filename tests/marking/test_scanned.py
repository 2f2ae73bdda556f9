import sys
from random import Random

import pytest
from PIL import Image, ImageDraw

import cardproof
from benchmarks.handwriting import Hand, mark
from benchmarks.scanning import printed

PEN, FAINT = Hand(), Hand(darkness=0.2)


def scan(exam, paper, name, faint="", blank="", wrong=""):
    """A perfect sheet, but for the cards named."""
    boxes = exam.papers[paper]["boxes"]
    page = printed(exam.project.root / "decks/midterm" / boxes[0]["file"], boxes[0]["page"])
    for box in boxes:
        card = box.get("question")
        if box["correct"] != (card == wrong) and card != blank:
            mark(page, box, FAINT if card == faint else PEN, Random(1))
    page.save(name)
    return name


def test_a_correction_survives_the_same_scans_and_further_ones(exam):
    first = scan(exam, "1", "1.jpg", faint="primes")
    column = exam.column("1", "primes")
    assert exam.totals(first)["1"].startswith(f"{column}: the mark")
    page = (exam.out / "review.html").read_text()
    assert f"Row 2, column {column}" in page
    assert "data:image/jpeg;base64,/9j/" in page
    exam.mark()
    assert (exam.out / "review.html").read_text() == page
    exam.correct(
        "1", **{column: exam.letters("1", "primes", "Seven"), exam.column("1", "sky"): "1"}
    )
    assert exam.totals(first)["1"] == 8
    assert exam.totals(scan(exam, "2", "2.jpg", blank="debt")) == {
        "1": 8,
        "2": 9,
        "3": "status: no paper has come in",
    }


def test_a_better_scan_settles_a_doubt_unless_the_mark_has_only_faded(exam):
    exam.mark(scan(exam, "1", "a.jpg", faint="primes"))
    assert "the mark" in exam.totals(scan(exam, "1", "b.jpg", blank="primes"))["1"]
    assert exam.totals(scan(exam, "1", "c.jpg"))["1"] == 10


def test_an_unreadable_sheet_is_settled_by_scanning_it_again(exam):
    with Image.open(scan(exam, "1", "good.jpg", blank="debt")) as page:
        width, height = page.size
        ImageDraw.Draw(page).rectangle((0, height / 4, width, height / 2), fill=255)
        page.save("hidden.jpg")
    assert "partly hidden" in exam.totals("hidden.jpg")["1"]
    assert (exam.out / "review.html").read_text().count("<img") == 1
    assert exam.totals("good.jpg")["1"] == 9


def test_scans_that_disagree_go_to_review(exam):
    exam.mark(scan(exam, "1", "a.jpg"))
    assert "the scans disagree" in exam.totals(scan(exam, "1", "b.jpg", wrong="sun"))["1"]
    assert "the scans disagree" in exam.totals("a.jpg")["1"]


def test_a_repeated_page_stays_settled(exam):
    files = scan(exam, "1", "a.jpg"), scan(exam, "1", "b.png")
    assert "2 times" in exam.totals(*files)["1"]
    exam.correct("1", status="ok")
    assert exam.totals(*files)["1"] == 10


def test_a_spare_with_no_number_is_given_to_its_student(exam):
    file = scan(exam, "4", "spare.jpg")
    assert "no student number" in exam.totals(file)["4"]
    exam.correct("4", student="20240002")
    totals = exam.totals(file)
    assert (totals["4"], "2" in totals) == (10, False)


def test_a_foreign_page_waits_until_it_is_dismissed(exam):
    printed(exam.project.root / "decks/midterm/midterm.exam.key.pdf", 1).save("key.jpg")
    assert exam.totals("key.jpg")[""]
    exam.correct("", status="ignore")
    assert "" not in exam.totals("key.jpg", scan(exam, "1", "1.jpg"))


def test_a_sheet_is_marked_by_its_own_build(exam):
    file = scan(exam, "1", "1.jpg")
    exam.edit("cardproof.yaml", "seed: 1", "seed: 2")
    exam.project.build("decks/midterm.yaml")
    assert exam.totals(file)["1"] == 10


@pytest.mark.parametrize("missing", ["zxingcpp", "pypdfium2"])
def test_without_the_extra_scans_say_how_to_install_it(exam, monkeypatch, missing):
    file = scan(exam, "1", "1.jpg")
    monkeypatch.setitem(sys.modules, missing, None)
    (problem,) = cardproof.mark("decks/midterm.yaml", file).problems
    assert "pip install 'cardproof[scan]'" in problem.remedy
    assert exam.totals(exam.type(exam.row("1")))["1"] == 10
