"""Lines that break the pattern of their file, in languages whose words are not known."""

import random
import re

import pytest

from cardproof.diagnostics import Refused

OPTIONS = "a) yksi {n}\n*b) kaksi {n}\n"


def notes(card, tasks=(), total=10):
    """Finnish cards, of which the `tasks` have no question mark."""
    fronts = (f"Nimeä osa K{n}." if n in tasks else f"Mikä on osa K{n}?" for n in range(total))
    return "".join(
        card.format(n=n + 1, front=front, back=f"Se on V{n}.") for n, front in enumerate(fronts)
    )


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    ("card", "odd", "sign"),
    [
        ("1. {front}\n   {back}\n\n", "1. {front}\n   {back}\n\n", "numbered as the questions"),
        ("{n}. {front}\n{back}\n\n", "2. {front}\n{back}\n\n", "numbered as the questions"),
        ("## {n}. {front}\n{back}\n\n", "### 5. {front}\n{back}\n\n", "the cards skip"),
        ("## {front}\n{back}\n\n", "### {front}\n{back}\n\n", "set as the questions"),
        ("**{front}**\n{back}\n", "**{front}**\n{back}\n", "set as the questions"),
        ("{front}\n- {back}\n- muu\n", "{front}\n- {back}\n- muu\n", "stands as the questions"),
    ],
)
def test_a_swallowed_task_is_warned_of_at_its_line(imported, card, odd, sign):
    fifth = {"n": 5, "front": "Mikä on osa K4?", "back": "Se on V4."}
    text = notes(card).replace(
        card.format(**fifth), odd.format(**fifth | {"front": "Nimeä osa K4."})
    )
    [(line, message)] = imported(text, "a.md").warnings
    assert line == line_of(text, "Nimeä")
    assert sign in message


def test_a_question_that_lost_its_number_makes_a_card_too_long(imported):
    text = notes("{n}. {front}\n{back}\n\n", [4]).replace("5. ", "")
    [(line, message)] = imported(text).warnings
    assert line == line_of(text, "K3")
    assert "twice as long" in message


def test_a_second_run_of_options_is_warned_of(imported):
    text = notes("{n}. {front}\n" + OPTIONS + "\n", [4]).replace("5. ", "")
    warnings = dict(imported(text).warnings)
    assert "second run of options" in warnings[line_of(text, "yksi 5")]


@pytest.mark.parametrize(
    "card",
    [
        "{n}. {front}\n1. {back}\n2. muu\n3. vielä\n\n",
        "## {front}\n{back}\n\n### Esimerkki tästä osasta\n\nnäin\n\n",
        "**{front}**\n{back}\n**Osan {n} hyvät puolet:**\nmonet\n",
        "{n}. {front}\na) yksi\nb) kaksi\n<details>\n\na) yksi\nb) kaksi\n</details>\n\n",
    ],
)
def test_lists_and_subtitles_within_answers_are_no_swallowed_cards(imported, card):
    result = imported(notes(card), "a.md")
    assert len(result.cards) == 10
    assert not [message for _, message in result.warnings if "card above" in message]


def test_titles_that_count_upwards_at_the_ends_of_answers_are_warned_of(imported):
    text = notes("{n}. {front}\n{back}\n\n").replace("4. M", "Luku 2\n\n4. M")
    text = text.replace("8. M", "Luku 3\n\n8. M")
    assert imported(text).lines == [line_of(text, "Luku 2"), line_of(text, "Luku 3")]


@pytest.mark.parametrize(
    ("card", "warning"),
    [
        ("{n}. {front}\nPisteet {n}/10\n" + OPTIONS, "`Pisteet 1/10` is on 10 fronts"),
        ("Q: {front}\nA: {back}\nAihe: luku {n}\n\n", "`Aihe: luku 1` is on 10 backs"),
    ],
)
def test_a_line_that_recurs_on_a_side_gets_one_warning(imported, card, warning):
    assert imported(notes(card)).warnings == [(1, f"a line like {warning}")]


def test_an_unbroken_count_is_read_though_most_of_it_does_not_ask(imported):
    result = imported(notes("{n}. {front}\n\n{back}\n\n", range(3, 10)))
    assert result.sides[9] == ("Nimeä osa K9.", "Se on V9.")
    assert (len(result.cards), result.warnings) == (10, [])


def test_fronts_that_only_count_are_warned_of(imported):
    [(line, message)] = imported(notes("- Luento {n}: kertaa tämä vielä\n"), "a.md").warnings
    assert (line, "only count upwards" in message) == (1, True)


def test_a_blank_form_is_refused(imported):
    with pytest.raises(Refused) as raised:
        imported(notes("## {front}\n\n```php\n\n```\n\n"), "a.md")
    assert "only an empty code block" in str(raised.value.problems[0])


@pytest.mark.parametrize(
    "card",
    [
        "{front}\na) yksi\nb) kaksi\nb) kaksi\n",
        "### 1\ufe0f\u20e3 {front}\n\nA. yksi\nB. kaksi\n\n✅ **Answer:** B\n\n",
        "{n}. {front}\n- A. yksi\n- B. kaksi\n<details>\n<b>Answer: B</b> – siksi\n</details>\n\n",
    ],
)
def test_a_key_may_be_written_out_again_or_decorated(imported, card):
    cards = imported(notes(card), "a.md").cards
    assert [one["question"] for one in cards] == [f"Mikä on osa K{n}?" for n in range(10)]
    assert all(one["choices"][1] == {"text": "kaksi", "correct": True} for one in cards)


@pytest.mark.parametrize("opener", ["", "{n}. ", "1. ", "- ", "## ", "Tehtävä {n}: "])
@pytest.mark.parametrize("back", ["{back}\n", "\n{back}\n\n", "  - {back}\n  - muu\n"])
def test_tasks_among_questions_are_never_merged_in_silence(imported, opener, back):
    draw = random.Random(opener + back)
    for front in ("{front}", "**{front}**"):
        text = notes(f"{opener}{front}\n{back}", draw.sample(range(1, 10), 2))
        try:
            result = imported(text, "a.md")
        except Refused:
            continue
        numbers = [re.findall(r"[KV](\d)", " ".join(sides)) for sides in result.sides]
        assert result.warnings or numbers == [[str(n)] * 2 for n in range(10)], text
