"""The numbers, labels and legend around a plot. Only a worker imports this.

matplotlib would lay them out for every plot, which is half of its work. Here each is drawn once,
and stamped where matplotlib would put it.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from math import ceil, floor
from typing import Any, NamedTuple

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.markers import TICKDOWN, TICKLEFT
from matplotlib.text import Text
from matplotlib.ticker import ScalarFormatter
from matplotlib.transforms import Bbox, IdentityTransform
from PIL import Image

DPI = 200
_POINT = DPI / 72
_TICK, _GAP, _LABEL_GAP, _FACTOR_GAP = 3.5 * _POINT, 3.5 * _POINT, 4 * _POINT, 3 * _POINT
_OVERHANG = 20
"""Pixels by which a letter's ink may leave its box."""
_FIGURE = FigureCanvasAgg(Figure(dpi=DPI)).figure
_ALIGNMENTS: dict[str, dict[str, Any]] = {
    "below": {"ha": "center", "va": "top"},
    "left": {"ha": "right", "va": "center_baseline"},
    "upright": {"ha": "center", "va": "bottom", "rotation": 90, "rotation_mode": "anchor"},
    "below left": {"ha": "right", "va": "top"},
    "above right": {"ha": "left", "va": "baseline"},
}


class Stamp(NamedTuple):
    """Ink on a clear ground. Its place is in pixels, which count upwards."""

    image: Image.Image
    left: int
    top: int

    @classmethod
    def of(cls, pixels: Any) -> "Stamp":
        image = Image.fromarray(np.asarray(pixels))
        ink = image.getbbox() or (0, 0, 0, 0)
        return cls(image.crop(ink), ink[0], image.height - ink[1])

    def moved(self, x: float, y: float) -> "Stamp":
        return Stamp(self.image, self.left + round(x), self.top + round(y))


def _stamp(artist: Artist, move: Callable[[tuple[int, int]], object]) -> tuple[Stamp, Bbox]:
    """With its box, both measured from the point that `move` sets."""
    move((0, 0))
    box = artist.get_window_extent()
    x, y = floor(box.x0) - _OVERHANG, floor(box.y0) - _OVERHANG
    move((-x, -y))
    width, height = ceil(box.x1) + _OVERHANG - x, ceil(box.y1) + _OVERHANG - y
    renderer: Any = RendererAgg(width, height, DPI)  # type: ignore[no-untyped-call]
    artist.draw(renderer)
    return Stamp.of(renderer.buffer_rgba()).moved(x, y), box


@lru_cache(maxsize=2000)
def _words(words: str, side: str, families: tuple[str, ...]) -> tuple[Stamp, Bbox]:
    text = Text(text=words, figure=_FIGURE, **_ALIGNMENTS[side])
    return _stamp(text, text.set_position)


def _written(words: str, side: str) -> tuple[Stamp, Bbox]:
    return _words(words, side, tuple(rcParams["font.family"]))


def _ticks(axis: Axis, decimal: str) -> tuple[dict[float, str], str]:
    """Those in view, and the factor that they share, such as `1e6`."""
    places, formatter = axis.get_majorticklocs(), axis.get_major_formatter()
    if not len(places):
        return {}, ""
    names = formatter.format_ticks(list(places))
    # Any other formatter holds the names of boxes.
    if isinstance(formatter, ScalarFormatter):
        names = [name.replace(".", decimal) for name in names]
    low, high = sorted(axis.get_view_interval())
    slack = (high - low) * 1e-10
    ticks = {x: n for x, n in zip(places, names, strict=True) if low - slack <= x <= high + slack}
    return ticks, formatter.get_offset()


def _add_marks(axes: Axes, x: Sequence[float], y: Sequence[float], **look: Any) -> None:
    marks = Line2D(x, y, color="black", linestyle="", markersize=3.5, markeredgewidth=0.8, **look)
    axes.add_artist(marks).set_clip_on(False)


def x_axis(axes: Axes, label: str, decimal: str, marked: bool) -> Iterator[Stamp]:
    ticks, factor = _ticks(axes.xaxis, decimal)
    along = axes.get_xaxis_transform()
    if marked:
        _add_marks(axes, [*ticks], [0] * len(ticks), marker=TICKDOWN, transform=along, zorder=1.5)
    left, bottom, right, _ = axes.bbox.extents
    line = bottom - _TICK * marked - _GAP
    for at, name in ticks.items():
        stamp, box = _written(name, "below")
        yield stamp.moved(along.transform((at, 0))[0], line)
        bottom = min(bottom, line + box.y0)
    yield _written(label, "below")[0].moved((left + right) / 2, bottom - _LABEL_GAP)
    yield _written(factor, "below left")[0].moved(right, bottom - _FACTOR_GAP)


def y_axis(axes: Axes, label: str, decimal: str, ruled: bool) -> Iterator[Stamp]:
    ticks, factor = _ticks(axes.yaxis, decimal)
    along = axes.get_yaxis_transform()
    _add_marks(axes, [0] * len(ticks), [*ticks], marker=TICKLEFT, transform=along, zorder=1.5)
    if ruled:
        x, y = [0, 1, np.nan] * len(ticks), np.repeat([*ticks], 3)
        axes.add_artist(Line2D(x, y, lw=0.5, color="#dddddd", transform=along, zorder=0.5))
    left, bottom, _, top = axes.bbox.extents
    yield _written(factor, "above right")[0].moved(left, top + _FACTOR_GAP)
    line = left - _TICK - _GAP
    for at, name in ticks.items():
        stamp, box = _written(name, "left")
        yield stamp.moved(line, along.transform((0, at))[1])
        left = min(left, line + box.x0)
    yield _written(label, "upright")[0].moved(left - _LABEL_GAP, (bottom + top) / 2)


_legends: dict[Hashable, Stamp] = {}


def legend(axes: Axes, looks: Hashable) -> Iterator[Stamp]:
    """Above the axes, it can never cover a curve. Plots with the same `looks` share it."""
    handles, labels = axes.get_legend_handles_labels()
    if not handles:
        return
    if (key := (looks, *rcParams["font.family"])) not in _legends:
        box = Legend(axes, handles, labels, loc="lower center", ncols=3 if len(labels) == 3 else 2)
        if len(_legends) > 100:
            _legends.clear()
        _legends[key], _ = _stamp(box, lambda at: box.set_bbox_to_anchor(at, IdentityTransform()))
    left, _, right, top = axes.bbox.extents
    yield _legends[key].moved((left + right) / 2, top)
