import json
import shutil

import jsonschema
import pytest
import yaml

import cardproof
from cardproof.source.schema import cards_schema, project_schema, recipe_schema

CARDS = """
    - {id: a, question: A?, answer: x, priority: 1, tags: [Easy]}
    - {id: b, question: B?, answer: x, tags: [hard, proof]}
    - {id: c, type: definition, term: c, definition: x, priority: 3, translations: {tr: ce, de: ze}}
"""


def built(project, recipe):
    project.cards(CARDS)
    project.write("decks/mix.yaml", "include: [../cards]\noutputs: {json: }\n" + recipe)
    return json.loads(project.build()["mix.quiz.json"].read_text())


@pytest.mark.parametrize(
    ("select", "ids"),
    [
        ("{}", "abc"),
        ("{priority: 2}", "ab"),
        ("{tags: [easy, hard]}", "ab"),
        ("{Exclude-Tags: proof}", "ac"),
        ("{types: definition}", "c"),
        ("{ids: [b, c], priority: 2}", "b"),
    ],
)
def test_a_recipe_takes_the_cards_that_meet_every_condition(project, select, ids):
    assert "".join(q["id"] for q in built(project, f"select: {select}")["questions"]) == ids


def test_a_recipe_chooses_the_translations(project):
    text = json.dumps(built(project, "translations: [tr]"))
    assert '"ce"' in text
    assert '"ze"' not in text


@pytest.mark.parametrize(
    ("recipe", "said"),
    [
        ("include: [../cards]\nselect: {ids: [aa]}", "Did you mean `a`?"),
        ("include: [../crads]", "Did you mean `cards`?"),
        ("include: [../cards]\noutputs: {ankii: }", "Did you mean `anki`?"),
        ("include: [../cards]\noutputs: {cram: {pgaes: 2}}", "Did you mean `pages`?"),
        ("include: [../cards]\noutputs: {anki: {seed: 2}}", "cardproof.yaml"),
        ("include: [../cards]\nselect: {types: [cloze]}", "takes no cards"),
        ("include: [../..]", "outside the project"),
    ],
)
def test_a_faulty_recipe_is_refused(project, recipe, said):
    project.cards(CARDS)
    project.write("decks/mix.yaml", recipe)
    report = cardproof.build()
    assert (report.ok, report.files) == (False, [])
    assert said in str(report.problems[0])


@pytest.mark.parametrize("link", ["cards/link.yaml", "linked"])
def test_a_link_does_not_lead_out_of_the_project(project, tmp_path_factory, link):
    outside = tmp_path_factory.mktemp("outside")
    (outside / "secret.yaml").write_text("bank: s\ncards: [{id: s, question: secret, answer: x}]")
    project.cards(CARDS)
    (project.root / link).symlink_to(outside / "secret.yaml" if "." in link else outside)
    project.write("decks/mix.yaml", f"include: [../{link.partition('/')[0]}]")
    report = cardproof.build(to="json")
    assert (report.ok, report.files) == (False, [])
    assert "outside the project" in report.problems[0].message


def test_one_id_twice_in_a_bank_is_refused_and_in_two_banks_is_not(project):
    project.cards("- {id: a, question: A?, answer: x}")
    project.cards("- {id: a, question: B?, answer: x}", "cards/more.yml", "bank: other\n")
    assert cardproof.check(strict=True).ok
    project.cards("- {id: a, question: B?, answer: x}", "cards/more.yml")
    (problem,) = cardproof.check().problems
    assert "cards/deck.yaml:4" in problem.message


def test_a_repeated_question_is_a_warning(project):
    project.cards(
        "- {id: a, question: What is it?, answer: x}\n- {id: b, question: what is it, answer: y}"
    )
    report = cardproof.check()
    assert report.ok
    assert "`b` asks the same as `a`" in report.problems[0].message
    assert not cardproof.check(strict=True).ok


def test_two_decks_with_one_name_are_refused(project):
    one = project.cards("- {id: a, question: A?, answer: x}", "cards/one/deck.yaml")
    two = project.cards("- {id: b, question: B?, answer: x}", "cards/two/Deck.yaml")
    report = cardproof.build(one, two, to="json")
    assert (report.ok, report.files) == (False, [])


def test_the_project_is_found_from_below_and_paths_may_hold_accents(project, monkeypatch):
    file = project.cards(CARDS, "cards/çok iyi/ders 1.yaml")
    monkeypatch.chdir(file.parent)
    project.build("ders 1.yaml", to="json")
    assert (project.root / "decks/ders 1/ders 1.quiz.json").exists()


def test_without_a_project_file_the_lock_lies_in_the_output_folder(project, examples):
    (project.root / "cardproof.yaml").unlink()
    shutil.copy(examples / "tour.yaml", project.root)
    project.build("tour.yaml", to="anki", out="elsewhere")
    assert (project.root / "elsewhere/anki.lock").exists()


def test_the_schemas_accept_the_shipped_files_and_refuse_a_typo(repository, examples):
    for schema, files in (
        (cards_schema(), [examples / "tour.yaml", *repository.glob("cards/**/*.yaml")]),
        (recipe_schema(), repository.glob("decks/*.yaml")),
        (project_schema(), [repository / "cardproof.yaml"]),
    ):
        validator = jsonschema.Draft202012Validator(schema)
        for file in files:
            validator.validate(yaml.load(file.read_text(), yaml.CSafeLoader))
    with pytest.raises(jsonschema.ValidationError, match="hnits"):
        jsonschema.validate(
            yaml.safe_load((examples / "wrong/misspelt-key.yaml").read_text()), cards_schema()
        )


def one_card(name):
    return f"- {{id: {name}, question: What is {name}, answer: A}}"


def test_chapter_2_comes_before_chapter_10(project):
    for name in ("ch10", "ch2", "ch1"):
        project.cards(one_card(name), f"cards/{name}.yaml")
    assert [card.id for card in cardproof.check().cards] == ["ch1", "ch2", "ch10"]


def test_what_a_folder_leaves_out_is_named_once_and_stops_nothing(project):
    project.cards(one_card("a"))
    project.cards(one_card("b"), "cards/notepad.yaml.txt")
    project.cards(one_card("c"), "shared/more.yaml")
    project.write("cards/mkdocs.yml", "site_name: Notes\nnav: [a, b]\n")
    (project.root / "cards/linked").symlink_to(project.root / "shared")
    report = cardproof.build(to="json")
    assert report.ok
    assert [p.position.file.name for p in report.problems] == [
        "linked", "mkdocs.yml", "notepad.yaml.txt",
    ]  # fmt: skip


def test_a_card_file_beside_the_recipes_does_not_displace_them(project):
    project.cards(one_card("a"))
    project.cards(one_card("b"), "decks/stray.yaml")
    project.write("decks/week.yaml", "include: [../cards]\noutputs: [json]\n")
    report = cardproof.build()
    assert [file.name for file in report.files] == ["week.quiz.json"]
    assert [problem.position.file.name for problem in report.problems] == ["stray.yaml"]


@pytest.mark.parametrize("outputs", ["[json, moodle: {seed: 2}]", "{json: true, moodle: }"])
def test_outputs_may_be_listed_or_switched_on(project, outputs):
    project.cards("- {id: a, type: truefalse, statement: S, answer: true, reason: R}")
    project.write("decks/week.yaml", f"include: [../cards]\noutputs: {outputs}\n")
    assert set(project.build()) == {"week.quiz.json", "week.moodle.xml"}


def test_the_project_file_may_be_named_among_the_paths(project):
    assert cardproof.check("cardproof.yaml", project.cards(one_card("a")), strict=True).ok
