"""Files whose text all ends up in cards, which may still be cut in the wrong place."""

import pytest

from cardproof.diagnostics import Refused

SOUND = "".join(f"Q: What is {n} doubled?\nA: It is {2 * n}.\n\n" for n in range(6))
EXAM = "".join(
    f"{n}.  Quale numero segue {n}?\n    *   (a) {n + 1} soli\n    *   (b) {n + 5} soli\n\n"
    for n in range(1, 5)
)


def refusal(imported, *arguments):
    with pytest.raises(Refused) as raised:
        imported(*arguments)
    return "\n".join(map(str, raised.value.problems))


@pytest.mark.parametrize(
    ("front", "back", "sign"),
    [
        ("A note arrives.", "What should you do now?", "the back asks a question"),
        ("Which of these is a gas?", "\n- neon\n- salt", "options seem to be on the back"),
        ("Name the bone below.", "\n| a |\n| - |\n| b |", "what the front points at"),
        ("Which metal melts in the hand?", "c", "the answer is a letter"),
        ("Card 7", "Osmosis", "only a label"),
        ("Why?", "So.\n" + "And what is it that comes after this?\nMore.\n" * 4, "long answer"),
    ],
)
def test_one_oddly_cut_card_is_kept_with_a_warning(imported, front, back, sign):
    result = imported(f"{SOUND}Q: {front}\nA: {back}\n", "a.md")
    assert len(result.cards) == 7
    assert [line for line, message in result.warnings if sign in message] == [19]


def test_many_oddly_cut_cards_are_refused_until_the_layout_is_named(imported):
    rows = "".join(f"{2 * n} in all\tWhat is {n} doubled?\n" for n in range(6))
    assert "--layout table would make 6 cards" in refusal(imported, rows)
    assert len(imported(rows, layout="table").cards) == 6


def test_a_phrase_book_may_ask_on_both_sides(imported):
    rows = "Wie geht es dir?\tHow are you today?\nWo ist es?\tWhere is it now?\n"
    assert imported(rows).warnings == []


def test_a_category_is_not_taken_for_the_front(imported):
    rows = "".join(f"animals\t{word}\n" for word in ("dog", "cat", "cow", "hen", "fox"))
    assert "the same few fronts" in refusal(imported, rows)


def test_an_unknown_label_on_every_back_is_not_passed_over(imported):
    notes = "".join(f"## Kiom {n} plus {n}?\n\nRespondo: {2 * n}\n\n" for n in range(6))
    assert "`Respondo:`" in refusal(imported, notes, "a.md")


def test_a_wide_table_that_loses_half_its_rows_is_refused(imported):
    rows = "".join(
        f"What is {n} doubled?\t{2 * n} in all\tSo\nAnd {n} halved?\t\n" for n in range(4)
    )
    assert "4 rows would be left out" in refusal(
        imported, "question\tanswer\tmore\n" + rows, "a.tsv"
    )


def test_lost_questions_are_told_apart_from_other_text_and_many_are_a_doubt(imported):
    [(_, message)] = imported(f"Sums\n\nWhat is a sum?\n\n{SOUND}").warnings
    assert "holds a question" in message
    assert "3 questions would be in no card" in refusal(
        imported, f"Sums\n\nWho?\nWhy?\nHow?\n\n{SOUND}"
    )


def test_indented_options_take_their_keys_from_a_final_row(imported):
    cards = imported(f"{EXAM}Risposte:\n1.(a) 2.(a) 3.(b) 4.(a)\n").cards
    keys = [one["text"] for card in cards for one in card["choices"] if one.get("correct")]
    assert keys == ["2 soli", "3 soli", "8 soli", "5 soli"]
    assert "with no key" in refusal(imported, EXAM)


def test_keys_under_an_unknown_heading_do_not_end_up_in_the_last_card(imported):
    exam = "".join(f"{n}. Mi jön {n} után?\n- egy\n- kettő\n\n" for n in range(1, 5))
    assert "the keys of the others" in refusal(imported, f"{exam}Kulcs: 1-a, 2-b, 3-a, 4-a\n")


def test_a_heading_needs_no_space_after_two_signs(imported):
    result = imported("#Sky\n\n###Why blue?\n\nScattering\n\n###Why red?\n\nDust\n", "a.md")
    assert result.data["title"] == "Sky"
    assert result.sides == [("Why blue?", "Scattering"), ("Why red?", "Dust")]


def test_false_below_code_is_its_output_and_no_verdict(imported):
    [card] = imported("Q: The output is:\n```\n1 > 2\n```\nA: false\n", "a.md").cards
    assert card["answer"] == "false"


def test_a_key_may_end_in_a_semicolon(imported):
    [card] = imported("Q: Gas?\n1. salt\n2. neon\nA: 2;\n").cards
    assert card["choices"][1] == {"text": "neon", "correct": True}


def test_one_of_three_questions_may_have_a_long_answer(imported):
    notes = "## Who?\n\nI.\n\n## Why?\n\nSo.\n\n## How?\n\n" + "- Stir it.\n" * 50
    assert len(imported(notes, "a.md").cards) == 3


def test_wider_gaps_part_cards_whose_fronts_do_not_ask(imported):
    pairs = [(f"To print {n} lines:", f"head -{n}") for n in range(6)]
    assert imported("\n\n\n".join(map("\n\n".join, pairs))).sides == pairs


def test_html_in_plain_text_is_warned_of_and_read_in_markdown(imported):
    notes = "Q: Which?\nA: These:\n<ul>\n<li>tin</li>\n<li>zinc</li>\n</ul>\n"
    assert imported(notes).warnings == [(1, "the HTML tags in this card will show as typed")]
    assert imported(notes, "a.md").sides[0][1].endswith("- tin\n- zinc")


def test_an_unknown_mark_on_the_options_is_named_and_not_taken_for_the_key(imported):
    text = "".join(f"{n}. Twice {n}\na) {n} only\nb) {2 * n} (mine)\n" for n in range(1, 6))
    assert "if `(mine)` marks it, replace that with `(correct)`" in refusal(imported, text)


def test_lines_with_as_many_semicolons_are_offered_as_a_table(imported):
    text = "".join(f"twice {n}; that makes {2 * n}; sums\n\n" for n in range(1, 7))
    assert "--layout table would make 6" in refusal(imported, text).split("\n")[1]
    assert imported(text, layout="table").sides[0] == ("twice 1", "that makes 2")


def test_an_embedded_note_is_never_the_whole_answer(imported):
    text = "#flashcards\n\nKnot?\n?\n![[Knots#Bowline v1.2]]\n![[Rope.md]]\n\n"
    assert "only embeds another note" in refusal(imported, text, "a.md")
    text += "".join(f"Twice {n}?::{2 * n}, see ![[Sums]]\n\n" for n in range(5))
    result = imported(text, "a.md")
    assert result.sides[0] == ("Twice 0?", "0, see [missing: Sums]")
    assert len(result.cards) == 5
    assert result.warnings[1][1] == "an embedded note is not read"


def test_numbered_questions_are_not_merged_for_want_of_a_question_mark(imported):
    text = (
        "1. Nomme deux gaz\n\t- néon\n\t- argon (pourquoi ?)\n\t- xénon\n2. Combien de sels ?\n"
        "\tTrois\n3. Nomme un métal\n\tLe fer\n4. Nomme un acide\n\tHCl\n"
    )
    assert "--layout numbers would make 4 cards" in refusal(imported, text, "a.md")


def test_one_numbered_line_does_not_make_a_word_list_one_card(imported):
    text = "Week\n\n1 - find the words\nchat = cat\nchien = dog\n\nrat = rat\nane = ass\nver = worm"
    assert imported(text).sides[:2] == [("chat", "cat"), ("chien", "dog")]


def test_a_key_above_bare_options_is_not_an_answer(imported):
    text = "".join(f"What is {n} doubled, please?\nB\nnone\n{2 * n}\nmany\n" for n in range(6))
    assert "the answer is a letter" in refusal(imported, text)


def quiz(*rights):
    return "".join(
        f"{n}. Which is it?\na) int\nb) {right}\n\n" for n, right in enumerate(rights, 1)
    )


def test_a_star_that_touches_one_option_of_each_question_is_its_key(imported):
    cards = imported(quiz("long*", "short*", "char.*", "bool *", "void*")).cards
    assert [card["choices"][1] for card in cards] == [
        {"text": text, "correct": True} for text in ("long", "short", "char.", "bool", "void")
    ]


def test_a_few_such_stars_are_no_keys_and_their_cards_get_a_warning(imported):
    result = imported(quiz("char*", "void*", "bool ✓", "long ✓", "short ✓"))
    assert [card.get("type") for card in result.cards] == [None, None, *["choice"] * 3]
    assert result.lines == [1, 5]
