"""Masks, frames and numbers, painted over a bitmap. They differ in black and white too."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from io import BytesIO
from math import ceil, floor

from PIL import Image, ImageDraw, ImageFont

from cardproof.text import Media

_FEWEST_PIXELS, MOST_PIXELS = 800, 1600
"""On the longer side: enough for sharp numbers, and no more than a card can show."""
_INCHES = 6
_MASK, _EDGE, _ASKED, _INK = "#ffe9a8", "#7a5c00", "#2456c9", "#1d2330"

_Box = tuple[float, ...]
_Corners = tuple[int, int, int, int]


def paint(image: Media, painter: str, arguments: Sequence[object]) -> bytes:
    whole = _decoded(image)
    painted, dpi = _PAINTERS[painter](whole, *arguments), max(whole.size) / _INCHES
    kind = "JPEG" if image.mime == "image/jpeg" else "PNG"
    painted.save(saved := BytesIO(), kind, quality=90, dpi=(dpi, dpi))
    return saved.getvalue()


@lru_cache(maxsize=4)
def _decoded(image: Media) -> Image.Image:
    opened = Image.open(BytesIO(image.read()))
    scale = min(max(longer := max(opened.size), _FEWEST_PIXELS), MOST_PIXELS) / longer
    width, height = (max(1, round(side * scale)) for side in opened.size)
    # A large JPEG is then decoded at a half or a quarter of its size.
    opened.draft("RGB", (width, height))
    scaled = opened.convert("RGB").resize((width, height), Image.Resampling.LANCZOS)
    scaled.info = {}
    return scaled


def _corners(picture: Image.Image, box: _Box) -> _Corners:
    """Every pixel that the box touches. The last two corners lie just past it."""
    (left, top, width, height), (across, down) = box, picture.size
    x, y = floor(left * across), floor(top * down)
    right, bottom = ceil((left + width) * across), ceil((top + height) * down)
    return x, y, min(max(right, x + 1), across), min(max(bottom, y + 1), down)


def _frame(picture: Image.Image, corners: _Corners, fill: str | None, edge: str) -> None:
    left, top, right, bottom = corners
    line = ceil(max(picture.size) / (600 if fill else 400))
    # A frame with no fill goes around the box, and so hides none of the answer.
    room = 0 if fill else line
    ImageDraw.Draw(picture).rectangle(
        (left - room, top - room, right - 1 + room, bottom - 1 + room), fill, edge, line
    )


def _tag(picture: Image.Image, words: str, x: float, y: float, size: float, fill: str) -> None:
    """Words on a ground of their own, centred on a point, or as near as the edges allow."""
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(size)
    across, down = draw.textlength(words, font) / 2 + size / 6, size / 2
    x, y = max(across, min(x, picture.width - across)), max(down, min(y, picture.height - down))
    draw.rounded_rectangle((x - across, y - down, x + across, y + down), size / 5, fill)
    ink = _INK if fill == _MASK else "white"
    draw.text((x, y), words, ink, font, "mm", stroke_width=size / 50)


def _type_size(picture: Image.Image, boxes: Sequence[_Box]) -> float:
    """What fits the smallest box, but can still be read on paper."""
    room = min(min(box[2] * picture.width, box[3] * picture.height) for box in boxes)
    return min(max(0.9 * room, max(picture.size) / 40), max(picture.size) / 25)


def _write_on(picture: Image.Image, box: _Box, words: str, size: float, fill: str) -> None:
    left, top, right, bottom = _corners(picture, box)
    _tag(picture, words, (left + right) / 2, (top + bottom) / 2, size, fill)


def _covered(whole: Image.Image, boxes: Sequence[_Box]) -> Image.Image:
    picture = whole.copy()
    # The largest go first, so that a mask within another can still be seen.
    for box in sorted(boxes, key=lambda box: -box[2] * box[3]):
        _frame(picture, _corners(picture, box), _MASK, _EDGE)
    return picture


def _numbered(whole: Image.Image, boxes: Sequence[_Box]) -> Image.Image:
    picture, size = _covered(whole, boxes), _type_size(whole, boxes)
    for number, box in enumerate(boxes, 1):
        _write_on(picture, _free_part(box, boxes), str(number), size, _MASK)
    return picture


def _free_part(box: _Box, boxes: Sequence[_Box]) -> _Box:
    """The box, or else a corner of it, whose middle no smaller mask covers."""
    left, top, width, height = box
    corners = [
        (left + x * width, top + y * height, width / 4, height / 4)
        for y in (0, 0.75)
        for x in (0, 0.75)
    ]
    smaller = [other for other in boxes if other != box and other[2] * other[3] <= width * height]
    for part in (box, *corners):
        x, y = part[0] + part[2] / 2, part[1] + part[3] / 2
        if not any(0 <= x - a <= across and 0 <= y - b <= down for a, b, across, down in smaller):
            return part
    return box


def _outlined(whole: Image.Image, boxes: Sequence[_Box]) -> Image.Image:
    picture, size = whole.copy(), max(whole.size) / 40
    for number, box in enumerate(boxes, 1):
        _frame(picture, corners := _corners(picture, box), None, _ASKED)
        left, top, right, _ = corners
        beside = size * (0.2 + 0.3 * len(str(number)))
        x = left - beside if left > 2 * beside else right + beside
        _tag(picture, str(number), x, top + size / 2, size, _ASKED)
    return picture


def _asking(whole: Image.Image, boxes: Sequence[_Box], box: _Box, answered: bool) -> Image.Image:
    picture = _covered(whole, boxes)
    corners = _corners(picture, box)
    if answered:
        picture.paste(whole.crop(corners), corners)
    _frame(picture, corners, None if answered else _ASKED, _ASKED)
    if not answered:
        _write_on(picture, box, "?", _type_size(picture, [box]), _ASKED)
    return picture


def _cut_out(whole: Image.Image, box: _Box) -> Image.Image:
    return whole.crop(_corners(whole, box))


_PAINTERS: dict[str, Callable[..., Image.Image]] = {
    "covered": _covered,
    "numbered": _numbered,
    "outlined": _outlined,
    "asking": _asking,
    "cut_out": _cut_out,
}
