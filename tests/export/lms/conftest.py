import shutil
from pathlib import Path

import pytest

import cardproof


@pytest.fixture(scope="session")
def awkward(tmp_path_factory, examples):
    """The awkward cards and the tour as one deck, with three variants: a report by output."""
    cards = tmp_path_factory.mktemp("lms") / "awkward"
    cards.mkdir()
    here = Path(__file__).parent
    for source in (here / "awkward.yaml", here / "dot.svg", examples / "tour.yaml"):
        shutil.copy(source, cards)
    reports = {}
    for output in ("moodle", "canvas", "blackboard"):
        report = cardproof.build(cards, to=output, out=cards.parent / "out", variants=3)
        assert report.ok, "\n".join(map(str, report.problems))
        reports[output] = report
    return reports
