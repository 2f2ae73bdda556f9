"""A plot's numbers, and how matplotlib draws them."""

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from math import hypot, isnan
from typing import TYPE_CHECKING, Any, NamedTuple

from cardproof.diagnostics import KeyPath
from cardproof.fonts import fonts_for

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Labels = Mapping[KeyPath, str]

# Colour, dash and marker change together, so that series differ in black and white too.
_STYLES = (
    ("#1f5fa8", "-", "o", ""),
    ("#c8501e", "--", "s", "///"),
    ("#2a7f4f", "-.", "^", "..."),
    ("#6b4a9b", ":", "D", "xxx"),
    ("#444444", (0, (6, 2, 1, 2, 1, 2)), "v", "\\\\\\"),
)
_MOST_TICKS, _DIGITS_ALONG_AXIS = 13, 42


Span = tuple[float, ...]
"""From and to, or empty."""


class Series(NamedTuple):
    kind: str
    """The figure's key that it is listed under."""
    path: KeyPath
    x: tuple[float, ...]
    """For a histogram, the edges of its bins."""
    y: tuple[float, ...]
    """Not a number where a curve has no value. For a box, its five levels, then its outliers."""
    shade: Span = ()
    hollow: bool = False


class Plot(NamedTuple):
    series: tuple[Series, ...]
    x: Span
    y: Span
    equal: bool
    ticks: bool


class _Pen(NamedTuple):
    """How one series is drawn."""

    label: str
    colour: str
    dash: Any
    marker: str
    hatch: str


def draw(plot: Plot, labels: Labels, path: KeyPath, decimal: str = ".") -> bytes:
    """Raises `Fault` if no font has the letters of a label."""
    from cardproof.variants import lettering, sheet

    kinds = frozenset(series.kind for series in plot.series)
    axes = sheet.blank_axes(_families("".join(labels.values())), plot.equal)
    looks = []
    for index, series in enumerate(plot.series):
        label = labels.get((*series.path, "text" if series.kind == "texts" else "label"), "")
        pen = _Pen(label, *_STYLES[_style(plot, labels, index)])
        _PAINTERS[series.kind](axes, series, pen, plot)
        looks.append((series.kind, series.hollow, pen))
    _finish_axes(axes, plot, labels)
    x_label, y_label = (labels.get((*path, f"{axis}_label"), "") for axis in "xy")
    words = [
        *lettering.x_axis(axes, x_label, decimal, marked="boxes" not in kinds),
        *lettering.y_axis(axes, y_label, decimal, ruled=bool(kinds & {"boxes", "histograms"})),
        *lettering.legend(axes, tuple(looks)),
    ]
    return sheet.as_png(axes, words)


def _families(words: str) -> list[str]:
    from matplotlib.font_manager import fontManager

    fonts = fonts_for(words)
    for font in fonts[1:]:
        fontManager.addfont(font.file)
    return [font.family for font in fonts]


def _finish_axes(axes: "Axes", plot: Plot, labels: Labels) -> None:
    if any(series.kind in ("arrows", "texts") for series in plot.series):
        axes.margins(0.12)
        axes.autoscale_view()
    elif all(s.kind != "boxes" and not any(y < 0 for y in s.y) for s in plot.series):
        axes.set_ylim(bottom=0 if axes.get_ylim()[0] < 0 else None)
    axes.set(**{f"{axis}lim": span for axis, span in (("x", plot.x), ("y", plot.y)) if span})
    if plot.equal:
        axes.set_aspect("equal")
        axes.apply_aspect()
    if not plot.ticks:
        axes.set(xticks=[], yticks=[])
    if boxes := _of_kind(plot, "boxes"):
        names = [labels.get((*box.path, "label"), "") for box in boxes]
        axes.set_xticks([box.x[0] for box in boxes], names)


def _style(plot: Plot, labels: Labels, index: int) -> int:
    """A labelled series starts a new style. One with no label goes on in the last."""
    named = [(*series.path, "label") in labels for series in plot.series[: index + 1]]
    return max(sum(named) - named[0], 0) % len(_STYLES)


def _of_kind(plot: Plot, kind: str) -> list[Series]:
    return [series for series in plot.series if series.kind == kind]


def _line(axes: "Axes", series: Series, pen: _Pen, plot: Plot) -> None:
    x, y = series.x, series.y
    axes.plot(x, y, color=pen.colour, linestyle=pen.dash, linewidth=1.6, label=pen.label)
    if series.shade:
        inside = [series.shade[0] - 1e-9 <= place <= series.shade[1] + 1e-9 for place in x]
        axes.fill_between(x, y, where=inside, color=pen.colour, alpha=0.22, linewidth=0)


def _points(axes: "Axes", series: Series, pen: _Pen, plot: Plot) -> None:
    face = "white" if series.hollow else pen.colour
    look: dict[str, Any] = {"marker": pen.marker, "facecolor": face, "edgecolor": pen.colour}
    axes.scatter(series.x, series.y, 22, label=pen.label, zorder=3, clip_on=False, **look)


def _bars(axes: "Axes", series: Series, pen: _Pen, plot: Plot) -> None:
    groups = _of_kind(plot, "bars")
    places = sorted({place for group in groups for place in group.x})
    width = 0.7 * min((b - a for a, b in pairwise(places)), default=1) / len(groups)
    shift = (groups.index(series) - (len(groups) - 1) / 2) * width
    sides = [(x + shift - width / 2, x + shift + width / 2) for x in series.x]
    _add_bars(axes, sides, series.y, pen, facecolor=pen.colour, edgecolor="white")
    if len(places) <= _MOST_TICKS:
        axes.set_xticks(places)


def _add_bars(axes: "Axes", sides: Iterable[Span], heights: Span, pen: _Pen, **look: Any) -> None:
    """As one collection, which costs about as much as two of matplotlib's own bars."""
    from matplotlib.collections import PolyCollection

    corners = [
        [(a, 0), (b, 0), (b, y), (a, y)]
        for (a, b), y in zip(sides, heights, strict=True)
        if not isnan(a + y)
    ]
    bars = PolyCollection(corners, hatch=pen.hatch, label=pen.label, joinstyle="miter", **look)
    bars.sticky_edges.y.append(0)
    axes.add_collection(bars)


def _histogram(axes: "Axes", series: Series, pen: _Pen, plot: Plot) -> None:
    from matplotlib.ticker import MaxNLocator

    look = {"facecolor": (pen.colour, 0.3), "edgecolor": pen.colour, "linewidth": 0.8}
    _add_bars(axes, pairwise(series.x), series.y, pen, **look)
    edges = sorted({edge for other in _of_kind(plot, "histograms") for edge in other.x})
    has_room = sum(len(f"{edge:g}") + 1 for edge in edges) <= _DIGITS_ALONG_AXIS
    axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10]))
    if has_room:
        axes.set_xticks(edges)
    is_counts = all(height.is_integer() for height in series.y)
    axes.yaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], integer=is_counts))


def _box(axes: "Axes", series: Series, pen: _Pen, plot: Plot) -> None:
    levels = dict(zip(("whislo", "q1", "med", "q3", "whishi"), series.y, strict=False))
    axes.bxp(
        [{**levels, "fliers": series.y[5:]}],
        series.x,
        widths=0.5,
        patch_artist=True,
        boxprops={"facecolor": (pen.colour, 0.3), "edgecolor": pen.colour},
        medianprops={"color": "black", "linewidth": 1.6, "solid_capstyle": "butt"},
        flierprops={"markersize": 4},
    )
    axes.set_xlim(0.4, len(_of_kind(plot, "boxes")) + 0.6)


def _arrow(axes: "Axes", series: Series, pen: _Pen, plot: Plot) -> None:
    tail, head = zip(series.x, series.y, strict=True)
    axes.update_datalim([tail, head])
    look = {"arrowstyle": "-|>", "color": pen.colour, "linewidth": 1.4, "shrinkA": 0, "shrinkB": 0}
    axes.annotate("", head, tail, arrowprops=look, annotation_clip=False)
    dx, dy = head[0] - tail[0], head[1] - tail[1]
    # The label stands off the middle of the shaft: above it, or to the right of an upright one.
    across = (-dy, dx) if dx > 0 or (dx == 0 and dy < 0) else (dy, -dx)
    axes.annotate(
        pen.label,
        (tail[0] + dx / 2, tail[1] + dy / 2),
        (3 * across[0] / (hypot(dx, dy) or 1), 3 * across[1] / (hypot(dx, dy) or 1)),
        textcoords="offset points",
        ha="left" if across[0] > 0 else "right" if across[0] < 0 else "center",
        va="bottom" if across[1] > 0 else "center",
        color=pen.colour,
        annotation_clip=False,
    )


def _text(axes: "Axes", series: Series, pen: _Pen, plot: Plot) -> None:
    axes.update_datalim([(series.x[0], series.y[0])])
    axes.text(series.x[0], series.y[0], pen.label, ha="center", va="center")


_PAINTERS: dict[str, Callable[["Axes", Series, _Pen, Plot], None]] = {
    "curves": _line,
    "lines": _line,
    "points": _points,
    "bars": _bars,
    "histograms": _histogram,
    "boxes": _box,
    "arrows": _arrow,
    "texts": _text,
}
