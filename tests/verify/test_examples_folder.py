from pathlib import Path

import pytest

import cardproof

WRONG = Path(__file__).parent.parent / "examples/wrong"
SAID = {
    "check-fails-sometimes": "a = -",
    "divides-by-zero": "`require`",
    "duplicate-key": "duplicate key `answer`",
    "example-disagrees": "4611",
    "false-claim-marked-true": "x = -",
    "huge-number": "limit",
    "impossible-requirement": "no draw meets",
    "maths-reads-a-file": "\\input",
    "maths-typo": "`\\frac`",
    "misspelt-key": "`hints`",
    "mistake-is-right": "graded right",
    "quoted-backslash": "single quotes",
}


def test_the_tour_passes_strictly_with_the_expected_statuses(examples):
    report = cardproof.check(examples / "tour.yaml", strict=True)
    assert report.problems == []
    assert {card.id: card.status for card in report.cards if card.status != "prose"} == {
        "square-of-mean": "proved",
        "independent-or-not": "derived",
        "covariance-matrix-or-not": "derived",
        "base-rate": "checked",
        "test-set-size": "checked",
        "unseen-faces": "simulated",
        "poisson-gamma": "checked",
        "geometric-mle": "proved",
    }


@pytest.mark.parametrize("file", sorted(WRONG.glob("*.yaml")), ids=lambda file: file.stem)
def test_a_wrong_card_is_refused_at_its_marked_line(file):
    marked = [n for n, line in enumerate(file.read_text().splitlines(), 1) if "# <-" in line]
    errors = [problem for problem in cardproof.check(file).problems if problem.severity == "error"]
    assert [error.position.line for error in errors] == marked
    assert SAID[file.stem] in " ".join(errors[0][2:])
