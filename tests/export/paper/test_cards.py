import pytest

import cardproof
from tests.export.paper.reading import MM, WIDE, numbered_cards, recipe, text_of, words_by_page


def centres(page):
    return {w["text"]: ((w["x0"] + w["x1"]) / 2, (w["top"] + w["bottom"]) / 2) for w in page}


@pytest.mark.parametrize(
    ("options", "turn"),
    [
        ("paper: a4", lambda x, y: (210 * MM - x, y)),
        ("paper: letter, flip: short, columns: 3", lambda x, y: (x, 792 - y)),
    ],
)
def test_each_back_lies_behind_its_front(project, options, turn):
    project.cards("".join(f"- {{id: c{n}, question: F{n}, answer: B{n}}}\n" for n in range(15)))
    recipe(project, f"{{cards: {{{options}}}}}")
    pages = [centres(page) for page in words_by_page(project.build()["deck.cards.pdf"])]
    assert len(pages) == 4
    for n in range(15):
        [sheet] = [i for i in (0, 2) if f"F{n}" in pages[i]]
        x, y = turn(*pages[sheet][f"F{n}"])
        assert pages[sheet + 1][f"B{n}"][0] == pytest.approx(x, abs=0.5)
        assert pages[sheet + 1][f"B{n}"][1] == pytest.approx(y, abs=6 * MM)


def test_long_and_wide_content_keeps_clear_of_the_cuts(project):
    project.cards(WIDE + numbered_cards(1, answer="many words " * 90))
    pdf = project.build("cards/deck.yaml", to="cards")["deck.cards.pdf"]
    assert text_of(pdf).count("words") == 90
    for word in (word for page in words_by_page(pdf) for word in page):
        for cut in (10, 105, 200):
            assert not word["x0"] - 2 * MM < cut * MM < word["x1"] + 2 * MM
        for cut in (13, 80.75, 148.5, 216.25):
            assert not word["top"] - 2 * MM < cut * MM < word["bottom"] + 2 * MM


@pytest.mark.parametrize(("repeats", "severity"), [(220, "warning"), (900, "error")])
def test_a_card_too_full_to_read_is_reported_at_its_line(project, repeats, severity):
    project.cards(numbered_cards(1, answer="many words " * repeats))
    [problem] = cardproof.build("cards/deck.yaml", to="cards").problems
    assert (problem.severity, problem.position.line) == (severity, 4)


def test_a_cloze_gives_a_card_for_each_number(project):
    project.cards("- {id: a, type: cloze, text: '{{c1::Oslo}} is in {{c2::Norway}}'}\n")
    fronts, backs = words_by_page(project.build("cards/deck.yaml", to="cards")["deck.cards.pdf"])
    for name in ("Oslo", "Norway"):
        assert [sum(w["text"] == name for w in page) for page in (fronts, backs)] == [1, 2]
