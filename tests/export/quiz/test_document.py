import base64
import json
import shutil
from fractions import Fraction

import pytest
from jsonschema import Draft202012Validator

import cardproof
from cardproof.export.quiz.schema import quiz_schema


@pytest.fixture(scope="module")
def quiz(tmp_path_factory, examples):
    cards = tmp_path_factory.mktemp("quiz") / "all"
    cards.mkdir()
    awkward = examples.parent / "export" / "lms"
    for source in (examples / "tour.yaml", awkward / "awkward.yaml", awkward / "dot.svg"):
        shutil.copy(source, cards)
    report = cardproof.build(cards, to="json", out=cards.parent / "out", variants=3, seed=5)
    assert report.ok, "\n".join(map(str, report.problems))
    return json.loads(report.files[0].read_bytes())


def question(quiz, card):
    return next(question for question in quiz["questions"] if question["id"] == card)


def first(quiz, card):
    return question(quiz, card)["variants"][0]


def matches(numbers, response):
    return Fraction(numbers["low"]) <= response <= Fraction(numbers["high"])


def test_the_quiz_meets_its_schema(quiz):
    Draft202012Validator.check_schema(quiz_schema())
    Draft202012Validator(quiz_schema()).validate(quiz)


@pytest.mark.parametrize("key", ["tolerance", "low", "form"])
def test_the_schema_refuses_a_part_that_cannot_be_graded(quiz, key):
    card = json.loads(json.dumps(question(quiz, "base-rate")))
    del card["variants"][0]["parts"][0][key]
    assert not Draft202012Validator(quiz_schema()).is_valid(quiz | {"questions": [card]})


def test_a_question_has_its_identity_and_status(quiz):
    assert (quiz["format"], quiz["seed"]) == (1, 5)
    card = question(quiz, "test-set-size")
    assert (card["bank"], card["type"], card["status"]) == ("tour", "computed", "checked")
    assert len(card["variants"]) == 3
    assert len(question(quiz, "why-hold-out")["variants"]) == 1


def test_a_whole_answer_is_exact(quiz):
    (part,) = first(quiz, "test-set-size")["parts"]
    assert (part["name"], part["exact"], part["tolerance"]) == ("answer", str(part["value"]), 0)
    assert first(quiz, "long-whole-number")["parts"][0]["low"] == "18446744073709551615"


def test_the_file_alone_grades_the_key_and_names_each_mistake(quiz):
    for variant in question(quiz, "base-rate")["variants"]:
        cracked, hit, alarm = (Fraction(variant["values"][n]) for n in ("cracked", "hit", "alarm"))
        right = hit * cracked / (hit * cracked + alarm * (1 - cracked))
        (part,) = variant["parts"]
        assert Fraction(part["exact"]) == right
        assert part["value"] == float(right)
        assert matches(part, right)
        assert matches(part, Fraction(part["decimal"]))
        assert not matches(part, right * Fraction("1.006"))
        assert not matches(part, hit)
        assert matches(part["mistakes"][0], hit)
        assert "other way round" in part["mistakes"][0]["why"]
        assert len(variant["hints"]) == 2
        assert "crack" in variant["solution"]


def test_a_matrix_is_a_list_of_rows(quiz):
    variant = first(quiz, "inverse")
    a, (part,) = int(variant["values"]["a"]), variant["parts"]
    assert part["shape"] == [2, 2]
    assert part["exact"] == [[str(Fraction(n, a - 2)) for n in row] for row in ((1, -1), (-2, a))]


def test_true_or_false_has_a_boolean_and_a_reason(quiz):
    assert first(quiz, "square-of-mean")["answer"] is False
    assert first(quiz, "emoticons")["answer"] is True
    assert "variance" in first(quiz, "square-of-mean")["reason"]


def test_a_choice_lists_its_options(quiz):
    variant = first(quiz, "primes")
    assert [(c["text"], c["correct"]) for c in variant["choices"]][2:] == [
        ("5", True),
        ("9", False),
    ]
    assert variant["choices"][3]["why"] == r"<p>It is \(3^2\).</p>"
    assert variant["parts"][0]["many"] is True


def test_a_cloze_hides_its_gaps_and_lists_them(quiz):
    variant = first(quiz, "variance-rules")
    assert "shift" not in variant["question"]
    assert "a^" not in variant["question"]
    assert 'data-gap="2"' in variant["question"]
    square, shift = variant["parts"][0]["gaps"]
    assert (square["in_maths"], square["accept"][0]) == (True, "a^2")
    assert (shift["accept"], shift["hint"]) == (["shift"], "what b does")
    assert "shift" in variant["parts"][0]["answer"]


def test_steps_are_in_order_and_a_definition_goes_both_ways(quiz):
    assert first(quiz, "mle-method")["parts"][0]["steps"][1] == "Take the logarithm."
    assert first(quiz, "prior")["reverse"]["answer"] == "<p>prior</p>"
    assert question(quiz, "prior")["translations"] == {"tr": "önsel"}


def test_images_are_in_the_file(quiz):
    ((name, file),) = quiz["media"].items()
    assert f'src="{name}"' in first(quiz, "fixed-order")["question"]
    assert file["mime"] == "image/svg+xml"
    assert b"<circle" in base64.b64decode(file["base64"])
