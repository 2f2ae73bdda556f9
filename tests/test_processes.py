"""Drawing and LaTeX are under a time limit, and stop with the build."""

import os
import pickle
import signal
import subprocess
import sys

import pytest

import cardproof
from cardproof.export.paper import engine
from tests.live.running import card_in_preview
from tests.test_strain import has_ended, wait_for, workers_of

ENDLESS_SVG = """\
<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">
<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="1000000"/></filter>
<rect width="100" height="100" filter="url(#f)"/></svg>"""
FIGURE = """
    - id: line
      figures: {plot: {x: [-1, 1], curves: [{y: 17 * x}]}}
      question: Does it rise? ![A line](figure:plot)
      answer: It does.
"""
ENDLESS_LATEX = """
from cardproof.cli import run
from cardproof.export.paper import document
document.MATHS_PREAMBLE = r"\\def\\x{\\x}\\x"
run()
"""


@pytest.fixture
def endless_svg(project):
    project.write("cards/noise.svg", ENDLESS_SVG)
    project.cards("- {id: a, question: 'What is ![this](noise.svg)', answer: Noise}\n")


def test_an_svg_that_never_ends_is_stopped_at_the_time_limit(project, endless_svg):
    ended = project.run("build", "--to", "cram,exam", "--timeout", "0.1", timeout=60)
    assert ended.returncode == 1
    assert "deck.yaml:4" in ended.stderr and "drawn within 0.1 seconds" in ended.stderr


def test_a_figure_is_under_the_time_limit_in_every_output(project, monkeypatch):
    project.cards(FIGURE)
    cardproof.check()
    # Too short even for matplotlib to be imported.
    monkeypatch.setattr("cardproof.processes._START_UP_SECONDS", 0.01 - 5)
    for output in ("anki", "html", "moodle", "canvas", "cram"):
        [problem] = cardproof.build(to=output, timeout=5).problems
        assert "could not be drawn" in problem.message and problem.position.line == 5
    assert "could not be drawn" in card_in_preview("line", timeout=5)["problems"][0]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    ("start", "outputs"),
    [
        ("from cardproof.cli import run; run()", "cram,cards"),
        (ENDLESS_LATEX, "cram"),
        (ENDLESS_LATEX, "cram,cards,exam"),
    ],
    ids=["svg", "latex", "latex-in-threads"],
)
def test_a_stopped_build_leaves_no_process_and_no_folder(
    project, endless_svg, start, outputs, number
):
    if start == ENDLESS_LATEX:
        project.cards("- {id: a, question: Q, answer: A}\n")
    (scratch := project.root / "scratch").mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", start, "build", "--to", outputs],
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as build:
        children = wait_for(lambda: workers_of(build.pid))
        assert any(scratch.iterdir()) == (start == ENDLESS_LATEX)
        build.send_signal(number)
        assert "Traceback" not in build.communicate(timeout=20)[1]
    assert build.returncode != 0
    assert all(map(has_ended, children)) and not any(scratch.iterdir())


@pytest.mark.parametrize(("system", "name"), [("linux", "pdflatex"), ("win32", "pdflatex.exe")])
def test_the_engine_never_comes_from_the_current_folder(project, monkeypatch, system, name):
    for folder in (".", "installed"):
        project.write(f"{folder}/{name}", "").chmod(0o755)
    monkeypatch.setenv("PATH", os.pathsep.join([".", "", str(project.root / "installed")]))
    monkeypatch.setattr(sys, "platform", system)
    assert engine._installed("pdflatex") == str(project.root / "installed" / name)


def test_a_long_reply_arrives_whole_though_the_build_was_paused():
    command = [sys.executable, "-u", "-m", "cardproof.worker"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        pickle.dump((bytes, (1_000_000,), 5), worker.stdin)
        worker.stdin.flush()
        # Once the start has been read, the worker is amid writing the rest.
        start = worker.stdout.read(1000)
        worker.send_signal(signal.SIGSTOP)
        os.waitpid(worker.pid, os.WUNTRACED)
        worker.send_signal(signal.SIGCONT)
        pickle.dump((bytes, (1_000_000,), 5), worker.stdin)
        worker.stdin.flush()
        assert pickle.loads(start + worker.stdout.read(1_001_000)) == bytes(1_000_000)
