"""The main job: cards to an Anki deck, a cram sheet and a JSON quiz, each read back."""

import json
import re
import shutil
import subprocess
from html.parser import HTMLParser

import jsonschema
import pytest

import cardproof
from cardproof.export.quiz.schema import quiz_schema
from tests.export.anki.learner import Learner

AS_TYPED = [
    "$5 and $10",
    "100%",
    "a<b",
    "<script>",
    "2*3*4",
    "λ ≤ ŷ²",
    "Işığı gören çocuk şaşırdı",
    "Καλημέρα κόσμε",
    "Привет, мир",
]


class Words(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text = ""
        self.feed(html)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def learner(tmp_path_factory):
    learner = Learner(tmp_path_factory.mktemp("learner") / "collection.anki2")
    yield learner
    learner.col.close()


def text_of(pdf):
    return subprocess.check_output(["pdftotext", "-raw", pdf, "-"], text=True)


def test_awkward_text_shows_as_typed_in_all_three_outputs(project, learner):
    cards = [
        f"- id: c{n}\n  question: Is it {text} here?\n  answer: x\n"
        for n, text in enumerate(AS_TYPED)
    ]
    project.cards("".join(cards))
    files = project.build()
    learner.take(files["cards.apkg"])
    quiz = json.loads(files["cards.quiz.json"].read_text())["questions"]
    printed = "".join(text_of(files["cards.cram.pdf"]).split())
    for n, text in enumerate(AS_TYPED):
        assert f"Is it {text} here?" in Words(learner.card(f"c{n}").question()).text
        assert f"Is it {text} here?" == Words(quiz[n]["variants"][0]["question"]).text
        assert "".join(text.split()) in printed


def test_the_shipped_bank_reaches_anki_paper_and_json(project, repository, learner):
    shutil.copytree(repository / "cards", project.root / "cards")
    shutil.copy(repository / "cardproof.yaml", project.root)
    report = cardproof.build("cards")
    assert report.problems == []
    files = {file.name: file for file in report.files}

    learner.take(files["cards.apkg"])
    assert learner.ids() == sorted(card.id for card in report.cards)
    assert all(learner.note(card.id).cards() for card in report.cards)
    assert not learner.col.media.check().missing
    learner.check_database()

    quiz = json.loads(files["cards.quiz.json"].read_text())
    assert [question["id"] for question in quiz["questions"]] == [card.id for card in report.cards]
    first = [question | {"variants": question["variants"][:2]} for question in quiz["questions"]]
    jsonschema.validate(quiz | {"questions": first}, quiz_schema())

    printed = re.sub(r"[^a-z]", "", text_of(files["cards.cram.pdf"]).lower())
    for question in quiz["questions"]:
        prose = re.split(
            r"\\\(.*?\\\)|\\\[.*?\\\]", Words(question["variants"][0]["question"]).text, flags=re.S
        )
        longest = max(re.findall("[a-z]*", " ".join(prose).lower()), key=len)
        assert longest in printed, question["id"]


def test_without_latex_the_rest_is_written_and_no_stale_pdf_stays(project):
    project.cards("- {id: a, question: Old?, answer: x}")
    pdf = project.build()["cards.cram.pdf"]
    project.cards("- {id: a, question: New?, answer: x}")
    result = project.run("build", env={"PATH": "", "CARDPROOF_CACHE": str(project.root / ".cache")})
    assert result.returncode == 1
    assert "install" in result.stderr
    assert not pdf.exists()
    assert "New?" in pdf.with_suffix(".tex").read_text()
    assert "New?" in pdf.with_name("cards.quiz.json").read_text()
