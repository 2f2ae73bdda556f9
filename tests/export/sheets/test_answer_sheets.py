import re
import subprocess
import sys
from itertools import chain

import pdfplumber
import pytest

from benchmarks.scanning import sheets_of
from cardproof.export.sheets.fields import SheetField
from cardproof.export.sheets.layout import PlacedBox, lay_out
from tests.scans.exam import Exam

MM = 25.4 / 72
HEAD = "bank: b\ntitle: T\ncards:\n"


@pytest.fixture
def midterm(examples):
    return (examples / "midterm.yaml").read_text()


def number_card(name, answer, more=""):
    return f"- {{id: {name}, type: computed, question: Say {name}., answer: '{answer}'{more}}}\n"


def right(paper, card):
    return [box["value"] for box in paper["boxes"] if box["correct"] and box["question"] == card]


@pytest.mark.parametrize(
    ("language", "options"),
    [("en", "students: class.csv"), ("ar", "paper: letter"), ("ja", "paper: a4")],
)
def test_the_record_has_each_printed_box_at_its_place_on_a_leaf_of_its_own(
    tmp_path, midterm, language, options
):
    cards = midterm + "".join(number_card(f"n{n}", n) for n in range(6))
    exam = Exam(tmp_path, cards, options, f"language: {language}\n")
    paper = exam.papers[-1]
    pages = sorted({box["page"] for box in paper["boxes"]})
    assert len(pages) == 2
    with pdfplumber.open(exam.path.with_name(paper["file"])) as pdf:
        for number in pages:
            page = pdf.pages[number - 1]
            assert number % 2 == 1 and not pdf.pages[number].objects
            squares = (r for r in page.rects if r["stroke"] and abs(r["height"] * MM - 4.2) < 0.01)
            printed = [(r["x0"] * MM, r["top"] * MM) for r in squares if r["top"] * MM > 55]
            recorded = [(box["x"], box["y"]) for box in paper["boxes"] if box["page"] == number]
            assert sum(printed, ()) == pytest.approx(sum(recorded, ()), abs=0.03)
    scans = (sheet.perfect().spell(None, "5").scan() for sheet in exam.sheets(-1))
    assert exam.read(*scans).papers[0].responses[exam.number("n4", -1), "answer"] == "4"


def test_the_correct_boxes_answer_the_paper_as_it_is_printed(tmp_path, midterm):
    exam = Exam(tmp_path, midterm, "versions: 2, shuffle: true")
    for paper in exam.papers:
        with pdfplumber.open(exam.path.with_name(paper["file"])) as pdf:
            text = "\n".join(page.extract_text() for page in pdf.pages)
        letter = {word: a for a, word in re.findall(r"\b([A-G])\. ?(\w+)", text)}
        assert right(paper, "primes") == [letter["Seven"]]
        assert right(paper, "mammals") == sorted([letter["Bat"], letter["Whale"]])
        assert right(paper, "capitals") == [letter[city] for city in ("Lima", "Oslo", "Nairobi")]
        assert right(paper, "morning") == [letter[step] for step in ("Wake", "Wash", "Dress")]
        assert right(paper, "double") == [letter[str(2 * int(re.search(r"Double (\d+)", text)[1]))]]
        assert (
            float("".join(right(paper, "debt"))) == -int(re.search(r"minus (\d+)", text)[1]) / 100
        )
        assert (right(paper, "sun"), right(paper, "sky")) == (["false"], ["3"])


def test_only_an_unnamed_paper_asks_for_a_student_number(tmp_path, midterm):
    named, _, spare = Exam(tmp_path, midterm, "students: class.csv, spares: 1").papers
    assert all("question" in box for box in named["boxes"])
    assert sum("question" not in box for box in spare["boxes"]) == 100
    promised = {"file", "page", "x", "y", "width", "height", "correct"}
    assert all(box.keys() >= promised for box in spare["boxes"])
    assert sum("kind" in box for box in spare["boxes"]) < 10


def grids(paper):
    found = {}
    for box in chain(*sheets_of(paper).values()):
        if box.get("kind") == "number":
            found.setdefault(box["question"], []).append((box.get("row", 0), box["value"]))
    return found


def test_a_grid_is_the_same_whatever_the_size_and_sign_of_its_key(tmp_path):
    tolerance = ", tolerance: 3 sf"
    keys = {"one": "1", "tiny": "-1.234/10^12", "huge": "6.022*10^23", "third": "-1/3"}
    cards = "".join(number_card(name, key, tolerance) for name, key in keys.items())
    [paper] = Exam(tmp_path, HEAD + cards, "versions: 1").papers
    assert len(grids(paper)) == 4 and len(set(map(tuple, grids(paper).values()))) == 1
    for name, value in {"one": 1, "tiny": -1.234e-12, "huge": 6.022e23, "third": -1 / 3}.items():
        assert float("".join(right(paper, name))) == pytest.approx(value, rel=5e-3, abs=0)


def test_a_long_mistake_widens_every_grid_and_what_fits_none_is_left_to_the_marker(tmp_path):
    cards = number_card("short", 7) + number_card("list", "[1, 2]")
    cards += number_card("slip", 5, ", mistakes: [{answer: -12345678901, why: No.}]")
    cards += number_card("long", 12345678901234567)
    [paper] = Exam(tmp_path, HEAD + cards, "versions: 1").papers
    assert {name: len(grid) // 13 for name, grid in grids(paper).items()} == {
        "short": 12,
        "slip": 12,
    }
    assert right(paper, "list") == right(paper, "long") == ["1"]


def test_printing_loads_none_of_the_reading_libraries():
    check = "import sys, cardproof.export.paper.answer_sheets; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert "segno" in loaded and not {"numpy", "pypdfium2", "zxingcpp", "pi_heif"} & set(loaded)


@pytest.mark.parametrize(("questions", "expected"), [(6, [6]), (7, [4, 3]), (13, [6, 4, 3])])
def test_a_last_sheet_is_not_left_nearly_empty_and_no_sheet_is_added(questions, expected):
    grid = SheetField("number", tuple("-.0123456789e"), ((),) * 9)
    fields = [grid._replace(label=str(n)) for n in range(questions)]
    sheets = lay_out(fields, None, (210, 297), mirrored=False)
    labels = [{p.field.label for p in sheet if isinstance(p, PlacedBox)} for sheet in sheets]
    assert [len(own) for own in labels] == expected
