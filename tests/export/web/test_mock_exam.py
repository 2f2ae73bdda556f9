"""The page's mock exam."""

import json
import re
from datetime import datetime, timedelta
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

import cardproof
from cardproof.export.web import asset
from tests.export.web.quiz import DOUBLE, answer, asked, open_view, press, score, state, verdicts

NINE = datetime(2030, 6, 3, 9)
CARDS = (
    DOUBLE
    + "  hints: [Add it to itself.]\n"
    + verdicts(*"abcd")
    + "- {id: wash, type: steps, question: How?, steps: [wash, dry, fold]}\n"
    + "- {id: why, question: Why?, answer: Because of the tides.}\n"
)
MOCK = """{html: {minutes: 30, instructions: No <b>notes</b>., sections: [
  {title: Facts, select: {types: [truefalse]}, questions: 2, points: 2},
  {title: Work, select: {ids: [double, wash, why]}}]}}"""


@pytest.fixture
def sitting(quiz, tab):
    tab.clock.set_fixed_time(NINE)
    open_view(quiz(CARDS, MOCK), "Mock exam")
    assert tab.inner_text("#cover").startswith("5 questions · 30 minutes\n\nNo <b>notes</b>.")
    press(tab, "Start a new exam")
    return tab


def question(tab, card_id):
    return tab.locator(f"#paper [data-id={card_id}]")


def respond(tab):
    """One fact right and one wrong, and all the work right."""
    tab.locator("#paper").get_by_label("False").first.check()
    tab.locator("#paper").get_by_label("True").last.check()
    double = question(tab, "double")
    double.get_by_role("textbox").fill(str(2 * asked(double)[0]))
    tab.keyboard.press("Enter")
    for step in "wash", "dry", "fold":
        question(tab, "wash").locator(".cp-option", has_text=step).click()
    question(tab, "why").get_by_role("textbox").fill("The moon.")


def test_nothing_is_given_away_before_the_end_and_then_it_is_marked(sitting):
    tab = sitting
    respond(tab)
    assert not re.search("Right|Look|tides|Hint|itself|square", tab.text_content("#paper"))
    assert tab.get_by_role("button").all_inner_texts() == ["Hand in"]
    assert not tab.locator(".cp-item:visible, #search:visible").count()
    press(tab, "Hand in")
    assert tab.inner_text("#marks").splitlines() == ["Score: 6 of 9", "To mark yourself: 1"]
    press(question(tab, "why"), "I was right")
    tab.reload()
    assert (score(tab), tab.inner_text("#retry")) == ("Score: 6 of 9", "Retry 1 missed")
    open_view(tab, "Mock exam")
    assert tab.locator("#paper h2").all_text_contents() == ["Facts 2 of 4", "Work 5 of 5"]
    assert question(tab, "why").get_by_role("textbox").input_value() == "The moon."


def test_the_clock_the_questions_and_the_responses_survive_a_reload(sitting):
    tab = sitting
    respond(tab)
    before = tab.inner_text("#paper")
    tab.clock.set_fixed_time(NINE + timedelta(minutes=12, seconds=30))
    tab.reload()
    expect(tab.get_by_role("timer")).to_have_text("Time left: 17:30")
    assert tab.inner_text("#paper") == before and tab.inner_text("#attempted") == "5 of 5 answered"
    tab.clock.set_fixed_time(NINE + timedelta(minutes=30))
    expect(tab.get_by_text("Time is up.")).to_be_visible()
    assert tab.inner_text("#marks b") == "Score: 6 of 9"


def test_time_runs_out_on_a_closed_page_and_a_blank_is_no_miss_in_practice(sitting):
    tab = sitting
    question(tab, "double").get_by_role("textbox").fill("2,400")
    question(tab, "why").get_by_role("textbox").focus()
    assert "Which number" in question(tab, "double").get_by_role("alert").inner_text()
    address = tab.url
    tab.goto("about:blank")
    tab.clock.set_fixed_time(NINE + timedelta(days=1))
    tab.goto(address)
    expect(tab.locator("#marks b")).to_have_text("Score: 0 of 9")
    assert not question(tab, "double").get_by_role("button").count()
    open_view(tab, "Questions")
    assert "1 of 7 answered" in tab.inner_text("#score")


def test_what_was_left_blank_says_so_once_it_is_marked(quiz):
    two = """
- id: two
  type: computed
  question: Work them out.
  parts: [{name: a, ask: One and one, answer: '2'}, {name: b, ask: Two and two, answer: '4'}]
"""
    tab = quiz(CARDS + two, "{html: {minutes: 5}}")
    open_view(tab, "Mock exam")
    press(tab, "Start a new exam")
    question(tab, "a").get_by_label("True").check()
    question(tab, "two").get_by_role("textbox").first.fill("2")
    assert "No answer" not in tab.inner_text("#paper")
    press(tab, "Hand in")
    tab.reload()
    open_view(tab, "Mock exam")
    for card in "b", "double", "wash", "why", "two":
        expect(question(tab, card).get_by_text("No answer")).to_be_visible()
    assert "No answer" not in question(tab, "a").inner_text()
    assert "No answer" in question(tab, "two").locator(".cp-part").last.inner_text()


def test_a_marked_card_in_the_list_does_not_take_the_exams_verdict(quiz):
    tab = quiz(verdicts("a"), "{html: {minutes: 5}}")
    answer(tab, "a", is_right=False)
    open_view(tab, "Mock exam")
    press(tab, "Start a new exam")
    question(tab, "a").get_by_label("False").check()
    press(tab, "Hand in")
    assert state(tab, "a") == "Last time: 1 of 1"


def test_a_second_tab_follows_the_first_and_so_cannot_hand_in_older_responses(sitting):
    other = sitting.context.new_page()
    other.goto(sitting.url)
    respond(sitting)
    expect(other.locator("#attempted")).to_have_text("5 of 5 answered")
    press(sitting, "Hand in")
    expect(other.locator("#marks b")).to_have_text("Score: 6 of 9")


def test_a_sitting_outlives_a_rebuild_unless_its_own_questions_change(sitting, quiz):
    tab = quiz("- {id: new, question: Q, answer: A}" + CARDS, MOCK)
    expect(tab.get_by_role("timer")).to_be_visible()
    quiz(CARDS.replace("Double", "Twice"), MOCK)
    expect(tab.get_by_role("button", name="Start a new exam")).to_be_visible()


pools = st.sets(st.integers(0, 5), min_size=1).map(sorted)


@settings(max_examples=60)
@given(st.lists(st.tuples(pools, st.integers(1, 2)), min_size=1, max_size=4))
def test_overlapping_sections_are_filled_whenever_that_can_be_done(tab, sections):
    ways = product(*(combinations(pool, count) for pool, count in sections))
    fair = [list(map(list, w)) for w in ways if len(set().union(*w)) == sum(map(len, w))]
    script = f"(plan) => {{ const cardproof = {{}}; {asset('study/draw.js')}"
    plan = [{"pool": pool, "count": count} for pool, count in sections]
    assert tab.evaluate(script + " return cardproof.draw(plan); }", plan) in fair or not fair


def plan_in(page):
    found = re.search('id="plan"[^>]*>(.*?)</script>', page.read_text())
    return found and json.loads(found[1])


def test_the_page_takes_an_exams_sections_but_nothing_of_its_draw(built):
    exam = "{html: , exam: {seed: %d, minutes: 45, sections: [{questions: 2}]}}"
    page = built(CARDS, exam % 1)
    plan, first = plan_in(page), page.read_bytes()
    assert (plan["minutes"], len(plan["sections"][0]["points"])) == (45, 7)
    assert built(CARDS, exam % 2).read_bytes() == first


@pytest.mark.parametrize(
    "section",
    [
        "{select: {ids: [a, b]}}",
        "{select: {types: [truefalse]}}",
        "{select: {types: [truefalse]}, questions: 3}",
        "{select: {ids: [a, b]}, questions: 1}",
    ],
)
def test_sections_that_would_tell_which_cards_an_exam_asks_are_not_taken(built, section):
    alone = built(CARDS).read_bytes()
    beside = built(CARDS, f"{{html: , exam: {{minutes: 9, sections: [{section}]}}}}")
    assert beside.read_bytes() == alone
    assert "would tell students" in "".join(cardproof.build(to="html").notices)
    shared = f"{{exam: {{minutes: 9, sections: &s [{section}]}}, html: {{sections: *s}}}}"
    assert plan_in(built(CARDS, shared))["minutes"] == 9


def test_a_section_with_too_few_cards_is_refused(project):
    project.cards(CARDS)
    recipe = "include: [../cards]\noutputs: {html: {sections: [{questions: 8}]}}"
    report = cardproof.build(project.write("decks/d.yaml", recipe))
    assert not report.ok and "asks for 8 questions, but has 7" in str(report.problems)
