import json
import re
import subprocess
import sys

import jsonschema
import pytest
import yaml

from cardproof.authoring.init import init


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Bío #1: notes"


def run(folder, *arguments):
    command = [sys.executable, "-X", "importtime", "-m", "cardproof", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)


def test_a_new_project_passes_strictly_and_builds_without_sympy(folder):
    run(folder.parent, "init", folder.name)
    checked = run(folder, "check", "--strict", "--json")
    statuses = {card["type"]: card["status"] for card in json.loads(checked.stdout)["cards"]}
    assert statuses["computed"] == "checked"
    assert not re.search(r"\| +sympy$", checked.stderr, re.M)
    run(folder, "build")
    assert (folder / "decks/all/all.apkg").exists()
    subprocess.run(["git", "init", "-q"], cwd=folder, check=True)
    listed = subprocess.check_output(["git", "status", "-suall", "decks"], cwd=folder, text=True)
    assert listed.split()[1::2] == ["decks/all.yaml", "decks/anki.lock"]


def test_each_file_names_a_schema_that_accepts_it_and_catches_a_typo(folder):
    init(folder)
    wired = json.loads((folder / ".vscode/settings.json").read_text())["yaml.schemas"]
    assert len(wired) == 3
    for name, patterns in wired.items():
        [file] = folder.glob(patterns[0])
        text = file.read_text(encoding="utf-8")
        named = file.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        assert named.resolve() == (folder / name).resolve()
        schema, data = json.loads(named.read_text()), yaml.safe_load(text)
        jsonschema.validate(data, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(data | {"titel": "x"}, schema)


def test_nothing_is_overwritten(folder):
    written = init(folder).written
    for file in written[1:]:
        file.write_text("mine")
    written[0].unlink()
    again = init(folder)
    assert (again.written, again.kept) == (written[:1], written[1:])
    assert {file.read_text() for file in written[1:]} == {"mine"}


def test_a_folder_with_cards_gets_no_sample_cards(project):
    project.cards("- {id: a, question: b, answer: c}")
    init(project.root)
    assert [file.name for file in (project.root / "cards").iterdir()] == ["deck.yaml"]
    assert "all.apkg" in project.build()


def test_two_projects_of_one_name_get_different_banks(tmp_path):
    files = [init(tmp_path / who / "biology").written[1] for who in ("ann", "bob")]
    first, second = (yaml.safe_load(file.read_text())["bank"] for file in files)
    assert first != second
    assert first.startswith("biology-")
