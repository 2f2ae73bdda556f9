"""The manual's three paths work as they are written, in an empty folder."""

import csv
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from benchmarks.handwriting import Hand, mark
from benchmarks.scanning import printed
from tests.export.anki.learner import Learner

DOCS = Path(__file__).parent.parent / "docs"
BLOCK = re.compile(r"(.*?)^```(\w*)\n(.*?)^```", re.M | re.S)


def follow(page, before=lambda command: None):
    """Save a page's files, make its changes, run its commands, and compare what they print."""
    blocks = BLOCK.findall((DOCS / page).read_text())
    shown = [body if kind == "text" else "" for _, kind, body in blocks[1:]] + [""]
    with pytest.MonkeyPatch.context() as patch:
        for (prose, kind, body), expected in zip(blocks, shown, strict=True):
            if kind == "sh":
                output = ""
                for command in body.splitlines():
                    before(command)
                    output += run(command, patch, status=int(": error: " in expected))
                assert set(expected.splitlines()) <= set(output.splitlines()), output
            elif kind != "text":
                write(Path(re.search(r"`([^`]+)`:\s*$", prose)[1]), kind, body)
        return Path.cwd()


def run(command, patch, status):
    program, *words = shlex.split(command)
    if program == "cd":
        patch.chdir(*words)
        return ""
    start = [sys.executable, "-m", program] if program == "cardproof" else [program]
    done = subprocess.run([*start, *words], capture_output=True, text=True)
    output = done.stdout + done.stderr
    assert done.returncode == status, output
    assert "warning" not in output
    return output


def write(file, kind, body):
    if kind == "diff":
        old, new = ("".join(re.findall(rf"^\{sign}(.*\n)", body, re.M)) for sign in "-+")
        assert old in file.read_text()
        body = file.read_text().replace(old, new)
    file.write_text(body)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_student_corrects_a_card_and_keeps_its_history(tmp_path):
    learner, deck = Learner(tmp_path / "collection.anki2"), Path("decks/all/all.apkg")

    def study(command):
        if "--force" in command:
            learner.take(deck.resolve())
            for card in learner.col.find_cards(""):
                learner.review(learner.col.get_card(card))

    project = follow("start-anki.md", study)
    history = learner.history()
    learner.take(project / deck)
    assert len(learner.ids()) == len(history) == 3
    assert len(learner.ids("membrane")) == 1
    assert learner.history() == history
    learner.col.close()


def test_a_teacher_gets_a_moodle_quiz_with_fifty_right_keys():
    project = follow("start-moodle.md")
    with ZipFile(project / "decks/homework/homework.mbz") as backup:
        questions = backup.read("questions.xml").decode()
    found = re.findall(r"car at (\d+) m/s brakes at ([\d.]+).*?<answertext>(.*?)<", questions, re.S)
    assert len(set(found)) == 50
    for speed, braking, key in found:
        assert float(key) == pytest.approx(int(speed) ** 2 / 2 / float(braking))


def test_a_lecturer_gets_marks_for_the_gradebook():
    def sit_and_scan(command):
        """Ada is right throughout, Jürgen leaves the problem out, and Elif the choice."""
        if "scans.pdf" not in command:
            return
        papers = json.loads(Path("decks/midterm/midterm.exam.json").read_bytes())["papers"]
        pages = []
        for paper, blank in zip(papers, ["", "standard-error", "outlier"], strict=False):
            boxes = paper["boxes"]
            pages.append(printed(Path("decks/midterm", boxes[0]["file"]), boxes[0]["page"]))
            for box in boxes:
                if box["correct"] and box.get("question") != blank:
                    mark(pages[-1], box, Hand(), Random(1))
        pages[0].save("scans.pdf", save_all=True, append_images=pages[1:], resolution=200)

    project = follow("start-exam.md", sit_and_scan)
    with (project / "marks/midterm/marks.csv").open(encoding="utf-8-sig") as table:
        totals = {row["name"]: row["total"] for row in csv.DictReader(table)}
    assert totals == {"Ada Okafor": "3", "Jürgen Müller": "1", "Elif Yılmaz": "2"}
    assert "elif@example.org" in (project / "marks/midterm/moodle.csv").read_text()
