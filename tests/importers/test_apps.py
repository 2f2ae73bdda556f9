"""Each app's own signs. The expected cards are those that the app would show."""

import pytest

from cardproof.diagnostics import Refused


def test_obsidian_cards_of_every_kind(imported):
    result = imported(
        """\
        #flashcards/bones/arm

        Upper bone::Humerus
        <!--SR:!2024-03-12,8,250-->
        Wrist:::Carpus

        Some words of my own about `a::b`.

        Name both bones
        of the [[Forearm|forearm]]
        ??
        Radius and ==ulna==

        The ==thumb==^[a digit] has ==two==[^1] bones.
        """,
        "n.md",
    )
    assert [card.pop("deck") for card in result.cards] == ["n::bones::arm"] * 4
    assert result.cards == [
        {"question": "Upper bone", "answer": "Humerus"},
        {"question": "Wrist", "answer": "Carpus", "reverse": True},
        {
            "question": "Name both bones\nof the forearm",
            "answer": "Radius and <mark>ulna</mark>",
            "reverse": True,
        },
        {"type": "cloze", "text": "The {{c1::thumb::a digit}} has {{c1::two}} bones."},
    ]
    assert result.lines == [7]


@pytest.mark.parametrize("end", ["+++", "<!--SR:!2024-03-12,8,250-->"])
def test_an_obsidian_answer_runs_over_blank_lines_to_its_end_marker(imported, end):
    result = imported(f"One\n?\nfirst\n\nsecond\n{end}\n\nTwo\n?\nthird\n{end}\n", "n.md")
    assert result.sides == [("One", "first\n\nsecond"), ("Two", "third")]


def test_obsidian_cards_with_separators_of_the_users_own_are_not_guessed_at(imported):
    card = "side {0} ->-> `back`\n<!--SR:!2024-03-12,8,250-->\n\n"
    with pytest.raises(Refused):
        imported("a::b\n\n" + "".join(map(card.format, range(5))), "n.md")


def test_obsidian_to_anki_notes_of_every_kind(imported):
    result = imported(
        """\
        TARGET DECK
        Metals

        FILE TAGS: chem

        START
        Basic (and reversed card)
        Front: Iron
        Back: Fe
        Note: from ferrum
        Tags: latin
        <!--ID: 17-->
        END

        START
        Cloze
        {Tin} melts before {3:lead}, at $T_{m}$.
        END

        STARTI [Basic] Gold Back: Au <!--ID: 18--> ENDI
        """,
        "n.md",
    )
    assert (result.data["title"], result.data["tags"]) == ("Metals", ["chem"])
    assert result.cards == [
        {"question": "Iron", "answer": "Fe\nNote: from ferrum", "tags": ["latin"], "reverse": True},
        {"type": "cloze", "text": "{{c1::Tin}} melts before {{c3::lead}}, at $T_{m}$."},
        {"question": "Gold", "answer": "Au"},
    ]
    assert result.warnings == []


def test_the_fields_of_an_own_note_type_are_the_labels_that_its_notes_repeat(imported):
    note = "START\nVocab\nWord: {}\nMeaning: {}\nLevel: {}\nEND\n"
    result = imported(
        note.format("Hund", "dog", "A1") + note.format("Igel", "hedgehog", "B1"), "n.md"
    )
    assert result.cards[1] == {"question": "Igel", "answer": "hedgehog", "fields": {"Level": "B1"}}


def test_the_answer_of_an_own_note_type_is_not_simply_its_second_field(imported):
    note = "START\nVocab\nWord: Hund\n{}: barks\n{}: dog\nEND\n"
    assert imported(note.format("Clue", "Meaning"), "n.md").sides == [("Hund", "dog")]
    with pytest.raises(Refused, match="which field of `Vocab`"):
        imported(note.format("Story", "Gloss"), "n.md")
    named = imported(
        note.format("Story", "Gloss"), "n.md", ["answer=gloss"], layout="obsidian-to-anki"
    )
    assert named.sides == [("Hund", "dog")]


def test_a_line_tagged_as_a_card_has_its_answer_below(imported):
    result = imported(
        "Largest moon #flashcard\nGanymede\n\nRed planet #card-reverse\n\nMars", "n.md"
    )
    assert result.sides == [("Largest moon", "Ganymede"), ("Red planet", "Mars")]
    assert result.cards[1]["reverse"]


def test_logseq_cards_keep_their_context_and_lose_their_properties(imported):
    result = imported(
        "title:: Data structures\n\n"
        "- ## [[Stack]]\n"
        "\t- Its operations #card #basics\n\t  card-repeats:: 1\n"
        "\t\t- push\n\t\t  id:: 6571e2a0-0000-4000-8000-000000000001\n\t\t- pop\n\t\t\t- may fail\n"
        "- After ((6571e2a0-0000-4000-8000-000000000001)) it is {{cloze taller}} [[card]]\n"
        "- An aside\n",
        "n.md",
    )
    assert result.data["title"] == "Data structures"
    assert result.cards == [
        {
            "question": "Stack\n\nIts operations",
            "answer": "- push\n- pop\n  - may fail",
            "tags": ["basics"],
        },
        {"type": "cloze", "text": "After push it is {{c1::taller}}"},
    ]
    assert result.lines == [11]


def test_hashcards_brackets_are_gaps_except_in_links_and_formulas(imported):
    result = imported(
        '---\nname = "Sets"\n---\n\nC: $[0, 1]$ is [closed] and [bounded], [see](https://a.org).\n\n'
        "---\n\nQ: Is it open?\nA: Not at all.\n",
        "n.md",
    )
    assert result.data["title"] == "Sets"
    assert result.sides == [
        ("$[0, 1]$ is {{c1::closed}} and {{c2::bounded}}, [see](https://a.org).",),
        ("Is it open?", "Not at all."),
    ]


@pytest.mark.parametrize("between", ["\n\n", "\n\n===\n\n", "\n>>>\n"])
def test_mochi_cards_in_one_file(imported, between):
    cards = [
        "Hund\n---\ndog",
        "Katze\n---\ncat\n---\nalso Kater",
        "{{Der}} {{2::Igel}} {{schläft}}",
    ]
    assert imported(between.join(cards), "n.md").cards == [
        {"question": "Hund", "answer": "dog"},
        {"question": "Katze", "answer": "cat", "notes": "also Kater"},
        {"type": "cloze", "text": "{{c1::Der}} {{c2::Igel}} {{c1::schläft}}"},
    ]


def test_a_mochi_export_is_one_card(imported):
    result = imported("What is rust?\n\n---\n\nIron oxide.\n\nIt flakes.\n", "n.md")
    assert result.sides == [("What is rust?", "Iron oxide.\n\nIt flakes.")]


def test_rules_between_cards_are_not_taken_for_mochis_sides(imported):
    result = imported("One?\nfirst\n---\nTwo?\nsecond\n---\nThree?\nthird\n", "n.md")
    assert result.sides == [("One?", "first"), ("Two?", "second"), ("Three?", "third")]


@pytest.mark.parametrize("bullet", ["- ", ""])
def test_remnote_signs_as_typed(imported, bullet):
    rems = [
        "Sun >> a star",
        "a planet << Mars",
        "Moon :: our satellite",
        "    distance ;; 384,000 km",
        "Giants >>>",
        "    Jupiter",
        "    Saturn",
        "Hottest >>A)",
        "    Venus",
        "    Mercury",
    ]
    text = "\n".join(" " * (len(rem) - len(rem.lstrip())) + bullet + rem.lstrip() for rem in rems)
    assert imported(text, "n.md").cards == [
        {"question": "Sun", "answer": "a star"},
        {"question": "Mars", "answer": "a planet"},
        {"question": "Moon", "answer": "our satellite", "reverse": True},
        {"question": "Moon\n\ndistance", "answer": "384,000 km"},
        {"question": "Giants", "answer": "- Jupiter\n- Saturn"},
        {
            "type": "choice",
            "question": "Hottest",
            "choices": [{"text": "Venus", "correct": True}, {"text": "Mercury"}],
        },
    ]


def test_remnotes_export_with_code_that_leaves_the_outline(imported):
    result = imported(
        "- Shift **right **in C―x >> 1\n"
        "- It prints ```c\nputs(a);\n\n- b\n``` \n"
        "- Loops ↓ \n    - for\n    - while\n    - \n"
        "- C has no {{classes}}{({OOP})}\n",
        "n.md",
    )
    assert result.sides == [
        ("Shift **right** in C", "x >> 1"),
        ("Loops", "- for\n- while"),
        ("C has no {{c1::classes::OOP}}",),
    ]
    assert result.lines == [2]
