"""A card's image as a PNG or JPEG file that LaTeX can place, with its size on paper."""

import re

from PIL import Image

from cardproof import cache
from cardproof.diagnostics import Fault
from cardproof.pictures import bitmaps, svg
from cardproof.pictures.bitmaps import Bitmap
from cardproof.processes import supervisor
from cardproof.text import Media


def printable(media: Media, svg_pixels: int = 0) -> Bitmap:
    """Raises `Fault` for an image that cannot be decoded, or not in time."""
    data = media.read()
    if media.mime in ("image/png", "image/jpeg") and (plain := bitmaps.unconverted(data)):
        return plain
    try:
        if media.mime == "image/svg+xml":
            entry = cache.entry("pictures", data, str(svg_pixels))
            return supervisor().draw(entry, svg.from_svg, data, svg_pixels)
        return supervisor().draw(cache.entry("pictures", data), bitmaps.converted, data)
    except (*bitmaps.DECODING_ERRORS, Image.DecompressionBombError) as error:
        raise Fault(
            "an image of this card cannot be read",
            "Save it again as PNG, JPEG or SVG.",
            detail=f"{media.name}: {re.sub(' <_io.*', '', str(error))}",
        ) from error
