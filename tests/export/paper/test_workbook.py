import re

import pdfplumber

from tests.export.paper.reading import numbered_cards, recipe, words_by_page


def test_problems_hints_and_solutions_point_to_each_others_pages(project):
    project.cards(numbered_cards(25, extra=", hints: [Nudge]"), head="bank: b\ntitle: Ünite (1\n")
    pdf = project.build("cards/deck.yaml", to="workbook")["deck.workbook.pdf"]
    pages = [" ".join(word["text"] for word in page) for page in words_by_page(pdf)]

    def page_of(word):
        [number] = [n for n, page in enumerate(pages, 1) if word in page]
        return number

    hints = [n for n, page in enumerate(pages, 1) if "Nudge" in page]
    assert page_of("Front24x") < hints[0] <= hints[-1] < page_of("Back0x")
    for n in range(25):
        front, back = page_of(f"Front{n}x"), page_of(f"Back{n}x")
        assert re.search(rf"Front{n}x.*?Solution p\. ?(\d+)", pages[front - 1])[1] == str(back)
        assert re.search(rf"Back{n}x.*?Problem p\. ?(\d+)", pages[back - 1])[1] == str(front)
    with pdfplumber.open(pdf) as document:
        assert sum(len(page.annots) for page in document.pages) == 6 + 25 * 6
        bookmarks = [(level, title) for level, title, *_ in document.doc.get_outlines()]
    parts = ("Problems", "Hints", "Solutions")
    assert bookmarks == [entry for part in parts for entry in [(1, part), (2, "Ünite (1")]]


def test_repeats_sets_a_problem_again_with_other_numbers(project):
    project.cards("- {id: a, vars: {n: 'between(100, 999)'}, question: Take<<n>>, answer: A}\n")
    recipe(project, "{workbook: {repeats: 3}}")
    words = words_by_page(project.build()["deck.workbook.pdf"])[0]
    assert len({word["text"] for word in words if word["text"].startswith("Take")}) == 3


def test_a_page_ends_only_between_the_parts_of_a_problem(project):
    def problem(n):
        filler = "and so on " * (20 + 9 * n) + "$$x$$ then"
        parts = (
            f"{{name: p{p}, ask: From{n}p{p} {filler} To{n}p{p}, answer: '1'}}" for p in range(3)
        )
        return f"- {{id: c{n}, type: computed, question: Stem{n}p0, parts: [{', '.join(parts)}]}}\n"

    project.cards("".join(map(problem, range(8))))
    recipe(project, "{workbook: {room: 3}}")
    pages = words_by_page(project.build()["deck.workbook.pdf"])
    page_of = {word["text"]: n for n, page in enumerate(pages) for word in page}
    for n in range(8):
        assert page_of[f"Stem{n}p0"] == page_of[f"From{n}p0"]
        assert all(page_of[f"From{n}p{p}"] == page_of[f"To{n}p{p}"] for p in range(3))
