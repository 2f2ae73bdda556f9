"""STACK questions, held to what STACK 4.11 imported and graded."""

import re
import xml.etree.ElementTree as ET
from fractions import Fraction
from math import log

import pytest

import cardproof
from tests.export.lms.reading import words

CARDS = r"""
bank: s
cards:
  - id: integral
    type: computed
    symbols: {x: positive}
    question: "Integrate 1/(x + 3). [[x/]] {@1@} {#1#} $[[1]]$"
    answer: ln(x + 3)
    up_to: constant
    mistakes: [{answer: -1/(x + 3)^2, why: That is the derivative., credit: 0.37}]
  - {id: factors, type: computed, symbols: {x: real}, question: Factor., answer: (x - 1)*(x + 3),
     form: factored}
  - {id: exact, type: computed, question: Exactly., answer: (e^2 - 1)/2, form: exact}
  - {id: speed, type: computed, question: How fast?, answer: 20, tolerance: 0.1, unit: m/s,
     ask_unit: true}
  - {id: calls, type: computed, question: How many?, answer: 20, unit: calls/h, ask_unit: true}
  - {id: direction, type: computed, question: Which way?, answer: "[2, 4]", up_to: multiple}
  - {id: gradient, type: computed, symbols: {x_1: real, y: positive}, question: Gradient.,
     answer: "[log(y, 2), asin(x_1/(1 + x_1^2))]"}
  - {id: price, type: computed, symbols: {price: positive}, question: Double., answer: 2*price}
  - {id: plain, type: computed, question: Add., answer: 1 + 2}
  - id: mixed
    type: computed
    vars: {a: "between(2, 99)"}
    symbols: {t: real}
    question: Let f(t) = <<a>>t^2.
    parts:
      - {name: slope, ask: The slope?, answer: 2*a*t, points: 2}
      - {name: value, ask: f(1)?, answer: a}
      - {name: kind, ask: It is, choices: [{text: even, correct: true}, odd]}
"""


@pytest.fixture(scope="module")
def questions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stack")
    (folder / "s.yaml").write_text(CARDS, encoding="utf-8")
    report = cardproof.build(folder / "s.yaml", to="stack", out=folder / "out", variants=3)
    assert report.ok, "\n".join(map(str, report.problems))
    assert report.files[0].name == "s.stack.xml"
    listed = ET.parse(report.files[0]).getroot()
    return {q.findtext("name/text"): q for q in listed if q.get("type") != "category"}


def test_only_what_moodle_cannot_grade_goes_to_stack(questions):
    others = {name: q.get("type") for name, q in questions.items() if q.get("type") != "stack"}
    assert others == {"plain": "numerical", "calls": "numerical", "price": "cloze"}


def test_a_formula_is_compared_with_the_keys_values_at_its_points(questions):
    code = questions["integral"].findtext("prt/feedbackvariables/text")
    points = [float(Fraction(x)) for x in re.findall(r"\[x=(?:bfloat\()?([\d/]+)", code)]
    key, mistake = (
        [float(Fraction(value)) for value in listed.split(",")]
        for listed in re.findall(r'cp_agrees\(cp_found,\[(.*?)\],cp_blocks,"constant"', code)
    )
    assert len(points) > 5
    assert key == pytest.approx([log(x + 3) for x in points], rel=1e-14)
    assert mistake == pytest.approx([-1 / (x + 3) ** 2 for x in points], rel=1e-14)


def test_a_mistake_has_its_credit_and_reason_and_no_node_passes_a_wrong_answer(questions):
    key, mistake = questions["integral"].findall("prt/node")
    assert (key.findtext("truescore"), mistake.findtext("truescore")) == ("1", "0.37")
    assert words(mistake.findtext("truefeedback/text")) == "That is the derivative."
    nodes = [node for question in questions.values() for node in question.iter("node")]
    assert all(node.findtext("falsescore") for node in nodes)
    assert {n.findtext("falsescore") for n in nodes if n.findtext("tans") == "true"} == {"0"}


def test_maxima_cannot_be_made_to_do_the_work(questions):
    boxes = [box for q in questions.values() for box in q.iter("input")]
    for box in (box for box in boxes if box.findtext("type") != "radio"):
        forbidden = box.findtext("forbidwords").split(",")
        assert {"[[BASIC-CALCULUS]]", "[[BASIC-ALGEBRA]]", "[", "{"} <= set(forbidden)
        # With a comma forbidden, STACK leaves every response that has a decimal unmarked.
        assert "\\" not in forbidden
    assert "risch" in questions["integral"].findtext("input/forbidwords").split(",")
    assert "factorfacsum" in questions["factors"].findtext("input/forbidwords").split(",")
    assert max(len(field.text or "") for box in boxes for field in box) <= 255


def test_a_form_is_tested_after_the_value_and_on_what_was_typed(questions):
    tree = questions["factors"].find("prt")
    assert tree.findtext("autosimplify") == "0"
    value, _, form = tree.findall("node")
    assert (value.findtext("truenextnode"), value.findtext("falsenextnode")) == ("1", "-1")
    assert [form.findtext(tag) for tag in ("answertest", "sans", "testoptions", "falsescore")] == [
        "FacForm",
        "ans1",
        "x",
        "0",
    ]
    assert questions["exact"].findtext("input/forbidfloat") == "1"


def test_a_unit_is_asked_for_and_not_given_away(questions):
    speed = questions["speed"]
    assert speed.findtext("input/type") == "units"
    assert "cp_in_unit(ans1,m/s)" in speed.findtext("prt/feedbackvariables/text")
    assert "The unit is" not in speed.findtext("questiontext/text")


def test_inches_and_calories_have_their_true_sizes(questions):
    code = questions["speed"].findtext("questionvariables/text")
    inch, calorie = re.search(r"subst\(([\d/]+)\*m, in,.*\[cal = ([\d/]+)\*J", code).groups()
    assert (Fraction(inch), Fraction(calorie)) == (Fraction("0.0254"), Fraction("4.184"))


def test_a_vector_is_marked_as_a_whole_in_its_standard_form(questions):
    code = questions["direction"].findtext("prt/feedbackvariables/text")
    assert '"multiple"' in code and "cp_within(cp_found,[[1,1],[2,2]])" in code
    assert "Any non-zero multiple" in words(questions["direction"].findtext("questiontext/text"))


def test_keys_use_maximas_names(questions):
    keys = re.findall(r"cp_ans\d: (.*);", questions["gradient"].findtext("questionvariables/text"))
    assert re.findall(r"[a-z]\w*", " ".join(keys))[:3] == ["lg", "y", "asin"]
    assert "x1" in keys[1] and "x_1" not in keys[1]


def test_the_parts_of_a_problem_share_a_question_and_keep_their_variants(questions):
    mixed = questions["mixed #3"]
    assert [box.findtext("type") for box in mixed.iter("input")] == [
        "algebraic",
        "numerical",
        "radio",
    ]
    assert [tree.findtext("value") for tree in mixed.iter("prt")] == ["2", "1", "1"]
    text = mixed.findtext("questiontext/text")
    (right,) = re.findall(r'\[\d,true,"(\w)"\]', mixed.findtext("questionvariables/text"))
    assert f"{right}. even" in words(text)


def test_stacks_own_test_gives_each_key_and_expects_full_marks(questions):
    test = questions["mixed #1"].find("qtest")
    given = [each.text for each in test.findall("testinput/value")]
    assert given == ["cp_ans1", "cp_ans2", "first(mcq_correct(cp_ans3))"]
    assert [each.text for each in test.findall("expected/expectedscore")] == ["1"] * 3


def test_a_cards_text_is_never_run(questions):
    text = questions["integral"].findtext("questiontext/text")
    assert re.findall(r"\[\[.*?\]\]|\{[@#]", text) == ["[[input:ans1]]", "[[validation:ans1]]"]
    assert "[[x/]] {@1@} {#1#}" in words(text)
