"""A card's image as a PNG or JPEG file that LaTeX can place, with its size on paper."""

import re
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from cardproof.diagnostics import Fault
from cardproof.text import Media

_SCREEN_DPI = 96
_MAX_PIXELS = 4000
_SVG_PIXELS = 2000
_ORIENTATION = 0x0112
_PER_INCH = {"": _SCREEN_DPI, "px": _SCREEN_DPI, "pt": 72, "in": 1, "cm": 2.54, "mm": 25.4}


class Picture(NamedTuple):
    file: str
    data: bytes
    inches: float
    """Its width, where there is room."""


def picture(media: Media) -> Picture:
    """Raises `Fault` for an image that cannot be decoded."""
    from PIL import Image

    stem = Path(media.name).stem
    try:
        if media.mime == "image/svg+xml":
            return _drawing(stem, media.read())
        return _bitmap(stem, media.read())
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise Fault(
            "an image of this card cannot be read",
            "Save it again as PNG, JPEG or SVG.",
            detail=f"{media.name}: {re.sub(' <_io.*', '', str(error))}",
        ) from error


def _bitmap(stem: str, data: bytes) -> Picture:
    from PIL import Image, ImageOps

    opened = Image.open(BytesIO(data))
    opened.load()
    stated = float(opened.info.get("dpi", (0,))[0])
    # Cameras and editors write 72 when they mean nothing by it.
    dpi = stated if 73 <= stated <= 2400 else _SCREEN_DPI
    suffix = "jpg" if opened.format in ("JPEG", "MPO") else "png"
    if (
        opened.format in ("PNG", "JPEG")
        and opened.getexif().get(_ORIENTATION, 1) == 1
        and max(opened.size) <= _MAX_PIXELS
        and not 1 <= stated < 30
    ):
        return Picture(f"{stem}.{suffix}", data, opened.width / dpi)
    # LaTeX reads no other format, ignores a photo's orientation and cannot measure huge images.
    image = ImageOps.exif_transpose(opened).convert("RGB" if suffix == "jpg" else "RGBA")
    inches = image.width / dpi
    image.thumbnail((_MAX_PIXELS, _MAX_PIXELS))
    saved = BytesIO()
    image.save(saved, "JPEG" if suffix == "jpg" else "PNG", quality=92)
    return Picture(f"{stem}.{suffix}", saved.getvalue(), inches)


def _drawing(stem: str, data: bytes) -> Picture:
    from xml.etree import ElementTree

    from resvg_py import svg_to_bytes

    root = ElementTree.fromstring(data)
    for element in root.iter():
        # The renderer would follow links to other files.
        for key, target in element.items():
            if key.rpartition("}")[2] == "href" and not _is_inside(element.tag, target):
                element.set(key, "")
    png = svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        background="white",
        width=_SVG_PIXELS,
        height=_SVG_PIXELS,
        dpi=_SCREEN_DPI,
        **_svg_fonts(),
    )
    return Picture(f"{stem}.png", png, _inches(root.get("width", ""), root.get("viewBox", "")))


def _svg_fonts() -> dict[str, Any]:
    """Fonts that every installation has: a label whose font is missing would be left out."""
    from importlib.util import find_spec

    package = find_spec("matplotlib")
    assert package and package.origin
    return {
        "font_dirs": [str(Path(package.origin).parent / "mpl-data" / "fonts" / "ttf")],
        "font_family": "DejaVu Sans",
        "serif_family": "DejaVu Serif",
        "sans_serif_family": "DejaVu Sans",
        "monospace_family": "DejaVu Sans Mono",
    }


def _inches(width: str, view_box: str) -> float:
    for stated in (width, *view_box.replace(",", " ").split()[2:3]):
        length = re.fullmatch(r"(\d{1,9}(?:\.\d+)?)([a-z]*)", stated.strip())
        if length and length[2] in _PER_INCH:
            return float(length[1]) / _PER_INCH[length[2]]
    return 3


def _is_inside(tag: str, target: str) -> bool:
    # An <image> takes even `#name` for a file, and an embedded SVG could link to one in turn.
    if tag.rpartition("}")[2] in ("image", "feImage"):
        return bool(re.match(r"(?i)\s*data:image/(png|jpe?g|gif|webp)[;,]", target))
    return target.startswith("#")
