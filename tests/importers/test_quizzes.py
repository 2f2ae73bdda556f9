import pytest

from cardproof.diagnostics import Refused


def options(card):
    return [("*" if one.get("correct") else "") + one["text"] for one in card["choices"]]


@pytest.mark.parametrize("opener", ["### {1}", "#### Q{0}. {1}", "{0}. {1}", "**{1}**", "{1}"])
def test_ticks_are_the_key_whatever_opens_the_question(imported, opener):
    first, second = opener.format(1, "What prints?"), opener.format(2, "Which are even?")
    result = imported(
        f"{first}\n\n```py\n- [x] 1\n```\n\n- [ ] 0\n- [x] 1\n\n[Source](https://a.org)\n\n"
        f"{second}\n\n- [x] 2\n- [ ] 3\n- [X] 4\n\n**[Top](#top)**\n",
        "n.md",
    )
    assert [card["question"] for card in result.cards] == [
        "What prints?\n\n```py\n- [x] 1\n```",
        "Which are even?",
    ]
    assert [*map(options, result.cards)] == [["0", "*1"], ["*2", "3", "*4"]]
    assert result.cards[0]["notes"] == "[Source](https://a.org)"
    assert "#top" not in result.text
    assert result.lines == [18]


def test_code_below_each_option_is_that_option_and_more_code_is_the_explanation(imported):
    a, b, c = (f"```\n{name}()\n```" for name in "abc")
    [card] = imported(f"## Which?\n\n- [ ] A\n\n{a}\n\n- [x] B\n\n{b}\n\n{c}\n", "n.md").cards
    assert (options(card), card["notes"]) == ([a, f"*{b}"], c)


def test_a_question_whose_label_is_mistyped_does_not_join_the_one_above(imported):
    text = "".join(
        f"## {label} Which?\n- [x] a{label}\n- [ ] b\n\n" for label in ["Q1.", "2.", "Q3."]
    )
    assert [len(card["choices"]) for card in imported(text, "n.md").cards] == [2, 2, 2]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [("- [ ] x\n- [ ] y", "none of this"), ("*a) x\nb) y\nAnswer: b", "another option")],
)
def test_a_question_without_one_clear_key_is_left_out(imported, bad, cause):
    result = imported(f"1. First?\n- [x] x\n- [ ] y\n\n2. Second?\n{bad}\n", "n.md")
    assert [card["question"] for card in result.cards] == ["First?"]
    assert cause in result.warnings[0][1]


def test_a_key_may_have_several_answers_to_a_line(imported):
    result = imported("1. Which?\na) x\nb) y\n2. And?\na) z\nb) w\n\nAnswers\n1. b, 2. a\n")
    assert [*map(options, result.cards)] == [["x", "*y"], ["*z", "w"]]
    assert result.warnings == []


def test_a_paper_without_keys_is_refused(imported):
    with pytest.raises(Refused, match="lettered options, with no key"):
        imported("1. Which?\na) x\nb) y\n\n2. And which?\na) z\nb) w\n")


@pytest.mark.parametrize("key", ["**b) Oslo**", "b) **Oslo**", "b) Oslo ✅"])
def test_the_one_option_that_stands_out_is_the_key(imported, key):
    [card] = imported(f"1. Which?\na) Rome\n{key}\nc) Bern\n", "n.md").cards
    assert options(card) == ["Rome", "*Oslo", "Bern"]


@pytest.mark.parametrize(
    ("folded", "expected", "notes"),
    [
        ("Correct answer: B", ["Rome", "*Oslo", "Bern"], None),
        ("Correct Answer: AC\n\nExplanation: Warm.", ["*Rome", "Oslo", "*Bern"], "Warm."),
        ("<p>\n\n#### 答え: C\n\nNot Rome.\n\n</p>", ["Rome", "Oslo", "*Bern"], "Not Rome."),
    ],
)
def test_a_folded_key_makes_a_choice(imported, folded, expected, notes):
    question = "{}. Which?\n    - A. Rome\n    - B. Oslo\n    - C. Bern\n\n"
    fold = f"<details markdown=1><summary><b>Answer</b></summary>\n{folded}\n</details>\n\n"
    result = imported(question.format(1) + fold + question.format(2) + fold, "n.md")
    assert [(options(card), card.get("notes")) for card in result.cards] == [(expected, notes)] * 2
    assert result.warnings == []


def test_a_summary_may_be_the_question(imported):
    result = imported(
        "# Git\n\n## Basics\n\n"
        "<details>\n<summary>What is <code>HEAD</code>?</summary><br><b>"
        "\nA pointer.\n</b></details>\n\n"
        "<details><summary>Why branch?</summary>To try things.</details>\n"
        "<details><summary>What else?</summary><br><b>\n</b></details>\n",
        "n.md",
    )
    assert result.sides == [("What is `HEAD`?", "A pointer."), ("Why branch?", "To try things.")]
    assert result.cards[0]["deck"] == "Git::Basics"
    assert result.lines == [11]


def test_a_heading_above_a_fold_is_part_of_its_question_and_a_hint_is_a_hint(imported):
    card = (
        "### {}\n**Who is this?**\n\n<details><summary>Hint</summary>A god</details>\n"
        "<details><summary>Show</summary>{}</details>\n\n"
    )
    result = imported(card.format("Ares", "War") + card.format("Eos", "Dawn"), "n.md")
    assert result.cards[1] == {
        "question": "Eos\n\n**Who is this?**",
        "answer": "Dawn",
        "hints": ["A god"],
    }


def test_a_fold_inside_an_answer_is_unfolded(imported):
    more = "<details><summary><b>More</b></summary>\n<p>\n\nA &lt; B\n\n</p>\n</details>"
    text = f"## One?\n\nYes.\n\n{more}\n\n## Two?\n\nNo.\n\n## Three?\n\nMaybe."
    assert imported(text, "n.md").sides[0][1].split() == ["Yes.", "**More**", "A", "\\<", "B"]


@pytest.mark.parametrize("opener", ["{n}.", "Q:"])
@pytest.mark.parametrize(
    ("plain", "key"),
    [
        ("{0}) {1}", "✅ {0}) {1}"),
        ("{0}. {1}", "✔\ufe0f {0}. {1}"),
        ("{0}. {1}", "{0}. {1} ✔\ufe0f"),
        ("{0}) {1}", "*{0}) {1}"),
        ("{0}) {1}", "**{0}) {1}**"),
    ],
)
def test_a_mark_on_option_a_or_b_does_not_make_a_the_label_of_an_answer(
    imported, opener, plain, key
):
    text = ""
    for n, (country, right) in enumerate([("Italy", "A"), ("Norway", "B"), ("Peru", "C")], 1):
        text += f"{opener.format(n=n)} What is the capital of {country}?\n"
        for letter, city in zip("ABC", ["Rome", "Oslo", "Lima"], strict=True):
            text += (key if letter == right else plain).format(letter, city) + "\n"
        text += "\n"
    assert [*map(options, imported(text, "n.md").cards)] == [
        ["*Rome", "Oslo", "Lima"],
        ["Rome", "*Oslo", "Lima"],
        ["Rome", "Oslo", "*Lima"],
    ]


@pytest.mark.parametrize("option", ["**{0}.** {1}", "* {0}) {1}", "{0} - {1}"])
def test_option_a_is_no_answer_however_the_options_are_set(imported, option):
    listed = f"{option.format('A', 'Rome')}\n{option.format('B', 'Oslo')}"
    result = imported(f"Q: Which is in Norway?\n{listed}\n\nAnswer: B\n", "n.md")
    assert ([*map(options, result.cards)], result.warnings) == ([["Rome", "*Oslo"]], [])


def test_an_explanation_that_only_embeds_a_note_does_not_cost_the_card(imported):
    result = imported("Q: Which?\na) Rome\nb) Oslo\nA: b\nExplanation: ![[Norway]]\n", "n.md")
    assert [*map(options, result.cards)] == [["Rome", "*Oslo"]]
    assert result.warnings == [(1, "an embedded note is not read")]


@pytest.mark.parametrize("word", ["correct", "richtig", "верно"])
def test_a_key_that_shows_on_the_front_is_noticed_in_each_language(imported, word):
    with pytest.raises(Refused) as raised:
        imported(f"Q: Which?\n- Rome\n- Oslo ({word})\nA: It is in Norway.\n")
    assert "the key shows on the front" in raised.value.problems[0].detail


def test_a_species_in_italics_is_no_starred_option(imported):
    result = imported("Q. Which form spores?\nA. Some rods:\n*B. cereus* is one.\n", "n.md")
    assert result.sides == [("Which form spores?", "Some rods:\n*B. cereus* is one.")]
