"""The sheet that a plot is drawn on, and its picture as a PNG. Only a worker imports this."""

import zlib
from collections.abc import Hashable, Sequence
from functools import lru_cache
from io import BytesIO
from math import ceil, floor
from typing import Any

from matplotlib import rcParams, style
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from PIL import Image

from cardproof.variants.lettering import DPI, Stamp

_WIDTH, _HEIGHT = 3.3, 2.4
"""In inches, with room for words that stand a little outside the axes."""
_AXES = (0.25 / _WIDTH, 0.25 / _HEIGHT, 2.79 / _WIDTH, 1.85 / _HEIGHT)
_MARGIN = 12

style.use(
    [
        "default",
        {
            "font.size": 9,
            "text.parse_math": False,
            "axes.spines.top": False,
            "axes.spines.right": False,
            # A fixed place spares matplotlib the search for one, though there is no title.
            "axes.titley": 1,
            "legend.frameon": False,
            "axes.formatter.useoffset": False,
        },
    ]
)


def blank_axes(families: list[str], look: Hashable) -> Axes:
    """Plots of one `look` take turns on the same axes, as new ones cost more than a plot."""
    rcParams["font.family"] = families
    axes = _axes(look)
    for artist in (*axes.lines, *axes.collections, *axes.patches, *axes.texts):
        artist.remove()
    axes.set(xscale="linear", yscale="linear")
    axes.relim()
    axes.set_xlim(0, 1, auto=True)
    axes.set_ylim(0, 1, auto=True)
    axes.margins(0.05)
    return axes


@lru_cache(maxsize=16)
def _axes(look: Hashable) -> Axes:
    figure = Figure(figsize=(_WIDTH, _HEIGHT), dpi=DPI)
    FigureCanvasAgg(figure)
    axes = figure.add_axes(_AXES)
    for part in (axes.xaxis, axes.yaxis, axes.patch, figure.patch):
        part.set_visible(False)
    return axes


def as_png(axes: Axes, words: Sequence[Stamp]) -> bytes:
    """What has ink, and a margin."""
    stamps = [_drawn(axes), *(stamp for stamp in words if stamp.image.width)]
    left = min(stamp.left for stamp in stamps) - _MARGIN
    right = max(stamp.left + stamp.image.width for stamp in stamps) + _MARGIN
    bottom = min(stamp.top - stamp.image.height for stamp in stamps) - _MARGIN
    top = max(stamp.top for stamp in stamps) + _MARGIN
    picture = Image.new("RGB", (right - left, top - bottom), "white")
    for stamp in stamps:
        picture.paste(stamp.image, (stamp.left - left, top - stamp.top), stamp.image)
    picture.save(png := BytesIO(), "PNG", dpi=(DPI, DPI), compress_type=zlib.Z_RLE)
    return png.getvalue()


def _drawn(axes: Axes) -> Stamp:
    canvas: Any = axes.figure.canvas
    canvas.draw()
    stamp = Stamp.of(canvas.buffer_rgba())
    # A narrower rim might be the space between two words.
    rim = canvas.figure.bbox.padded(-2 * _MARGIN)
    corners = [
        (stamp.left, stamp.top),
        (stamp.left + stamp.image.width, stamp.top - stamp.image.height),
        *(text.get_window_extent().min for text in axes.texts if text.get_text()),
    ]
    if all(rim.contains(*corner) for corner in corners):
        return stamp
    # This draws everything again, so it is kept for what overruns the sheet.
    x0, y0, x1, y1 = axes.get_tightbbox().padded(_MARGIN).extents  # type: ignore[union-attr]
    whole = Bbox([[floor(x0) / DPI, floor(y0) / DPI], [ceil(x1) / DPI, ceil(y1) / DPI]])
    canvas.print_figure(BytesIO(), format="raw", bbox_inches=whole)
    return Stamp.of(canvas.buffer_rgba()).moved(floor(x0), floor(y0))
