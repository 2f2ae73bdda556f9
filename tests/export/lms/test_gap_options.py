"""The wrong options of a gap that an LMS asks as a choice."""

import cardproof
from tests.export.lms.reading import boxes, moodle_questions, words


def built(project, **options):
    (path,) = project.build("cards", to="moodle", **options).values()
    return moodle_questions(path)


def offered(question):
    return [{words(a.text): a.grade for a in box.answers} for box in boxes(question)]


def cloze(name, text, more=""):
    return f"- {{id: {name}, type: cloze, text: '{text}', {more}}}\n"


def test_a_gap_is_asked_among_its_own_wrong_options(project):
    text = "{{c1::Co}} is a metal, and {{c2::neon}} a gas."
    project.cards(cloze("a", text, "wrong: {c1: [CO, Ca]}"))
    assert offered(built(project)["a"]) == [{"neon": 100}, {"Co": 100, "CO": 0, "Ca": 0}]


def test_gaps_of_one_number_share_their_options_and_none_is_its_own_key(project):
    text = "Mean ${{c1::np}}$, variance ${{c1::n p q}}$."
    project.cards(cloze("a", text, "wrong: {c1: [$np$, $npq$, $nq$]}"))
    assert offered(built(project)["a"]) == [
        {r"\(np\)": 100, r"\(npq\)": 0, r"\(nq\)": 0},
        {r"\(n p q\)": 100, r"\(np\)": 0, r"\(nq\)": 0},
    ]


def test_an_option_that_comes_to_the_key_in_a_variant_is_left_out_there(project):
    more = "vars: {a: 'between(2, 3)'}, checks: [answer/a == a], wrong: {c1: [<<2*a>>, <<a>>]}"
    project.cards(cloze("a", "<<a>> squared is {{c1::<<a^2>>}}.", more))
    options = [each for q in built(project, variants=2).values() for each in offered(q)]
    assert sorted(options, key=len) == [{"4": 100, "2": 0}, {"9": 100, "6": 0, "3": 0}]


def test_options_for_a_gap_that_is_not_there_are_an_error(project):
    project.cards(cloze("a", "Say {{c2::this}}.", "wrong: {c1: [that], two: [those]}"))
    problems = cardproof.check("cards").problems
    assert [(p.message, p.remedy) for p in problems] == [
        (f"this cloze has no gap `{name}`", "Its gaps are `c2`.") for name in ("c1", "two")
    ]


def test_wrong_options_leave_the_anki_note_as_it_was(project):
    lock = project.root / "decks" / "anki.lock"
    project.cards(cloze("a", "Say {{c1::this}}."))
    project.build("cards", to="anki")
    before = lock.read_text()
    project.cards(cloze("a", "Say {{c1::this}}.", "wrong: {c1: [that]}"))
    project.build("cards", to="anki")
    assert lock.read_text() == before


def test_borrowed_options_keep_to_the_cards_own_letters_where_they_can(project):
    formulas = ["u + v", "k!", "p + q", "k/u", "v^k + 1", "p/q", "1 - p", "q - p"]
    project.cards(
        "".join(cloze(f"f{n}", f"It is ${{{{c1::{f} }}}}$.") for n, f in enumerate(formulas))
    )
    (options,) = offered(built(project)["f2"])
    assert {text[2:-2].strip() for text in options} == {"p + q", "p/q", "1 - p", "q - p"}


def test_no_option_is_borrowed_from_another_file(project):
    for number, phrase in enumerate(["one run of words", "a second of them", "and a third too"]):
        card = cloze(f"c{number}", f"Say {{{{c1::{phrase}}}}}.")
        project.cards(card, f"cards/{number}.yaml", f"bank: b\ntitle: T{number}\n")
    assert [question.get("type") for question in built(project).values()] == ["essay"] * 3


def test_a_last_card_that_lends_no_options_still_borrows_them(project):
    first = cloze("a", "Use {{c1::squared loss}} or {{c2::absolute loss}}.")
    last = cloze("b", "For <<n>> classes, use {{c1::log loss}}.", "vars: {n: 'between(3, 9)'}")
    project.cards(first + last)
    (options,) = offered(built(project, variants=1)["b"])
    assert options == {"log loss": 100, "squared loss": 0, "absolute loss": 0}
