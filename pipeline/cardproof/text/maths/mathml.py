"""Portable LaTeX as MathML that needs no style sheet or script."""

import re

from math_core import LatexToMathML

convert = LatexToMathML(
    macros={"substack": r"{\begin{subarray}{c}#1\end{subarray}}"},
    allow_unreliable_rendering=True,
    fancy_error=False,
).convert_with_local_state

MAX_UNCLOSED = 12
"""Each bracket that a formula opens and never closes doubles the time that `convert` takes."""

ROW_GAP = re.compile(r"(?<=\\\\)\[-?[\d.]+[a-z]{2}\]")
"""The extra space after a row, which math-core would print as text."""

_STROKE = (
    "linear-gradient(to top {},transparent calc(50% - .8px),currentColor,"
    "transparent calc(50% + .8px))"
)
_ENCLOSURES = {
    "box": "border:1px solid;padding:.25em",
    "updiagonalstrike": "background:" + _STROKE.format("left"),
    "downdiagonalstrike": "background:" + _STROKE.format("right"),
}
_CROSS = f"background:{_STROKE.format('left')},{_STROKE.format('right')}"
_MENDS = (
    ("</menclose>", "</mrow>"),
    # In Chromium a combining arrow lands on the letter before, and accents touch their letters.
    (">\u20d7</mo></mover>", ' mathsize="65%">→</mo></mover>'),
    (
        '(<mo(?: (?:stretchy|mathsize)="[^"]*")*)(>.</mo></mover>)',
        r'\1 style="padding-bottom:.08em"\2',
    ),
    # The rule under an array's last row would be one column wide.
    ('<mtr><mtd( style="[^"]*"></mtd></mtr></mtable>)', r'<mtr><mtd columnspan="40"\1'),
)


def to_mathml(latex: str, display: bool) -> str:
    """Raises math-core's `LatexError`."""
    # math-core has no small matrices, and takes `\limits` only after the operators that it knows.
    latex = ROW_GAP.sub("", latex.replace("{smallmatrix}", "{matrix}"))
    mathml = convert(re.sub(r"\} ?\\(?:no)?limits", "} ", latex), displaystyle=display)
    if "<menclose" in mathml:  # Chromium would show its content as if it were not struck out.
        mathml = re.sub('<menclose notation="([a-z ]+)">', _styled, mathml)
    for drawn, mended in _MENDS:
        mathml = re.sub(drawn, mended, mathml)
    return mathml


def _styled(enclosure: re.Match[str]) -> str:
    return f'<mrow style="{_ENCLOSURES.get(enclosure[1], _CROSS)}">'
