"""The finished Moodle quiz, held to what Moodle 4.5 and 5.0 restored and graded."""

import json
import xml.etree.ElementTree as ET
from hashlib import sha1
from zipfile import ZipFile

import pytest

import cardproof
from tests.export.lms.reading import words

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="4"/></svg>'
CARDS = r"""
bank: quiz
tags: [week-1]
cards:
  - id: verdict
    type: truefalse
    statement: "![a dot](dot.svg) is square, and `$@NULL@$` is text."
    answer: false
    reason: It is round.
    hints: [Look at its corners.]
  - id: pick
    type: choice
    question: Which is a dot?
    hints: [It is round.]
    choices:
      - {text: "![a dot](dot.svg)", correct: true}
      - {text: A line, why: That is long.}
  - id: double
    type: computed
    vars: {n: "between(10, 99)"}
    question: Double <<n>>.
    answer: 2*n
    mistakes: [{answer: n, credit: 0.37}]
  - id: two-parts
    type: computed
    question: A square has sides of 1.5.
    parts:
      - {name: area, ask: Its area?, answer: 1.5^2, tolerance: 0.01, points: 1.5}
      - {name: kind, ask: It is, choices: [{text: even & flat, correct: true}, round], points: 0.5}
  - {id: tea, type: steps, question: Make tea., steps: [Boil, Pour, Steep]}
"""


def build(folder, outputs):
    (folder / "cardproof.yaml").write_text("format: 1\n")
    (folder / "c.yaml").write_text(CARDS, encoding="utf-8")
    (folder / "dot.svg").write_text(DOT)
    (folder / "t.yaml").write_text(f"title: Week 1\ninclude: [c.yaml]\noutputs: {outputs}\n")
    report = cardproof.build(folder / "t.yaml", to="mbz", out=folder / "out")
    assert report.ok, "\n".join(map(str, report.problems))
    return ZipFile(report.files[0])


def part(backup, name):
    path = name if name in ("questions", "files") else f"activities/quiz_1/{name}"
    return ET.fromstring(backup.read(f"{path}.xml"))


def question(backup, name):
    return part(backup, "questions").find(f".//question[name='{name}'][parent='0']")


def texts(element, path):
    return [each.text for each in element.findall(path)]


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    return build(tmp_path_factory.mktemp("mbz"), "{mbz: {variants: 4}}")


def test_moodle_can_tell_the_format_and_finds_no_empty_list(backup):
    head = backup.read("moodle_backup.xml")[:200]
    assert head.startswith(b'<?xml version="1.0" encoding="UTF-8"?>') and b"<information>" in head
    lists = ("question_hints", "numerical_units", "answers", "tags")
    assert all(len(e) for tag in lists for e in part(backup, "questions").iter(tag))


def test_the_quiz_arrives_hidden_with_its_marks_and_a_gradebook_entry(backup):
    quiz = part(backup, "quiz")[0]
    assert list(map(float, texts(quiz, ".//maxmark"))) == [1, 1, 1, 2, 1]
    assert float(quiz.findtext("sumgrades")) == float(quiz.findtext("grade")) == 6
    assert float(part(backup, "grades").findtext(".//grademax")) == 6
    assert part(backup, "module").findtext("visible") == "0"
    assert (quiz.findtext("attempts_number"), quiz.findtext("timelimit")) == ("1", "0")


def test_a_card_with_variants_is_a_random_slot_on_a_pool_of_the_quizs_own(backup):
    (condition,) = texts(part(backup, "quiz"), ".//filtercondition")
    (pool,) = json.loads(condition)["filter"]["category"]["values"]
    categories = part(backup, "questions")
    names = texts(categories, f"question_category[@id='{pool}']//question/name")
    assert names == [f"double #{n}" for n in (1, 2, 3, 4)]
    assert set(texts(categories, "*/contextlevel")) == {"70"}
    assert set(texts(categories, "*/contextid")) == {part(backup, "quiz").get("contextid")}
    listed = texts(part(backup, "inforef"), ".//question_category/id")
    assert listed == [category.get("id") for category in categories]


def test_a_verdict_points_at_its_answers_and_has_no_free_second_try(backup):
    verdict = question(backup, "verdict")
    fractions = {a.get("id"): float(a.findtext("fraction")) for a in verdict.iter("answer")}
    assert [fractions[verdict.findtext(f".//{w}answer")] for w in ("true", "false")] == [0, 1]
    assert verdict.findtext("penalty") == "1"


def test_credit_is_exact_and_steps_are_numbered(backup):
    assert list(map(float, texts(question(backup, "double #1"), ".//fraction"))) == [1, 0.37]
    assert list(map(float, texts(question(backup, "tea"), ".//fraction"))) == [1, 2, 3]


def test_embedded_answers_are_questions_of_their_own(backup):
    whole = question(backup, "two-parts")
    assert "{#1}" in whole.findtext("questiontext") and "{#2}" in whole.findtext("questiontext")
    ids = whole.findtext(".//sequence").split(",")
    area, kind = (part(backup, "questions").find(f".//question[@id='{n}']") for n in ids)
    assert {area.findtext("parent"), kind.findtext("parent")} == {whole.get("id")}
    assert [float(box.findtext("defaultmark")) for box in (area, kind)] == [3, 1]
    assert (area.findtext(".//answertext"), area.findtext(".//tolerance")) == ("2.25", "0.01")
    assert area.findtext(".//numerical_record/answer") == area.find(".//answer").get("id")
    assert texts(kind, ".//answertext") == ["even &amp; flat", "round"]


def test_a_picture_is_stored_once_with_a_record_for_each_use(backup):
    (stored,) = (name for name in backup.namelist() if name.startswith("files/"))
    digest = sha1(backup.read(stored)).hexdigest()
    assert stored == f"files/{digest[:2]}/{digest}"
    uses = {(f.findtext("filearea"), f.findtext("itemid")) for f in part(backup, "files")}
    assert uses == {
        ("questiontext", question(backup, "verdict").get("id")),
        ("answer", question(backup, "pick").find(".//answer").get("id")),
    }


def test_words_are_not_taken_for_the_backups_own_codes(backup):
    text = question(backup, "verdict").findtext("questiontext")
    assert "$@" not in text and "$@NULL@$ is text" in words(text)


@pytest.mark.parametrize(
    "card",
    [
        "{id: a, question: Null is, answer: '`$@NULL@$`', typed: true}",
        r"{id: a, type: matching, question: Match., pairs: [{left: x, right: '\$@NULL@\$'}, "
        "{left: y, right: nil}]}",
    ],
)
def test_a_key_that_a_restore_would_rewrite_is_refused(project, card):
    project.cards(f"- {card}")
    report = cardproof.build("cards", to="mbz,moodle")
    (problem,) = report.problems
    assert "holds `$@NULL@$`" in problem.message and problem.position.line == 4
    assert [file.name for file in report.files] == ["cards.moodle.xml"]


def test_a_name_is_not_taken_for_the_backups_own_code(project):
    project.cards("- {id: $@NULL@$, question: Why?, answer: So., tags: [$@NULL@$]}")
    backup = ZipFile(project.build("cards", to="mbz")["cards.mbz"])
    names = [name.text for name in part(backup, "questions").iterfind(".//question//name")]
    assert names == ["$＠NULL@$"] * 2


@pytest.mark.parametrize(
    ("options", "place"),
    [
        ("{}", "generalfeedback"),
        ("{behaviour: interactive}", "question_hints/question_hint/hint"),
        ("{hint_button: true}", "questiontext"),
    ],
)
def test_hints_stand_where_the_behaviour_shows_them(tmp_path, options, place):
    pick = question(build(tmp_path, f"{{mbz: {options}}}"), "pick")
    assert "It is round." in pick.findtext(place)
    assert ("It is round." in pick.findtext("questiontext")) == (place == "questiontext")


@pytest.mark.parametrize(
    ("options", "during", "after_attempt"),
    [
        ("{}", False, True),
        ("{minutes: 30}", False, False),
        ("{minutes: 30, review: after_attempt}", False, True),
        ("{behaviour: immediate, attempts: Unlimited}", True, True),
    ],
)
def test_a_timed_quiz_keeps_its_keys_until_it_closes(tmp_path, options, during, after_attempt):
    quiz = part(build(tmp_path, f"{{mbz: {options}}}"), "quiz")[0]
    for setting in ("rightanswer", "generalfeedback", "specificfeedback", "correctness"):
        when = int(quiz.findtext(f"review{setting}"))
        assert (bool(when & 0x10000), bool(when & 0x1100)) == (during, after_attempt)
        assert when & 0x10


@pytest.mark.parametrize(
    "options",
    ["{behaviour: immediate, minutes: 9}", "{behaviour: interactive, review: after_close}"],
)
def test_checking_an_answer_gives_a_verdict_but_no_key_that_is_kept(tmp_path, options):
    quiz = part(build(tmp_path, f"{{mbz: {options}}}"), "quiz")[0]
    settings = ("rightanswer", "generalfeedback", "specificfeedback", "correctness")
    when = [int(quiz.findtext(f"review{setting}")) for setting in settings]
    assert when == [0x10, 0x10, 0x10010, 0x10010]


def test_one_recipe_gives_the_paper_and_the_quiz_the_same_cards(tmp_path):
    sections = (
        "[{title: Sums, select: {ids: [double]}, points: 5},"
        " {title: Rest, instructions: x < y, questions: 2}]"
    )
    outputs = f"{{exam: {{seed: 9, minutes: 45, sections: {sections}}}, mbz: }}"
    backup = build(tmp_path, outputs)
    quiz = part(backup, "quiz")[0]
    assert quiz.findtext("timelimit") == "2700"
    assert texts(quiz, ".//heading") == ["Sums", "Rest"]
    assert texts(quiz, ".//firstslot") == ["1", "2"]
    assert list(map(float, texts(quiz, ".//maxmark")))[:2] == [5, 0]
    assert words(question(backup, "Rest").findtext("questiontext")) == "x < y"
    paper = cardproof.build(tmp_path / "t.yaml", to="exam", out=tmp_path / "out")
    record = json.loads(next(f for f in paper.files if f.suffix == ".json").read_text())
    asked = {name.split()[0] for name in texts(part(backup, "questions"), ".//question/name")}
    assert asked - {"Rest"} == {each["id"] for each in record["papers"][0]["questions"]}
