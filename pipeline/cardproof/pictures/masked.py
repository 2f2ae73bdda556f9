"""Copies of a picture with its masks painted in, so that no output holds what a front hides.

Each is drawn only when an output asks for its bytes, and then cached.
"""

from collections.abc import Sequence
from functools import partial

from cardproof import cache
from cardproof.diagnostics import Fault, Place, Refused
from cardproof.text.media import Media, content_hash

Box = tuple[float, ...]
"""Left, top, width and height, in fractions of the picture."""


def upright(image: Media, place: Place) -> Media:
    """As a bitmap, turned as a browser shows it. The functions below start from this."""

    def read() -> bytes:
        from cardproof.pictures.images import printable
        from cardproof.pictures.painting import MOST_PIXELS

        try:
            return printable(image, MOST_PIXELS).data
        except Fault as fault:
            raise Refused(place.problem(fault)) from None

    return image._replace(read=read)


def covered(image: Media, boxes: Sequence[Box]) -> Media:
    return _painted(image, "covered", tuple(boxes))


def numbered(image: Media, boxes: Sequence[Box]) -> Media:
    """Covered, with a number on each mask."""
    return _painted(image, "numbered", tuple(boxes))


def outlined(image: Media, boxes: Sequence[Box]) -> Media:
    """Whole, with a numbered frame for each mask."""
    return _painted(image, "outlined", tuple(boxes))


def asking(image: Media, boxes: Sequence[Box], box: Box, *, answered: bool) -> Media:
    """Covered, with one mask picked out, or lifted."""
    return _painted(image, "asking", tuple(boxes), box, answered)


def cut_out(image: Media, box: Box) -> Media:
    return _painted(image, "cut_out", box)


def _painted(image: Media, painter: str, *arguments: object) -> Media:
    # The author's own name for the file could give an answer away.
    digest = content_hash(repr((image.name.rpartition("-")[2], painter, arguments)).encode())
    is_photo = image.mime == "image/jpeg"
    name = f"picture-{digest}.{'jpg' if is_photo else 'png'}"
    read = partial(_read, name, image, painter, arguments)
    return Media(name, image.mime if is_photo else "image/png", read)


def _read(name: str, image: Media, painter: str, arguments: tuple[object, ...]) -> bytes:
    entry = cache.entry("masks", name)
    if not (data := cache.load(entry)):
        from cardproof.pictures.painting import paint

        cache.store(entry, data := paint(image, painter, arguments))
    return data
