import pytest

import cardproof


@pytest.mark.parametrize(
    ("last", "keys", "shuffled"),
    [
        ("Neon", "", True),
        ("Vitamins A and D", "", True),
        ("It lies above the line", "", True),
        ("None of the above", "", False),
        ("All of the above.", "", False),
        ("Both A and B", "", False),
        ("(a) and (c)", "", False),
        ("Yukarıdakilerin hepsi", "", False),
        ("None of the above", ", shuffle: true", True),
    ],
)
def test_choices_that_refer_to_others_by_place_keep_their_order(project, last, keys, shuffled):
    choices = f"[{{text: Iron, correct: true}}, Zinc, '{last}']"
    project.cards(f"- {{id: a, type: choice, question: Which?, choices: {choices}{keys}}}")
    assert cardproof.check().questions[0].variants[0].parts[0].response.shuffle == shuffled


def test_a_gap_in_a_basic_card_is_a_warning(project):
    project.cards("- id: a\n  question: It is {{c1::Paris}}.\n  answer: x")
    assert "type: cloze" in cardproof.check().problems[0].remedy
