"""The cache never changes a result."""

import os
import random
import shutil
import time
from contextlib import chdir
from pathlib import Path
from types import SimpleNamespace

import matplotlib
import pytest
from fontTools.ttLib import TTFont

import cardproof
from cardproof import processes
from cardproof.export import anki_lock
from tests.cache.sample import FILES, SUMS, WORDS, png

SYNONYM = "bank: test\ncards: [{id: puss, type: definition, term: puss, definition: %s}]\n"
EXAM = {
    "decks/test.yaml": "include: [../cards/sums.yaml]\noutputs: {exam: {students: class.csv}}\n",
    "decks/class.csv": "Name,ID\nAda,1\nBen,2\n",
}
SWAPS = [
    ("cards/words.yaml", "purrs", "mews"),
    ("cards/words.yaml", "{{c2::blue}}", "blue"),
    ("cards/words.yaml", "id: dog", "id: hound"),
    ("cards/words.yaml", "barks, tags: [pet]", "barks, tags: [wild]"),
    ("cards/words.yaml", "title: Words", "title: Nouns\n\n"),
    ("cards/words.yaml", "answer: Mali", "anwser: Mali"),
    ("cards/sums.yaml", "12)", "40)"),
    ("cards/sums.yaml", "2*n", "3*n"),
    ("cards/sums.yaml", "[answer - n == n]", "[answer == 2*n]"),
    ("cards/halves.yaml", "What is", "Find"),
    ("cards/halves.yaml", "title: Halves", "title: Shares"),
    ("cards/halves.yaml", "hints:", "tags: [pet]\n    points: 2\n    hints:"),
    ("cardproof.yaml", "{N: n}", "{N: x}"),
    ("decks/all.yaml", "moodle: }", "moodle: {hint_button: true}, stack: }"),
    ("cards/pole.svg", 'width="10"', 'width="20"'),
    ("cardproof.yaml", "seed: 1", "seed: 2"),
    ("cardproof.yaml", "Reply", "Rejoinder"),
    ("cardproof.yaml", "variants: 3", "language: de\nvariants: 4"),
    ("decks/all.yaml", "title: All", "title: Everything"),
    ("decks/all.yaml", "moodle: }", "moodle: {variants: 2}, canvas: }"),
    ("decks/pets.yaml", "{tags: [pet]}", "{ids: [sky, double]}"),
    ("decks/class.csv", "Ben,2", "Cem,3"),
    ("decks/class.csv", "Ada,1", "Ida,1"),
]
EXTRAS = {
    "cards/more/puss.yaml": SYNONYM % "a pet that purrs",
    "elsewhere/puss.yaml": SYNONYM % "a pet that barks",
    "cards/draft.yaml.txt": "",
    "cards/cardproof.yaml": "seed: 7\n",
    "decks/sums.yaml": "include: [../cards/sums.yaml]\noutputs: {json: {variants: 9}}\n",
    "decks/all/all.moodle-2.xml": "left over",
}
OPTIONS = [
    {"seed": 5},
    {"variants": 2},
    {"to": "anki"},
    {"to": "json,qti"},
    {"out": "built"},
    {"refresh": True},
    {"paths": ["decks/pets.yaml"]},
    {"paths": ["cards"], "to": "anki,json"},
]


def tree(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root): (path.is_symlink(), path.read_bytes()) for path in files}


def swap(project, pick):
    name, *pair = pick.choice([each for each in SWAPS if Path(each[0]).exists()] or SWAPS[:1])
    if (path := Path(name)).exists():
        before, text = path.stat(), path.read_text()
        old, new = pair[::-1] if pair[1] in text and pair[0] not in text else pair
        path.write_text(text.replace(old, new))
        # As an archive or a coarse clock would leave it.
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def repaint(project, pick):
    project.write("cards/flag.png", png(pick.choice(["red", "green", "gold"])))


def add_or_delete(project, pick):
    name = pick.choice(list(EXTRAS))
    Path(name).unlink() if Path(name).exists() else project.write(name, EXTRAS[name])


def rename(project, pick):
    pair = pick.choice([("cards/words", "cards/a"), ("decks/pets", "decks/animals")])
    old, new = sorted((Path(f"{name}.yaml") for name in pair), key=Path.exists, reverse=True)
    old.rename(new)


def spoil(project, pick):
    """Anything that a build has written: an output, a lock, a record or a `.gitignore`."""
    written = sorted(p for p in tree(project.root) if p.parts[0] in ("decks", "built"))
    if written := [path for path in written if path.suffix not in (".yaml", ".csv")]:
        path, how = pick.choice(written), pick.randrange(3)
        content = path.read_bytes()
        path.unlink()
        if how == 1:
            path.write_bytes(content[: len(content) // 2])
        elif how == 2:
            copy = project.write(f".copies/{pick.random()}", content)
            path.symlink_to(os.path.relpath(copy, path.parent))


def result_of(root, paths=(), **options):
    with chdir(root):
        report = cardproof.build(*paths, **options)
    problems = [str(problem).replace(str(root), "") for problem in report.problems]
    cards = [(card.id, card.type, card.status, card.evidence) for card in report.cards]
    return report.ok, problems, report.notices, report.files, cards, tree(root)


@pytest.fixture
def warm_and_cold(project, tmp_path_factory):
    """The results of building the project, and a copy of it with an empty cache."""

    def results(**options):
        scratch = tmp_path_factory.mktemp("cold")
        copy = shutil.copytree(project.root, scratch / "copy", symlinks=True)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("CARDPROOF_CACHE", str(scratch / "cache"))
            cold = result_of(copy, **options)
        return result_of(project.root, **options), cold

    return results


SEEDS = int(os.environ.get("CARDPROOF_TEST_SEEDS", 6))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_after_any_edits_a_build_gives_what_it_gives_with_an_empty_cache(
    project, warm_and_cold, monkeypatch, seed
):
    pick, clock, options = random.Random(seed), [1_700_000_000], {}
    monkeypatch.setattr(anki_lock, "time", SimpleNamespace(time=lambda: clock[0]))
    has_exam = seed % 6 == 5
    for name, content in EXAM.items() if has_exam else ():
        project.write(name, content)
    is_ok, sound = True, tree(project.root)
    for step in range(12 if has_exam else 20):
        clock[0] += 100
        if not is_ok and pick.random() < 0.7:
            for path in tree(project.root):
                path.unlink()
            for path, (_, content) in sound.items():
                project.write(path, content)
        elif (chance := pick.random()) < 0.15:
            options = {} if options else pick.choice(OPTIONS)
        elif step and chance < 0.75:
            pick.choices([swap, spoil, add_or_delete, repaint, rename], [6, 4, 3, 1, 1])[0](
                project, pick
            )
        warm, cold = warm_and_cold(**options)
        assert warm == cold, f"at step {step}"
        if is_ok := cold[0]:
            sound = cold[-1]


@pytest.mark.parametrize("most", range(3, 9))
def test_outputs_that_compete_for_numbers_get_the_notes_of_an_empty_cache(
    project, tmp_path_factory, monkeypatch, most
):
    project.write("cards/sums.yaml", SUMS.replace("12)", f"{most})"))
    for name in "abc":
        project.write(f"decks/{name}.yaml", "include: [../cards/sums.yaml]\noutputs: {moodle: }\n")
        project.build()
        again = result_of(project.root)
        monkeypatch.setenv("CARDPROOF_CACHE", str(tmp_path_factory.mktemp("cache")))
        assert result_of(project.root) == again


@pytest.mark.parametrize(("name", "old", "new"), [s for s in SWAPS if s[0] in FILES])
def test_no_single_edit_is_hidden_by_what_was_kept_of_a_problem(
    project, warm_and_cold, monkeypatch, name, old, new
):
    monkeypatch.setattr(anki_lock, "time", SimpleNamespace(time=lambda: 1_700_000_000))
    project.write("decks/lms.yaml", "include: [../cards/halves.yaml]\noutputs: {canvas: }\n")
    project.build()
    project.write(name, FILES[name].replace(old, new))
    warm, cold = warm_and_cold(to="json,moodle,canvas")
    assert warm == cold


ROOT = """\
bank: test
language: sv
cards:
  - {id: root, type: computed, vars: {n: 'between(2, 90)'}, question: 'Root of <<n>>?',
     answer: sqrt(n), checks: [answer^2 == n, answer > 0]}
"""
PUSS = SYNONYM % "a pet that purrs"


@pytest.mark.parametrize(
    ("other", "settings", "edit"),
    [
        pytest.param(ROOT, "language: de", "language: de-CH", id="the language that stands in"),
        pytest.param(
            PUSS + "functions: {g(x): f(x)}", "functions: {f(x): x}", "seed: 1", id="its function"
        ),
        *(
            pytest.param(PUSS.replace("}]", f", {key}}}]"), "seed: 1", "seed: 1", id=key)
            for key in ("notes: '![a](a.png)'", "hints: ['![a](a.png)']")
        ),
    ],
)
def test_a_change_to_what_a_card_borrows_is_not_hidden(
    project, warm_and_cold, monkeypatch, other, settings, edit
):
    clock = [1_700_000_000]
    monkeypatch.setattr(anki_lock, "time", SimpleNamespace(time=lambda: clock[0]))
    project.write("cardproof.yaml", settings)
    project.write("elsewhere/other.yaml", other)
    picture = project.write("elsewhere/a.png", png("red"))
    paths = ["elsewhere/other.yaml" if other is ROOT else "cards/words.yaml"]
    project.build(*paths, to="anki,json")
    project.write("cardproof.yaml", edit)
    picture.unlink()
    clock[0] += 100
    warm, cold = warm_and_cold(paths=paths, to="anki,json")
    assert warm == cold


def test_page_references_are_right_after_an_edit_has_moved_them(project, tmp_path, monkeypatch):
    def workbook(count):
        project.cards("".join(f"- {{id: c{n}, question: q{n}, answer: a}}\n" for n in range(count)))
        return project.build("cards/deck.yaml", to="workbook")["deck.workbook.pdf"].read_bytes()

    workbook(30)
    warm = workbook(3)
    monkeypatch.setenv("CARDPROOF_CACHE", str(tmp_path / ".cache"))
    assert workbook(3) == warm


def test_an_output_whose_program_was_missing_is_made_once_that_is_there(project, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        assert not cardproof.build("cards/sums.yaml", to="cram,json").ok
    assert "sums.cram.pdf" in project.build("cards/sums.yaml", to="cram,json")
    monkeypatch.setenv("PATH", "")
    assert not cardproof.build("cards/sums.yaml", to="cram,json").ok


def test_a_font_that_is_installed_shows_in_the_next_build(project, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("HOME", str(home := tmp_path_factory.mktemp("home")))
    label = '<text y="20" font-family="Newcomer">pole</text>'
    project.write(
        "cards/pole.svg",
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 30">{label}</svg>',
    )
    font = TTFont(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSerif-Bold.ttf"))
    for name in font["name"].names:
        name.string = "Newcomer"

    def printed():
        return project.build("cards/words.yaml", to="workbook,json")[
            "words.workbook.pdf"
        ].read_bytes()

    before = printed()
    (home / ".fonts").mkdir()
    font.save(home / ".fonts/newcomer.ttf")
    assert printed() != before


def test_what_was_made_after_a_worker_ran_out_of_time_is_not_remembered(project, monkeypatch):
    project.cards('- {id: a, question: "```python\\nif x: pass\\n```", answer: b}')
    with monkeypatch.context() as patch:
        patch.setattr(processes, "_WORKER", ("false",))
        plain = project.build("cards/deck.yaml", to="html,moodle")["deck.moodle.xml"].read_text()
    again = project.build("cards/deck.yaml", to="html,moodle")["deck.moodle.xml"].read_text()
    assert ("if x: pass" in plain, "if x: pass" in again) == (True, False)


def test_a_file_saved_during_a_build_is_read_by_the_next(project):
    def save(*progress):
        project.write("cards/words.yaml", WORDS.replace("Mali", "Chad"))

    project.write("cards/sums.yaml", SUMS.replace("twice", f"at {time.time_ns()} twice"))
    assert "Mali" in project.build(progress=save)["all.quiz.json"].read_text()
    assert "Chad" in project.build()["all.quiz.json"].read_text()


def test_a_change_to_the_program_or_its_data_shows_in_the_next_build(project, tmp_path_factory):
    home = tmp_path_factory.mktemp("program")
    package = shutil.copytree(Path(cardproof.__file__).parent, home / "cardproof")

    def page_after(name, old, new):
        (package / name).write_text((package / name).read_text().replace(old, new))
        done = project.run("build", "decks/pets.yaml", env=os.environ | {"PYTHONPATH": str(home)})
        assert done.returncode == 0, done.stderr
        return Path("decks/pets/pets.html").read_text()

    assert "Headway" not in page_after("__init__.py", "", "")
    assert "Headway" in page_after("languages/en.yaml", "Progress", "Headway")
    assert "PETS" in page_after("export/making.py", "(deck.title)", "(deck.title.upper())")
