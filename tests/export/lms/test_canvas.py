import json
import re
import xml.etree.ElementTree as ET
from collections import Counter
from decimal import Decimal
from urllib.parse import unquote
from zipfile import ZipFile

import pytest

from tests.export.lms.reading import canvas_quiz, notice_about, words


@pytest.fixture(scope="module")
def quiz(awkward):
    return canvas_quiz(awkward["canvas"].files[0])


def item(quiz, title):
    return quiz.find(f".//item[@title='{title}']")


def kind(item):
    return item.findtext(".//qtimetadatafield[fieldlabel='question_type']/fieldentry")


def text(item):
    return item.findtext("presentation/material/mattext")


def labels(element):
    return {e.get("ident"): e.findtext(".//mattext") for e in element.iter("response_label")}


def ticks(item):
    scoring = item.find(".//respcondition[setvar]/conditionvar")
    chosen = scoring.findall("varequal") + scoring.findall("and/varequal")
    return sorted(words(labels(item)[e.text]) for e in chosen)


def bounds(item):
    (low,), (high,) = item.iter("vargte"), item.iter("varlte")
    return Decimal(low.text), Decimal(high.text)


def settings(path):
    with ZipFile(path) as package:
        name = next(name for name in package.namelist() if name.endswith("assessment_meta.xml"))
        return ET.fromstring(package.read(name))


def choice_cards(count):
    choices = "[{text: right, correct: true}, {text: b}, {text: c}, {text: d}]"
    return "".join(
        f"- {{id: q{n}, type: choice, question: Q{n}, choices: {choices}}}\n" for n in range(count)
    )


def test_the_manifest_lists_every_file_and_every_image_is_packed(awkward, quiz):
    with ZipFile(awkward["canvas"].files[0]) as package:
        manifest = ET.fromstring(package.read("imsmanifest.xml"))
        packed = set(package.namelist()) - {"imsmanifest.xml"}
    assert {file.get("href") for file in manifest.findall(".//{*}file")} == packed
    source = re.search(r'src="%24IMS-CC-FILEBASE%24/([^"]+)"', text(item(quiz, "fixed-order")))
    assert unquote(source[1]) in packed


def test_identifiers_are_unique(quiz):
    idents = [e.get("ident") for tag in ("item", "section") for e in quiz.iter(tag)]
    assert len(idents) == len(set(idents)) > 50


def test_every_feedback_that_is_shown_exists(quiz):
    for each in quiz.iter("item"):
        shown = {e.get("linkrefid") for e in each.iter("displayfeedback")}
        assert shown == {e.get("ident") for e in each.iter("itemfeedback")}
    assert "Both stay text." in item(quiz, "false-statement").findtext("itemfeedback//mattext")


def test_choices_score_their_right_options(quiz):
    assert kind(item(quiz, "false-statement")) == "true_false_question"
    assert ticks(item(quiz, "false-statement")) == ["False"]
    assert ticks(item(quiz, "emoticons")) == ["True"]


def test_each_student_draws_one_variant_of_a_problem(quiz):
    group = quiz.find(".//section[@title='base-rate']")
    assert group.findtext(".//selection_number") == "1"
    assert group.findtext(".//points_per_item") == "1"
    assert len(group.findall("item")) == 3


def test_a_mistake_is_feedback_and_never_a_numerical_answer(quiz):
    negative = item(quiz, "negative")
    low, high = bounds(negative)
    assert (float(low), float(high)) == pytest.approx((-1 / 3 - 0.005, -1 / 3 + 0.005))
    assert negative.find(".//render_fib").get("fibtype") == "Decimal"
    feedback = negative.findtext("itemfeedback[@ident='general_incorrect_fb']//mattext")
    assert "Backwards is negative" in feedback


def test_a_whole_answer_has_bounds_too(quiz):
    low, high = bounds(item(quiz, "test-set-size"))
    assert low == high == int(low)


def test_a_tiny_answer_survives_four_decimals(quiz):
    items = quiz.findall(".//item[@title='tiny']")
    assert len(items) == 3
    for each in items:
        k = int(re.search(r"What is (\d+)", text(each))[1])
        power = int(re.search(r"multiply it by \\\(10\^\{(\d+)\}", text(each))[1])
        low, high = (round(bound, 4) for bound in bounds(each))
        assert 0 < low < round(Decimal(k * 10**power) / 7_000_000, 4) < high


def test_a_matrix_is_one_grid_of_blanks_in_each_variant(quiz):
    (group,) = [g for g in quiz.iter("section") if g.get("title", "").startswith("inverse")]
    assert group.findtext(".//points_per_item") == "4"
    assert [kind(each) for each in group.iter("item")] == ["fill_in_multiple_blanks_question"] * 3
    for each in group.iter("item"):
        a = int(re.search(r"matrix\}\s*(\d+)", text(each))[1])
        blanks = [labels(blank).values() for blank in each.iter("response_lid")]
        for entry, accepted in zip((1, -1, -2, a), blanks, strict=True):
            assert f"{entry / (a - 2):.5f}" in accepted
            assert f"{1.02 * entry / (a - 2):.5f}" not in accepted
        assert text(each).count("<tr>") == 2


def test_a_later_part_repeats_the_stem_and_the_parts_before_it(quiz):
    asked = words(text(item(quiz, "poisson-gamma posterior_mean")))
    assert re.search("help desk.*maximum-likelihood.*posterior mean.*Answer .b. only", asked)


def test_steps_are_matched_to_their_places_and_not_listed_in_order(quiz):
    steps = item(quiz, "eight-steps")
    right = {e.get("respident"): labels(steps)[e.text] for e in steps.iter("varequal")}
    pairs = [
        (words(lid.findtext("material/mattext")).split()[0], right[lid.get("ident")])
        for lid in steps.iter("response_lid")
    ]
    names = ["one", "two", "three", "four", "five", "six", "seven", "eight"]
    in_order = [(name, f"Step {n}") for n, name in enumerate(names, 1)]
    assert sorted(pairs) == sorted(in_order)
    assert pairs != in_order


def test_each_blank_has_its_spellings_and_one_place_in_the_text(quiz):
    cloze = item(quiz, "word-gaps")
    blanks = {e.findtext("material/mattext"): labels(e) for e in cloze.iter("response_lid")}
    spellings = [list(answers.values()) for answers in blanks.values()]
    assert [accepted[0] for accepted in spellings] == ["a*b~c", "R&D", "0.5"]
    assert [text(cloze).count(f"[{name}]") for name in blanks] == [1] * 3


def test_displayed_maths_has_delimiters_that_load_mathjax(quiz):
    assert "$$" in text(item(quiz, "formula-gaps"))
    assert r"\[" not in text(item(quiz, "formula-gaps"))


def test_a_fixed_order_turns_shuffling_off_for_the_quiz(awkward, quiz):
    assert settings(awkward["canvas"].files[0]).findtext("{*}shuffle_answers") == "false"
    assert list(labels(item(quiz, "fixed-order")).values())[2] == "None of the above."


def test_the_place_of_the_key_tells_nothing(project):
    project.cards(choice_cards(200))
    (path,) = project.build("cards", to="canvas").values()
    places = Counter(
        list(labels(e).values()).index("right") for e in canvas_quiz(path).iter("item")
    )
    assert all(30 <= places[place] <= 70 for place in range(4))
    assert settings(path).findtext("{*}shuffle_answers") == "true"
    assert settings(path).findtext("{*}points_possible") == "200"


def test_identifiers_outlast_edits_and_a_rebuild_gives_the_same_bytes(project):
    def build(cards):
        project.cards(cards)
        (path,) = project.build("cards", to="canvas").values()
        quiz = canvas_quiz(path)
        idents = [quiz.find("assessment").get("ident"), item(quiz, "q1").get("ident")]
        return idents, path.read_bytes()

    before = build(choice_cards(2))
    edited = "- {id: new, question: Q, answer: A}\n" + choice_cards(2).replace("Q1", "Reworded")
    assert build(edited)[0] == before[0]
    assert build(choice_cards(2)) == before


def test_signs_of_xml_stay_text_in_titles_ids_and_answers(project):
    cards = """
    - {id: r&d, question: Q, answer: 'a<b]]>', typed: true, accept: ['"c" &amp; d']}
    - {id: gaps, type: cloze, text: '{{c1::R&D}} and {{c2::Q&A}}'}
    """
    project.cards(cards, head='bank: test\ntitle: "<A> & \\"B\\"\\t{ident}"\n')
    (path,) = project.build("cards/deck.yaml", to="canvas").values()
    quiz = canvas_quiz(path)
    assert quiz.find("assessment").get("title") == '<A> & "B"\t{ident}'
    assert settings(path).findtext("{*}title") == '<A> & "B"\t{ident}'
    assert {"a<b]]>", '"c" &amp; d'} <= {e.text for e in item(quiz, "r&d").iter("varequal")}
    assert set(labels(item(quiz, "gaps")).values()) == {"R&D", "Q&A"}


def test_what_canvas_cannot_do_is_reported(awkward):
    assert "matching" in notice_about(awkward["canvas"], "eight-steps")


def test_text_with_an_entity_is_inside_an_element_that_canvas_keeps(quiz):
    """Canvas escapes a second time whatever is bare text once plain wrappers are taken off."""
    texts = [e.text for e in quiz.iter("mattext") if e.get("texttype") == "text/html"]
    with_entities = [html for html in texts if "&" in (html or "")]
    assert any("x &lt; 3" in html for html in with_entities)
    assert all(re.fullmatch(r'<div class="\w+">.*</div>', html, re.S) for html in with_entities)


def long_text(kind):
    numbers = range(1500)
    return {
        "paragraphs": "\n\n".join(f"Word{n} & $x_{{{n}}} < 1$." for n in numbers),
        "one paragraph": " ".join(f"**Word{n}** & $x_{{{n}}} < 1$" for n in numbers),
        "table": "| a | b |\n| - | - |\n" + "\n".join(f"| Word{n} | $<$ |" for n in numbers),
    }[kind]


@pytest.mark.parametrize("layout", ["paragraphs", "one paragraph", "table"])
def test_a_text_too_long_for_one_question_runs_on_whole(project, layout):
    card = {"id": "a", "question": long_text(layout), "answer": "x", "typed": True, "points": 3}
    project.cards(f"- {json.dumps(card)}")
    (path,) = project.build("cards", to="canvas").values()
    items = list(canvas_quiz(path).iter("item"))
    assert [kind(each) for each in items[-2:]] == ["text_only_question", "short_answer_question"]
    assert settings(path).findtext("{*}points_possible") == "3"
    assert re.findall(r"Word(\d+)", "".join(map(text, items))) == [str(n) for n in range(1500)]
    for html in map(text, items):
        assert len(html) <= 16_384
        assert html.count(r"\(") == html.count(r"\)")
        ET.fromstring(f"<all>{html}</all>")


def test_words_that_look_like_a_blank_do_not_become_one(project):
    project.cards("- {id: a, type: cloze, text: '{{c1::Red}} [cpblank2] [cpblankx1] {{c2::blue}}'}")
    (path,) = project.build("cards", to="canvas").values()
    (asked,) = canvas_quiz(path).iter("item")
    names = [blank.findtext("material/mattext") for blank in asked.iter("response_lid")]
    assert [text(asked).count(f"[{name}]") for name in names] == [1, 1]
    assert "[cpblank2] [cpblankx1]" in text(asked)


def test_the_gaps_of_a_long_text_stay_where_they_stand(project):
    cloze = "{{c1::first}} " + long_text("paragraphs") + " {{c2::last}}"
    project.cards(f"- {json.dumps({'id': 'a', 'type': 'cloze', 'text': cloze})}")
    (path,) = project.build("cards", to="canvas").values()
    asked = [each for each in canvas_quiz(path).iter("item") if labels(each)]
    assert [list(labels(each).values()) for each in asked] == [["first"], ["last"]]
    assert all(text(each).count("[cpblank1]") == 1 for each in asked)
    assert settings(path).findtext("{*}points_possible") == "1"


@pytest.mark.parametrize(("before", "after", "variants"), [("<<n>> ", "", 1), ("", " <<n>>", 3)])
def test_a_long_text_keeps_its_variants_if_only_its_end_varies(project, before, after, variants):
    question = before + "Some words. " * 2000 + after
    project.cards(f"""
        - id: a
          type: computed
          vars: {{n: 'between(1, 999)'}}
          question: {question}
          answer: n + 1
    """)
    (path,) = project.build("cards", to="canvas", variants=3).values()
    kinds = [kind(each) for each in canvas_quiz(path).iter("item")]
    assert kinds == ["text_only_question"] + ["numerical_question"] * variants
