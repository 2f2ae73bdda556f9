"""The conversions that all three formats share, as they show in Moodle XML."""

import pytest

import cardproof
from tests.export.lms.reading import answers, boxes, moodle_questions, notice_about, prompt, words


@pytest.fixture(scope="module")
def bank(awkward):
    return moodle_questions(awkward["moodle"].files[0])


def grades(question):
    return {words(answer.text): answer.grade for answer in answers(question)}


def test_every_card_is_there(awkward, bank):
    exported = {name.split()[0] for name in bank}
    assert exported == {card.id for card in awkward["moodle"].cards}


def test_a_definition_is_a_choice_among_its_topics_terms(awkward, bank):
    assert "The middle value." in prompt(bank["median"])
    offered = grades(bank["median"])
    assert offered.pop("median") == 100
    assert list(offered.values()) == [0, 0, 0]
    assert set(offered) <= {"mean", "average", "mode", "range", r"\(\sigma^2\)"}
    assert "choices among their topic's terms" in notice_about(awkward["moodle"], "median")


def test_a_synonym_is_never_a_distractor(bank):
    assert "average" not in grades(bank["mean"])
    assert "mean" not in grades(bank["average"])


def test_a_term_is_not_given_away_by_its_definition_hint_or_translation(bank):
    assert "The _____ of some values" in prompt(bank["mean"])
    assert words(bank["mean"].findtext("hint/text")) == "_____s are meant to be typical."
    assert "Mittelwert" not in prompt(bank["mean"])
    assert "Mittelwert" in bank["mean"].findtext("generalfeedback/text")


def test_a_definition_with_no_reverse_is_asked_from_its_term(bank):
    assert "skew" in prompt(bank["skew"])
    assert grades(bank["skew"]) == {
        "_____ is lack of symmetry.": 100,
        "The far end of a distribution.": 0,
        "One interval of a histogram.": 0,
    }


def test_a_term_is_typed_if_the_card_says_so_or_it_stands_alone(bank):
    assert grades(bank["range"]) == {"range": 100, "spread": 100}
    assert grades(bank["prior"]) == {"prior": 100}


@pytest.mark.parametrize(
    ("name", "why"), [("geometric-mle", "odds of success"), ("two-step-chain", "any state")]
)
def test_a_formula_or_a_pitfall_is_a_choice_among_its_mistakes(bank, name, why):
    right, wrong = answers(bank[name])
    assert (right.grade, wrong.grade) == (100, 0)
    assert why in wrong.feedback
    assert wrong.text not in prompt(bank[name])


def test_an_open_question_is_an_essay_with_its_model_answer(awkward, bank):
    essay = bank["why-hold-out"]
    assert essay.get("type") == "essay"
    assert "flatters" in essay.findtext("graderinfo/text")
    assert "flatters" in essay.findtext("generalfeedback/text")
    assert "flatters" not in prompt(essay)
    assert "essays" in notice_about(awkward["moodle"], "why-hold-out")


def test_a_reversed_card_is_asked_once(awkward, bank):
    assert [name for name in bank if name.startswith("both-ways")] == ["both-ways"]
    assert "one way" in notice_about(awkward["moodle"], "both-ways")


def test_a_gap_inside_a_gap_is_hidden_with_it(bank):
    keys = [box.answers[0].text for box in boxes(bank["nested-gaps"])]
    assert keys == ["Canberra city", "Australia"]


def test_a_simple_formula_is_typed_in_any_of_its_spellings(bank):
    shift, square = boxes(bank["variance-rules"])
    assert [answer.text for answer in shift.answers] == ["shift"]
    assert square.kind == "SHORTANSWER_C"
    assert [answer.text for answer in square.answers] == ["a^2", "a^{2}", "a²"]
    assert "what b does" in prompt(bank["variance-rules"])


def test_a_gap_too_long_to_type_is_an_essay_that_hides_the_other_gaps(bank):
    assert [box.answers[0].text for box in boxes(bank["long-gap"])] == ["fold"]
    assert "judged" not in prompt(bank["long-gap"])
    assert "fold" not in prompt(bank["long-gap gap-2"])
    assert "judged" in bank["long-gap gap-2"].findtext("graderinfo/text")


def test_every_question_says_what_form_to_answer_in(bank):
    verbs = ("Choose", "Tick", "Type", "Put the steps", "Write your")
    silent = [name for name, each in bank.items() if not any(v in prompt(each) for v in verbs)]
    assert silent == []


def test_notices_stay_short_for_a_large_deck(project):
    project.cards("".join(f"- {{id: q{n}, question: Q{n}, answer: A}}\n" for n in range(500)))
    (notice,) = [line for line in cardproof.build("cards", to="moodle").notices if "essay" in line]
    assert notice.endswith("q0, q1, q2, q3, q4 and 495 more")


@pytest.mark.parametrize(
    ("term", "definition", "kind", "shown"),
    [
        ("logit", r"$\operatorname{logit} p = y$", "shortanswer", r"\operatorname{?}"),
        ("Hotel", "hotel", "shortanswer", "hotel"),
        ("ön", "Önce değil, ön taraf.", "shortanswer", "Önce değil, _____ taraf."),
        ("猫", "猫は動物です", "shortanswer", "_____は動物です"),
        ("$s^2$", "$s^2 = Q/n$", "essay", "What does this mean?"),
    ],
)
def test_a_term_is_hidden_wherever_that_leaves_a_question(project, term, definition, kind, shown):
    project.cards(f"- {{id: d, type: definition, term: '{term}', definition: '{definition}'}}\n")
    (path,) = project.build("cards", to="moodle").values()
    question = moodle_questions(path)["d"]
    assert question.get("type") == kind
    assert shown in words(prompt(question))


def test_phrases_in_gaps_are_chosen_where_their_topic_has_enough(project):
    project.cards("""
        - id: losses
          type: cloze
          text: Use {{c1::squared loss}}, {{c2::absolute loss}} or {{c3::the hinge loss}}.
    """)
    (path,) = project.build("cards", to="moodle").values()
    keys = [
        (len(box.answers), [answer.text for answer in box.answers if answer.grade])
        for box in boxes(moodle_questions(path)["losses"])
    ]
    assert keys == [(3, ["squared loss"]), (3, ["absolute loss"]), (3, ["the hinge loss"])]


def only_question(project, card, **file):
    project.cards(card, **file)
    (path,) = project.build("cards", to="moodle").values()
    (question,) = moodle_questions(path).values()
    return question


def test_a_terms_acronym_is_hidden_too(project):
    card = "- {id: a, type: definition, term: Base pair (BP), definition: A BP is a base pair.}\n"
    assert "A _____ is a _____." in prompt(only_question(project, card))


def test_a_translation_that_reads_like_the_term_is_not_hidden(project):
    card = "- {id: a, type: definition, term: Arm, definition: the arm (limb)}\n"
    head = "bank: b\ntitle: T\nlanguage: {term: de, definition: en}\n"
    assert "the arm (limb)" in words(prompt(only_question(project, card, head=head)))


def test_a_blank_does_not_single_out_the_right_definition(project):
    card = "- {id: %s, type: definition, term: %s, definition: %s is %s., reverse: false}\n"
    meanings = {"ice": "solid", "water": "liquid", "steam": "gas"}
    project.cards("".join(card % (k, k, k, v) for k, v in meanings.items()))
    (path,) = project.build("cards", to="moodle").values()
    expected = {"_____ is solid.": 100, "_____ is liquid.": 0, "_____ is gas.": 0}
    assert grades(moodle_questions(path)["ice"]) == expected


def test_right_to_left_text_keeps_its_direction_and_code_its_spaces(project):
    card = """
        - id: a
          type: choice
          question: ما عاصمة مصر؟
          choices: [{text: القاهرة., correct: true}, {text: '`a  b`'}]
    """
    question = only_question(project, card)
    assert prompt(question).startswith('<p dir="auto">ما')
    assert [answer.text for answer in answers(question)] == [
        '<span dir="auto">القاهرة.</span>',
        '<code style="white-space: pre-wrap">a  b</code>',
    ]


def test_a_tiny_answer_says_how_to_type_a_power_of_ten(project):
    card = "- {id: a, type: computed, question: Charge, answer: 1.602e-19}\n"
    assert "1.5e-9" in prompt(only_question(project, card))
