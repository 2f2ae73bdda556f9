import random
from io import BytesIO
from itertools import permutations

import pytest
from matplotlib.figure import Figure
from PIL import Image, ImageChops, ImageFilter

from cardproof.variants import lettering, sheet
from cardproof.variants.drawing import Plot, Series, draw

KINDS = [("curves", "points"), ("bars",), ("histograms",), ("boxes",), ("arrows", "texts")]


def any_plot(kinds, pick):
    scale, series, labels = 10 ** pick.randint(-3, 7), [], {}
    for index, kind in enumerate(kinds):
        count = {"boxes": 6, "arrows": 2}.get(kind) or pick.choice([3, 20])
        x = tuple(float(n + 1) for n in range(count + (kind == "histograms")))
        low = pick.choice([-1, 0, 5])
        y = tuple(sorted(scale * pick.uniform(low, 9) for _ in range(count)))
        series.append(Series(kind, (index,), x[:1] if kind == "boxes" else x, y))
        labels |= {(index, key): "a" for key in ("label", "text") if pick.random() < 0.5}
    labels |= {(key,): "size" for key in ("x_label", "y_label") if pick.random() < 0.5}
    spans = pick.choice([(), (0, 25), (25, 0)]), pick.choice([(), (), (-scale, 10 * scale)])
    plot = Plot(tuple(series), *spans, False, pick.random() < 0.8)
    return plot, labels, (), pick.choice(".,")


@pytest.mark.parametrize("kinds", KINDS)
def test_a_figure_does_not_depend_on_those_drawn_before_it(kinds):
    pick = random.Random(str(kinds))
    plots = [any_plot(kinds, pick) for _ in range(8)]
    for plot, in_turn in zip(plots, [draw(*plot) for plot in plots], strict=True):
        sheet._axes.cache_clear()
        lettering._words.cache_clear()
        lettering._legends.clear()
        assert draw(*plot) == in_turn


@pytest.mark.parametrize(("words", "least"), [(1, 560), (12, 1300)])
def test_a_figure_holds_its_whole_label_within_a_margin(words, least):
    plot = Plot((Series("lines", (0,), (0, 1), (0, 1)),), (), (), False, True)
    picture = Image.open(BytesIO(draw(plot, {("x_label",): " ".join(["temperature"] * words)}, ())))
    left, top, right, bottom = ImageChops.invert(picture).getbbox()
    assert right - left > least
    assert min(left, top, picture.width - right, picture.height - bottom) > 8


def ink(png):
    picture = Image.open(png).convert("L")
    return picture.crop(ImageChops.invert(picture).getbbox())


@pytest.mark.parametrize(("x", "y"), [(10, 0.003), (-5e7, 4e9), (0.02, -120)])
def test_numbers_labels_and_legend_stand_where_matplotlib_puts_them(x, y):
    plot = Plot((Series("lines", (0,), (x / 2, x), (y / 2, y)),), (), (), False, True)
    labels = {("x_label",): "time\n(days)", ("y_label",): "weight", (0, "label"): "growth"}
    ours = ink(BytesIO(draw(plot, labels, ())))
    figure = Figure(figsize=(5, 4))
    axes = figure.add_axes((0.25, 0.25, 2.79 / 5, 1.85 / 4), xlabel="time\n(days)", ylabel="weight")
    axes.plot([x / 2, x], [y / 2, y], color="#1f5fa8", linewidth=1.6, label="growth")
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1))
    figure.savefig(png := BytesIO(), dpi=200)
    theirs = ink(png)
    assert ours.size == pytest.approx(theirs.size, abs=1)
    # A word may be off by a pixel, so all ink must have the other's ink close by.
    for one, other in permutations((ours, theirs)):
        stray = ImageChops.subtract(other.filter(ImageFilter.MinFilter(5)), one)
        assert stray.getextrema()[1] < 128


def test_a_text_far_outside_the_axes_is_kept():
    inside, outside = (
        Plot((Series("texts", (0,), (x,), (0.5,)),), (0, 1), (0, 1), False, True) for x in (0.5, 2)
    )
    near, far = (ink(BytesIO(draw(each, {(0, "text"): "P"}, ()))) for each in (inside, outside))
    # The axes are 558 pixels wide.
    assert far.width - near.width == pytest.approx(558, abs=25)
    assert far.height == near.height
