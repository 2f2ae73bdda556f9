import codecs
import re

import pytest
import yaml

import cardproof
from cardproof.authoring.fix import fix

BEFORE = """\
# Größen 😀, with a comment
---
Title: Sums   # kept
Cards:
  # first
  - Question: What is 2 + 2?   # easy
    answer: &four '4'
  -
    question: |
      What is 2 + 2?
    answer: *four

  -   {question: Why?, answer: Because.}
  - id: mine
    question: Mine?
    answer: Yes.
  - ID:   # to do
    type: cloze
    text: '{{c1::Água}} boils'
  - {id: '', question: How so?, answer: So.}"""
AFTER = """\
# Größen 😀, with a comment
---
bank: BANK
Title: Sums   # kept
Cards:
  # first
  - id: 2-2
    Question: What is 2 + 2?   # easy
    answer: &four '4'
  -
    id: 2-2-2
    question: |
      What is 2 + 2?
    answer: *four

  -   {id: why, question: Why?, answer: Because.}
  - id: mine
    question: Mine?
    answer: Yes.
  - ID: água-boils   # to do
    type: cloze
    text: '{{c1::Água}} boils'
  - {id: 'so', question: How so?, answer: So.}"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
    ],
)
def test_every_other_byte_stays(project, mark, encoding, newline):
    file = project.write("cards/a b.yml", mark + BEFORE.replace("\n", newline).encode(encoding))
    file.chmod(0o640)
    [fixed], problems = fix([])
    expected = AFTER.replace("BANK", fixed.bank).replace("\n", newline)
    assert (file.read_bytes(), problems) == (mark + expected.encode(encoding), [])
    assert re.fullmatch("sums-[a-z0-9]{8}", fixed.bank)
    assert file.stat().st_mode & 0o777 == 0o640
    assert cardproof.check(file).ok
    assert fix([]) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        '{"title": "T", "cards": [{"question": "no", "answer": "b"}]}',
        "bank:\ncards:\n- question: no\n  answer: b\n-\n",
        "cards: [{question: no, answer: b, id: }]",
    ],
)
def test_other_layouts(project, text):
    file = project.write("cards/a.yaml", text)
    assert fix([file])[1] == []
    assert [card.id for card in cardproof.check(file).cards] == ["no"]
    assert cardproof.check(file).ok


def data(file):
    return yaml.safe_load(file.read_text())


CARD = "cards:\n- {question: What is an ion, answer: x}\n"


def test_the_bank_comes_from_a_sibling_and_ids_avoid_all_its_files(project):
    project.cards("- {id: ion, question: a, answer: b}")
    project.cards("- {id: ION-2, question: c, answer: d}", "cards/more/far.yaml")
    project.cards("- {id: ion-3, question: c, answer: d}", "else/x.yaml", head="bank: other\n")
    file = project.write("cards/new.yaml", CARD)
    fix([file])
    assert (data(file)["bank"], data(file)["cards"][0]["id"]) == ("test", "ion-3")


def test_new_files_of_a_folder_share_a_new_bank_and_other_folders_do_not(project):
    first = project.write("cards/a.yaml", CARD)
    second = project.write("cards/b.yaml", CARD + "- {id: ion, question: a, answer: b}")
    apart = project.write("cards/sub/a.yaml", CARD)
    fix([])
    assert data(first)["bank"] == data(second)["bank"] != data(apart)["bank"]
    assert cardproof.check("cards").ok


def test_siblings_that_disagree_lend_no_bank(project):
    for bank in ("mine", "downloaded"):
        project.write(f"cards/{bank}.yaml", f"bank: {bank}\ncards: []")
    file = project.write("cards/new.yaml", CARD)
    fix([file])
    assert data(file)["bank"].startswith("new-")


def test_a_recipe_stands_for_its_card_files(project):
    file = project.write("cards/a.yaml", CARD)
    project.write("decks/all.yaml", "include: [../cards]\n")
    run = project.run("fix", "decks/all.yaml")
    assert (run.returncode, data(file)["cards"][0]["id"]) == (0, "ion")
    assert "+ id: ion" in run.stdout


@pytest.mark.parametrize(
    "text",
    [
        "cards:\n- question: a: b\n  answer: c\n",
        "cards:\n- just words\n",
        "cards:\n- ? question\n  : a\n",
        "cards:\n- &a {question: a, answer: b}\n- *a\n",
    ],
)
def test_a_file_that_cannot_be_fixed_is_left_alone_and_the_rest_are_fixed(project, text):
    broken, good = project.write("cards/a.yaml", text), project.write("cards/b.yaml", CARD)
    run = project.run("fix")
    assert (run.returncode, broken.read_text()) == (1, text)
    assert "cards/a.yaml" in run.stderr
    assert "Traceback" not in run.stderr
    assert "bank" in data(good)


def test_a_link_out_of_the_project_is_not_written_through(project, tmp_path_factory):
    target = tmp_path_factory.mktemp("elsewhere") / "a.yaml"
    target.write_text(CARD)
    (project.root / "cards").mkdir()
    (project.root / "cards/a.yaml").symlink_to(target)
    fixed, [problem] = fix([])
    assert (fixed, target.read_text()) == ([], CARD)
    assert "outside the project" in problem.message
