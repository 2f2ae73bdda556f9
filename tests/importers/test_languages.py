"""Notes in other languages than English, and the language that a source states."""

import pytest
from openpyxl import Workbook


@pytest.mark.parametrize(
    ("question", "answer"), [("Pytanie", "Odpowiedź"), ("Fråga", "Svar"), ("问", "答")]
)
def test_labels_are_read_in_other_languages(imported, question, answer):
    text = "".join(f"{question}: {n} + {n}\n{answer}: {2 * n}\n\n" for n in (3, 4))
    assert imported(text).sides == [("3 + 3", "6"), ("4 + 4", "8")]


def chapters(*titles):
    return "".join(
        f"{title}\n1. {title[-1]} one\nAnswer: x\n\n2. {title[-1]} two\nAnswer: y\n\n"
        for title in titles
    )


@pytest.mark.parametrize("titles", [("第1讲 力", "第2讲 光"), ("Kapitel 1 K", "Kapitel 2 L")])
def test_chapters_in_other_languages_become_subdecks(imported, titles):
    cards = imported(chapters(*titles), "Physics.txt").cards
    assert [(card["question"][2:], card["answer"], card["deck"]) for card in cards] == [
        (front, back, f"Physics::{title}")
        for title in titles
        for front, back in (("one", "x"), ("two", "y"))
    ]


def test_an_unknown_kind_of_chapter_is_listed_and_joins_no_card(imported):
    result = imported(chapters("Luku K", "Luku L", "Luku M"))
    assert result.sides == [
        (f"{letter} {front}", back)
        for letter in "KLM"
        for front, back in (("one", "x"), ("two", "y"))
    ]
    assert result.lines == [8, 15]


def test_a_list_in_an_answer_is_no_fresh_count(imported):
    text = "1. Why?\nAnswer: so\n\n2. How?\nAnswer:\n\nThus:\n1. mix\n2. bake\n\n3. Who?\nAnswer: I"
    assert [front for front, _ in imported(text, "a.md").sides] == ["Why?", "How?", "Who?"]


@pytest.mark.parametrize("tick", ["(correcta)", "(Richtig)", "(ВЕРНО)"])
def test_the_right_option_is_marked_in_other_languages(imported, tick):
    (card,) = imported(f"1. ¿Cuál es un gas?\na) sal\nb) neón {tick}\n").cards
    assert card["choices"] == [{"text": "sal"}, {"text": "neón", "correct": True}]


@pytest.mark.parametrize(
    ("header", "columns", "language"),
    [
        ("Deutsch,English", (), {"term": "de", "definition": "en"}),
        ("Deutsch,English", ("English", "Deutsch"), {"term": "en", "definition": "de"}),
        ("Norwegian,Meaning", (), {"term": "no"}),
        ("Japanese (romaji),English", (), {"definition": "en"}),
        ("Term,Definition", (), None),
    ],
)
def test_columns_named_after_languages_set_the_language(imported, header, columns, language):
    result = imported(f"{header}\nHund,dog\nKatze,cat\n", "a.csv", columns)
    assert result.data.get("language") == language


def test_only_a_language_that_all_sheets_share_is_set(imported, project):
    book = Workbook()
    for language, word in (("French", "chien"), ("German", "Hund"), ("French", "toutou")):
        sheet = book.create_sheet()
        sheet.append([language, "English"])
        sheet.append([word, "dog"])
    book.save(project.root / "a.xlsx")
    assert imported(project.root / "a.xlsx").data["language"] == {"definition": "en"}


@pytest.mark.parametrize(
    ("matter", "language"),
    [
        ("lang: de", "de"),
        ("language: pt_br", "pt-BR"),
        ("lang: ts", None),
        ("lang: [fr]", None),
    ],
)
def test_front_matter_sets_a_language_but_no_programming_language(imported, matter, language):
    result = imported(f"---\n{matter}\n---\nQ: Wo?\nA: Hier.\n", "a.md")
    assert result.data.get("language") == language
    assert ("not used" in result.notices) == (language is None)


def test_the_language_that_you_set_outlasts_the_next_import(imported):
    rows = "German,English\nHund,dog\n"
    file = imported(rows, "a.csv").done.file
    file.write_text(file.read_text().replace("term: de", "term: de-CH"))
    assert imported(rows + "Katze,cat\n", "a.csv").data["language"]["term"] == "de-CH"
