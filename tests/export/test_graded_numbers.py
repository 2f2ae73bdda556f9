"""Graded outputs keep their numbers, and keep them to themselves."""

import re
import shutil
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardproof
from cardproof.export.paper import engine

CARD = """
    - id: double
      type: computed
      vars: {{n: 'between(101, {top})'}}
      question: Double N<<n>>N.
      answer: 2*n
      checks: [answer - n == n]
"""
EXAM = "exam: {versions: 4}"


@pytest.fixture(autouse=True)
def sources_only(monkeypatch):
    """The numbers are read from each paper's .tex, which is written without an engine too."""
    monkeypatch.setattr(engine, "run", lambda *_, **__: engine.Run(b"%PDF", ""))


def set_up(project, count, **recipes):
    project.cards(CARD.format(top=100 + count))
    for name, outputs in recipes.items():
        project.write(f"decks/{name}.yaml", f"include: [../cards]\noutputs:\n  {outputs}\n")


def build(*paths, **options):
    report = cardproof.build(*paths, **options)
    assert report.ok, "\n".join(map(str, report.problems))
    return " ".join(report.notices)


def numbers(project, name):
    """In the order of the variants, or of an exam's versions."""
    files = sorted((project.root / "decks" / name).iterdir())
    text = "".join(file.read_text() for file in files if file.suffix in (".tex", ".xml", ".json"))
    return list(dict.fromkeys(re.findall(r"Double N\W*(\d+)", text)))


def test_no_two_recipes_share_a_number(project):
    set_up(project, 78, final=EXAM, mock=EXAM, homework="moodle:", page="json: {variants: 50}")
    assert build() == ""
    found = [set(numbers(project, name)) for name in ("final", "mock", "homework", "page")]
    assert [*map(len, found)] == [4, 4, 20, 50]
    assert len(set.union(*found)) == 78


def test_another_name_in_the_story_does_not_pass_for_other_numbers(project):
    set_up(project, 50, final=EXAM, mock=EXAM, homework="moodle: {variants: 10}", page="json:")
    card = CARD.format(top=150).replace("N.", "N for <<who>>.")
    project.cards(card.replace("'}", """', who: 'choice(["Ann", "Bo", "Cy", "Di", "Ed"])'}"""))
    names = ("page", "final", "mock", "homework")
    for name in names:
        build(f"decks/{name}.yaml")
    page, *graded = (set(numbers(project, name)) for name in names)
    assert len(set.union(*graded) - page) == 4 + 4 + 10


def test_blackboard_takes_only_the_numbers_that_it_asks(project):
    set_up(project, 41, homework="moodle:", upload="blackboard:")
    assert "fewer than" not in build()
    assert len(numbers(project, "homework")) == 20


def test_recipes_built_one_by_one_share_none_either(project):
    set_up(project, 40, final=EXAM, mock=EXAM, page="json: {variants: 10, seed: 7}")
    for name in ("final", "mock", "page"):
        build(f"decks/{name}.yaml")
    for a, b in combinations(("final", "mock", "page"), 2):
        assert set(numbers(project, a)).isdisjoint(numbers(project, b))


def test_an_exam_keeps_its_numbers_as_recipes_come_and_go(project):
    set_up(project, 40, zeta=EXAM)
    build()
    first = numbers(project, "zeta")
    set_up(project, 40, alpha="exam: {versions: 10}", homework="moodle:")
    build()
    assert numbers(project, "zeta") == first
    second = numbers(project, "alpha")
    for name in ("zeta", "homework"):
        (project.root / f"decks/{name}.yaml").unlink()
    assert "other numbers" not in build()
    assert numbers(project, "alpha") == second


@pytest.mark.parametrize(("count", "variants"), [(100, 75), (400, 200)])
def test_more_practice_leaves_an_exam_alone(project, count, variants):
    set_up(project, count, final="exam: {versions: 20}", page="json:")
    build()
    first = numbers(project, "final")
    project.write("cardproof.yaml", f"variants: {variants}")
    assert build() == ""
    assert numbers(project, "final") == first
    assert set(first).isdisjoint(numbers(project, "page"))


def test_a_number_that_becomes_practice_is_replaced_in_its_version_alone(project):
    set_up(project, 100, final="exam: {versions: 10}")
    build()
    first = numbers(project, "final")
    set_up(project, 100, page="json: {variants: 30, seed: 2}")
    assert "other numbers than at the last build: double" in build()
    practice, second = set(numbers(project, "page")), numbers(project, "final")
    assert practice.isdisjoint(second)
    assert [a != b for a, b in zip(first, second, strict=True)] == [a in practice for a in first]


def test_an_exam_keeps_its_numbers_when_practice_takes_every_one(project):
    set_up(project, 30, final=EXAM)
    build()
    first = numbers(project, "final")
    project.write("cardproof.yaml", "variants: 50")
    assert "reuse practice numbers, having no others: double" in build()
    assert numbers(project, "final") == first


def test_a_later_exam_takes_from_a_quiz_only_when_nothing_else_is_left(project):
    set_up(project, 30, homework="moodle:")
    assert "fewer than 20 variants of their own: double" in build()
    set_up(project, 30, final=EXAM)
    assert "final (exam): these cards reuse numbers that an earlier build handed out" in build()
    final, homework = numbers(project, "final"), numbers(project, "homework")
    assert (len(final), len(homework), len({*final, *homework})) == (4, 6, 10)
    assert "other numbers" not in build()


def test_a_quiz_never_gets_the_numbers_of_an_exam(project):
    set_up(project, 24, final=EXAM)
    build()
    set_up(project, 24, homework="moodle:")
    assert "homework (moodle): these cards reuse practice numbers" in build()
    assert set(numbers(project, "final")).isdisjoint(numbers(project, "homework"))


def test_another_seed_gives_other_numbers_and_the_first_comes_back(project):
    set_up(project, 60, final=EXAM)
    build()
    first = numbers(project, "final")
    build(seed=7)
    assert set(first).isdisjoint(numbers(project, "final"))
    build()
    assert numbers(project, "final") == first


def test_more_versions_keep_the_first_ones_through_a_rewording(project):
    set_up(project, 900, final="exam: {versions: 2}")
    build()
    first = numbers(project, "final")
    set_up(project, 900, final=EXAM)
    project.cards(CARD.format(top=1000).replace("N.", "N, or add <<n>> to itself."))
    build()
    assert numbers(project, "final")[:2] == first


def test_the_same_sources_give_the_same_numbers_without_a_lock(project):
    set_up(project, 50, final=EXAM, homework="moodle:")
    build()
    lock = project.root / "decks/numbers.lock"
    first = lock.read_bytes()
    lock.write_bytes(b"<<<<<<< HEAD\r\n\xff")
    build()
    assert lock.read_bytes() == first


def test_a_clone_under_another_name_keeps_the_numbers_of_its_whole_folder(project, monkeypatch):
    set_up(project, 900)
    build(".", to="moodle")
    first = numbers(project, project.root.name)
    clone = type(project)(project.root.with_name(f"{project.root.name}-clone"))
    shutil.copytree(project.root, clone.root)
    for folder, path in (clone.root, "."), (clone.root / "cards", ".."), (project.root, clone.root):
        monkeypatch.chdir(folder)
        build(path, to="moodle")
        assert numbers(clone, clone.root.name) == first


def test_practice_numbers_are_those_of_the_first_release(project):
    set_up(project, 900, page="json: {variants: 5}", final=EXAM)
    build()
    assert numbers(project, "page") == ["468", "812", "621", "618", "266"]


@settings(max_examples=15)
@given(
    st.integers(21, 70),
    st.lists(st.tuples(st.sampled_from(["exam", "moodle"]), st.integers(1, 12)), max_size=4),
)
def test_added_recipes_change_no_exam_and_share_only_what_is_named(project, count, recipes):
    shutil.rmtree(project.root / "decks", ignore_errors=True)
    set_up(project, count, page="json:")
    exams = {}
    for index, (kind, size) in enumerate(recipes):
        name, key = f"r{9 - index}", "versions" if kind == "exam" else "variants"
        set_up(project, count, **{name: f"{kind}: {{{key}: {size}}}"})
        notices = build()
        if kind == "exam":
            exams[name] = numbers(project, name)
        names = ["page", *(f"r{9 - i}" for i in range(index + 1))]
        apart = [
            name
            for name in names
            if not re.search(rf"{name} \(\w+\)[^:]*: these cards reuse p", notices)
        ]
        found = [number for name in apart for number in numbers(project, name)]
        assert len(found) == len(set(found))
        assert len(apart) == len(names) or len(found) == count
        assert all(numbers(project, name) == first for name, first in exams.items())


def test_a_stored_lock_keeps_its_meaning(project):
    set_up(project, 900, final="exam: {versions: 2}")
    # The digests are from `printf "('777',)" | sha256sum`, and the same for 123.
    line = "test double decks/final exam 1 900 9c58f0dd57 46620bc605\n"
    project.write("decks/numbers.lock", line)
    assert build() == ""
    assert numbers(project, "final") == ["777", "123"]
    assert (project.root / "decks/numbers.lock").read_text() == line


def test_a_written_key_whose_numbers_practice_has_all_taken_is_still_examined(project):
    project.cards("""
        - {id: a, vars: {n: 'between(1, 20)'}, question: Double <<n>>., answer: <<2*n>> mg}
    """)
    report = cardproof.build("cards", to="exam")
    assert report.ok and "reuse practice numbers" in report.notices[0]


def test_the_build_after_the_lock_was_written_verifies_nothing_again(project):
    set_up(project, 900, zeta=EXAM, homework="moodle:")
    build()
    project.write("cardproof.yaml", "seed: 1  # Edited, so that the build runs.")
    verified = []
    build(progress=lambda done, total: verified.append(done))
    assert verified == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_rebuild_keeps_what_was_dealt_when_an_exam_took_from_a_quiz(project, language):
    set_up(project, 30, homework="moodle:")
    build()
    set_up(project, 30, later=f"{EXAM}\nlanguage: {language}")
    assert "later (exam): these cards reuse numbers that an earlier build" in build()
    paths = [project.root / "decks/numbers.lock", *project.root.glob("decks/homework/*")]
    first = [path.read_bytes() for path in paths]
    assert "earlier build" not in build()
    assert [path.read_bytes() for path in paths] == first
    assert set(numbers(project, "homework")).isdisjoint(numbers(project, "later"))
