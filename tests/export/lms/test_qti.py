"""The QTI 2.1 package, held to what the official schema and two engines accepted."""

from decimal import Decimal
from fractions import Fraction
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardproof
from cardproof.export.lms.qti.content import content
from cardproof.export.lms.qti.inputs import _in_doubles
from cardproof.question import Number
from tests.export.lms.qti_player import Attempt, documents, shown

MATHML = "{http://www.w3.org/1998/Math/MathML}"
CARDS = r"""
bank: qti
cards:
  - id: area
    type: computed
    question: Give the area of a circle of radius 1.5.
    answer: pi*1.5^2
    tolerance: 0.01
    points: 4
    hints: [Square the radius.]
    solution: It is $\pi r^2$.
    mistakes:
      - {answer: 3*pi, why: That is the circumference.}
      - {answer: 9*pi, why: That squares the diameter., credit: 0.37}
  - id: double
    type: computed
    vars: {n: "between(10, 99)"}
    question: Double <<n>>.
    answer: 2*n
  - id: primes
    type: choice
    question: Which are prime?
    points: 3
    choices:
      - {text: "2", correct: true}
      - {text: "3", correct: true}
      - {text: "5", correct: true}
      - {text: "9", why: It is a square.}
  - id: cobalt
    type: basic
    question: The symbol of cobalt?
    answer: Co
    typed: true
  - id: gaps
    type: cloze
    text: "{{c1::Paris}} lies on the {{c2::Seine}}, in {{c3::France}}."
  - id: tea
    type: steps
    question: Make tea.
    steps: [Boil, Pour, Steep, Drink]
  - id: slopes
    type: matching
    question: Match each with its derivative.
    pairs:
      - {left: $x^2$, right: $2x$}
      - {left: $x^3$, right: $3x^2$}
    extra: [$x$]
  - id: rich
    type: basic
    question: |
      Not ~~this~~ but <mark>that</mark> <ruby>山<rt>やま</rt></ruby> <script>&amp;]]>

      3. Third
      4. Fourth

      > $$\begin{aligned} a &= \dfrac12 \\ b &= \sin x \end{aligned}$$

      | p | q |
      | --- | --- |
      | 1 | 2 |

      ![a dot](dot.svg)
    answer: Words.
"""


def build(folder, outputs):
    (folder / "cardproof.yaml").write_text("format: 1\n")
    (folder / "c.yaml").write_text(CARDS, encoding="utf-8")
    (folder / "dot.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="48" height="24"><circle r="9"/></svg>'
    )
    (folder / "t.yaml").write_text(f"title: A & B\ninclude: [c.yaml]\noutputs: {outputs}\n")
    report = cardproof.build(folder / "t.yaml", to="qti", out=folder / "out")
    assert report.ok, "\n".join(map(str, report.problems))
    return report.files[0]


def by_name(path, tag):
    roots = (root for root in documents(path).values() if root.tag == tag)
    return {root.get("label") or root.get("title"): root for root in roots}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return build(tmp_path_factory.mktemp("qti"), "{qti: {variants: 3}}")


@pytest.fixture(scope="module")
def items(package):
    return by_name(package, "assessmentItem")


def options(item, *texts):
    known = {shown(e): e.get("identifier") for e in item.iter() if e.tag.endswith("Choice")}
    return [known[text] for text in texts]


@pytest.mark.parametrize(
    ("typed", "score", "said"),
    [
        ("7.0686", 4, ""),
        ("7.059", 4, ""),
        ("7.078", 4, ""),
        ("7.058", 0, ""),
        ("7.079", 0, ""),
        ("9.425", 0, "That is the circumference."),
        ("28.274", 1.48, "That squares the diameter."),
    ],
)
def test_a_number_is_marked_by_its_tolerance_and_its_mistakes(items, typed, score, said):
    attempt = Attempt(items["area"], RESPONSE=typed)
    assert attempt.score == pytest.approx(score)
    assert said in attempt.feedback and ("That " in attempt.feedback) == bool(said)
    assert "Solution" in attempt.feedback
    assert ("Square the radius." in attempt.feedback) == (score < 4)


@given(st.integers(-(10**9), 10**9), st.integers(1, 999), st.integers(0, 9))
def test_both_ends_of_a_tolerance_survive_an_engines_doubles(value, margin, places):
    key, tolerance = Fraction(value, 10**places), Fraction(margin, 10**places)
    centre, width = map(float, _in_doubles(Number(key, tolerance, "", "")))
    ends = [float(Decimal(value + side * margin).scaleb(-places)) for side in (-1, 1)]
    assert centre - width <= ends[0] and ends[1] <= centre + width
    assert width < float(tolerance) * 1.0001


@pytest.mark.parametrize(("ticks", "score"), [("235", 3), ("23", 2), ("2359", 0), ("9", 0)])
def test_ticking_everything_earns_nothing(items, ticks, score):
    attempt = Attempt(items["primes"], RESPONSE=options(items["primes"], *ticks))
    assert attempt.score == pytest.approx(score, abs=1e-12)
    assert ("It is a square." in attempt.feedback) == ("9" in ticks)


def test_capitals_count_only_where_they_carry_meaning(items):
    assert [Attempt(items["cobalt"], RESPONSE=text).score for text in ("Co", "CO")] == [1, 0]
    assert Attempt(items["gaps"], RESPONSE_1="paris").score == pytest.approx(1 / 3)


def test_thirds_add_up_to_exactly_the_whole(items):
    typed = {"RESPONSE_1": "Paris", "RESPONSE_2": "Seine", "RESPONSE_3": "France"}
    assert Attempt(items["gaps"], **typed).score == 1


def test_steps_count_only_in_order_and_are_not_written_in_it(items):
    key = options(items["tea"], "Boil", "Pour", "Steep", "Drink")
    assert Attempt(items["tea"], RESPONSE=key).score == 1
    assert Attempt(items["tea"], RESPONSE=sorted(key)).score == 0


def test_pairs_keep_their_formulas_and_earn_a_share_each(items):
    square, cube, first, second, extra = options(items["slopes"], "x2", "x3", "2x", "3x2", "x")
    assert Attempt(items["slopes"], RESPONSE=[f"{square} {first}", f"{cube} {second}"]).score == 1
    assert Attempt(items["slopes"], RESPONSE=[f"{square} {first}", f"{cube} {extra}"]).score == 0.5


def test_an_unanswered_item_earns_nothing(items):
    assert {Attempt(item).score for item in items.values()} == {0}


def test_texts_use_only_what_the_schema_has(items):
    body = items["rich"].find("itemBody/div")
    plain = [element for element in body.iter() if not element.tag.startswith(MATHML)]
    assert {element.tag for element in plain} <= {
        "div",
        "p",
        "span",
        "em",
        "strong",
        "blockquote",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "img",
    }
    assert {name for element in plain for name in element.attrib} == {"src", "alt", "width"}
    sized = {e.tag.removeprefix(MATHML) for e in body.iter() if "scriptlevel" in e.attrib}
    assert sized == {"mstyle"}
    assert [cell.get("columnalign") for cell in body.iter(f"{MATHML}mtd")] == ["right", "left"] * 2


def test_what_the_schema_lacks_keeps_its_meaning(items):
    text = shown(items["rich"].find("itemBody"))
    assert text.startswith("Not t̶h̶i̶s̶ but that 山(やま) <script>&amp;]]>3. Third4. Fourth")
    assert "p q 1 2" in text


def test_an_svg_is_packed_as_a_png_of_its_own_size(package, items):
    image = items["rich"].find(".//img")
    assert ZipFile(package).read(image.get("src")).startswith(b"\x89PNG")
    assert image.get("width") == "48"


def test_the_manifest_lists_every_file_and_the_test_draws_one_variant(package):
    listed = {e.get("href") for e in documents(package)["imsmanifest.xml"].iter() if e.get("href")}
    assert listed == set(ZipFile(package).namelist()) - {"imsmanifest.xml"}
    test = by_name(package, "assessmentTest")["A & B"]
    (pool,) = test.findall(".//assessmentSection/assessmentSection")
    assert pool.find("selection").get("select") == "1"
    assert len(pool.findall("assessmentItemRef")) == 3
    assert shown(test.find("outcomeDeclaration[@identifier='MAXSCORE']")) == "13"
    assert test.find(".//itemSessionControl").get("maxAttempts") == "1"
    assert test.find(".//itemSessionControl").get("showFeedback") == "true"


def test_no_title_holds_a_cards_id_which_may_be_its_answer(package, items):
    titles = {each.get("title") for root in documents(package).values() for each in root.iter()}
    assert titles - {None, "A & B"} == {f"A & B ({n})" for n in range(1, len(items) + 1)}


def test_a_link_is_one_that_the_schema_takes():
    link = content('<a href="https://a.org/B%C3%A4r_5%#x#y">it</a>', "div")[0]
    assert link.get("href") == "https://a.org/B%C3%A4r_5%25#x%23y"


def test_a_hint_on_request_gives_no_key_and_leaves_the_item_open(tmp_path):
    item = by_name(build(tmp_path, "{qti: {hint_button: true}}"), "assessmentItem")["area"]
    asked = Attempt(item, RESPONSE="7.07", HINTREQUEST="true")
    assert (asked.score, asked.feedback) == (0, "Hint: Square the radius.")
    assert asked.values["completionStatus"] == "incomplete"
    answered = Attempt(item, RESPONSE="7.07")
    assert (answered.score, answered.values["completionStatus"]) == (4, "completed")


def test_the_test_takes_the_sections_and_time_of_the_recipes_exam(tmp_path):
    sections = (
        "[{title: Sums, select: {ids: [area]}, points: 10}, "
        "{title: Rest, instructions: Be brief., select: {ids: [gaps, tea]}}]"
    )
    package = build(tmp_path, f"{{exam: {{minutes: 45, sections: {sections}}}, qti: }}")
    test = by_name(package, "assessmentTest")["A & B"]
    assert [s.get("title") for s in test.iter("assessmentSection")] == ["Sums", "Rest"]
    assert test.find("timeLimits").get("maxTime") == "2700"
    assert test.find(".//itemSessionControl").get("showFeedback") == "false"
    assert shown(test.find(".//rubricBlock")) == "Be brief."
    items = by_name(package, "assessmentItem")
    assert sorted(items) == ["area", "gaps", "tea"]
    assert Attempt(items["area"], RESPONSE="28.274").score == pytest.approx(3.7)
