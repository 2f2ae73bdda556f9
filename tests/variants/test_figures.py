from io import BytesIO

import numpy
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
        ("curves: [{y: slope * x}]", "arrows: [{x: [1, 2, 3], y: [1, 2, 3]}]", "[from, to]"),
        ("curves: [{y: slope * x}]", "boxes: [{data: '[]'}]", "numbers"),
        (
            "curves: [{y: slope * x}]",
            "histograms: [{data: [1, 5], bins: [0, 2]}]",
            "5 is in no bin",
        ),
        ("curves: [{y: slope * x}]", "histograms: [{data: [1, 5], bins: 2.5}]", "from 1 to 200"),
        ("curves: [{y: slope * x}]", "svg: a.svg", "stands beside `svg`"),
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


def blue_extent(project, series):
    """Where a series is drawn between axes from 0 to 10: left, right, bottom and top."""
    project.cards(f"""
        - id: a
          figures: {{f: {{y: [0, 10], ticks: false, {series}}}}}
          question: Which? ![A plot](figure:f)
          answer: This.
    """)
    [variant] = cardproof.check(strict=True).questions[0].variants
    pixels = numpy.asarray(Image.open(BytesIO(variant.prompt.media[0].read())).convert("RGB"), int)
    is_black = pixels.max(2) < 60
    upright = is_black[:, is_black.sum(0).argmax()].nonzero()[0]
    level = is_black[is_black.sum(1).argmax()].nonzero()[0]
    rows, columns = (pixels[..., 2] > pixels[..., 0] + 80).nonzero()
    x = 10 * (columns - level[0]) / (level[-1] - level[0])
    y = 10 * (upright[-1] - rows) / (upright[-1] - upright[0])
    return x.min(), x.max(), y.min(), y.max()


def test_arrows_bars_and_boxes_are_drawn_at_their_numbers(project):
    arrow = blue_extent(project, "x: [0, 10], arrows: [{x: [2, 8], y: [7, 1]}]")
    assert arrow == pytest.approx((2, 8, 1, 7), abs=0.3)
    bars = blue_extent(project, "x: [0, 10], histograms: [{data: [3, 5, 5, 6], bins: [2, 4, 6]}]")
    assert bars == pytest.approx((2, 6, 0, 3), abs=0.2)
    box = blue_extent(project, "boxes: [{data: [1, 3, 4, 7, 9]}]")
    assert box[2:] == pytest.approx((3, 7), abs=0.2)


def test_a_key_cannot_use_what_a_box_plot_hides(project):
    project.cards("""
        - id: a
          type: computed
          vars: {k: 'between(2, 3)', data: '[0, 1, 1, k, 4, 5, 6, 7, 8]'}
          figures: {f: {boxes: [{data: data}]}}
          question: Find the sum. ![A box plot](figure:f)
          answer: sum(data)
    """)
    assert "does not show" in cardproof.check().problems[0].message


def test_a_curve_passes_through_its_irrational_values_and_its_exact_zeros(project):
    project.cards(CARD.replace("slope * x", "sin(pi*x) * exp(slope*x)"))
    for variant in cardproof.check().questions[0].variants:
        [curve] = variant.prompt.media[0].read.args[1].series
        slope = int(variant.values["slope"])
        expected = numpy.sin(numpy.pi * (x := numpy.linspace(-1, 1, 121))) * numpy.exp(slope * x)
        assert curve.y == pytest.approx(expected, abs=1e-14)
        assert curve.y[::60] == (0, 0, 0)
