from io import BytesIO

import pytest
from PIL import Image

import cardproof

CARD = """
    - id: line
      vars: {slope: 'choice(-1, 1)'}
      figures:
        plot:
          x: [-1, 1]
          ticks: false
          curves: [{y: slope * x}]
      question: Does it rise? ![A line](figure:plot)
      answer: Its slope is <<slope>>.
"""


def test_each_variant_gets_the_picture_of_its_own_values(project):
    project.cards(CARD)
    variants = cardproof.check(strict=True).questions[0].variants
    assert len(variants) == 2
    for variant in variants:
        picture = Image.open(BytesIO(variant.prompt.media[0].read())).convert("RGB")
        width, height = picture.size

        def line_at(x, picture=picture, height=height):
            return next(y for y in range(height) if (p := picture.getpixel((x, y)))[2] > p[0] + 80)

        rises = line_at(3 * width // 4) < line_at(width // 4)
        assert rises == (variant.values["slope"] == "1")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("figure:plot", "figure:plto", "Did you mean `plot`?"),
        ("x: [-1, 1]", "x: [1, -1]", "smaller number first"),
        ("x: [-1, 1]", "y: [-1, 1]", "no range"),
        ("slope * x", "1/(x - x)", "zero"),
        ("curves: [{y: slope * x}]", "points: [{x: [1, 2], y: [1]}]", "2 entries"),
    ],
)
def test_a_faulty_figure_is_refused(project, old, new, said):
    project.cards(CARD.replace(old, new))
    report = cardproof.check()
    assert not report.ok
    assert said in str(report.problems[0])


def test_a_curve_can_be_a_var_that_holds_a_formula(project):
    project.cards("""
        - id: parabola
          symbols: {x: real}
          vars: {g: 3*x^2}
          question: "Which curve is this? ![A curve](figure:f)"
          answer: $<<g>>$
          figures: {f: {x: "[0, 1]", curves: [{y: g}]}}
    """)
    assert project.build(to="json")
