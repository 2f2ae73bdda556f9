import re

import pdfplumber
import pytest

import cardproof
from tests.export.paper.reading import (
    MM,
    WIDE,
    numbered_cards,
    recipe,
    text_of,
    type_size,
    words_by_page,
)


def cram(project, options=""):
    recipe(project, f"{{cram: {{{options}}}}}")
    return project.build()["deck.cram.pdf"]


def test_every_card_is_on_the_pages_asked_for_and_a_larger_type_would_not_fit(project):
    project.cards(numbered_cards(170))
    pdf = cram(project, "pages: 2")
    text, size = text_of(pdf), type_size(pdf)
    assert len(words_by_page(pdf)) == 2
    assert all(f"Front{n}x" in text and f"Back{n}x" in text for n in range(170))
    assert 6 <= size < 11
    assert len(words_by_page(cram(project, f"size: {size + 0.1:.1f}"))) == 3


def test_a_sheet_that_cannot_fit_names_the_selections_that_do(project):
    essential = "- {id: e, question: Q, answer: A, priority: 1, tags: [core]}\n"
    project.cards(essential + numbered_cards(400, extra=", tags: [bulk]"))
    recipe(project, "{cram: {pages: 1}}")
    report = cardproof.build()
    [problem] = report.problems
    assert "401 cards" in problem.message and "do not fit 1 page" in problem.message
    assert "`priority: 1`" in problem.detail and "`tags: [core]`" in problem.detail
    assert "`tags: [bulk]`" not in problem.detail
    assert (problem.position.file.name, problem.position.line) == ("deck.yaml", 3)
    assert not report.files


def test_each_kind_of_card_shows_its_answer_and_reasons(project, examples):
    project.write("cardproof.yaml", "translations: [tr]\n")
    project.write("cards/tour.yaml", (examples / "tour.yaml").read_bytes())
    text = text_of(cram(project))
    for expected in [
        "flatters the model",
        "prior (tr: önsel)",
        "because a shift moves",
        "4. Confirm that it is a maximum.",
        "The chain may pass through",
        "False: A Bernoulli variable",
        "The two differ by the variance",
        "Covariances are not probabilities.",
        "calls per hour",
        "The posterior is",
    ]:
        assert expected in text


def test_folding_puts_questions_left_and_answers_right(project):
    project.cards(numbered_cards(90))
    pages = words_by_page(cram(project, "fold: true"))
    found = {w["text"]: (n, w) for n, page in enumerate(pages) for w in page}
    for n in range(90):
        (page, front), (same_page, back) = found[f"Front{n}x"], found[f"Back{n}x"]
        assert page == same_page and front["x1"] < 105 * MM < back["x0"]
        assert front["top"] == pytest.approx(back["top"], abs=1)


def test_wide_content_stays_in_its_column(project):
    project.cards(WIDE)
    pdf = cram(project, "columns: 3, paper: Letter")
    with pdfplumber.open(pdf) as document:
        page = document.pages[0]
        assert (round(page.width), round(page.height)) == (612, 792)
        gutter = 9 * MM + (612 - 27 * MM) / 3
        assert not [c for c in page.chars if c["x1"] > gutter + 1 and c["x0"] < gutter + 4 * MM]
    assert "ACGT" * 40 in re.sub(r"\s", "", text_of(pdf))


@pytest.mark.parametrize("title", ["Latin", "Кириллица"])
def test_a_broken_line_of_code_is_marked_as_going_on(project, title):
    project.cards(f"""
    - id: a
      question: {title}
      answer: |
        ```
        {"x = y; " * 9}
        z
        ```
    """)
    assert text_of(cram(project)).count("→") == 1


def test_underlined_text_breaks_into_lines_through_the_markup_within_it(project):
    words = "many words " * 12
    project.cards(f"- {{id: a, question: '<u>{words}**{words}end**</u>.', answer: <u>a<br>b</u>}}")
    pdf = cram(project)
    assert f"{words}{words}end." in text_of(pdf) and "a b" in text_of(pdf)
    assert type_size(pdf) == 8.5
