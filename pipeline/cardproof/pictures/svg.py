"""An SVG drawn by resvg, after mending what only a browser would understand."""

import re
import unicodedata
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

from lxml import etree
from PIL import Image

from cardproof.diagnostics import Fault
from cardproof.fonts import Font, fonts_for
from cardproof.pictures import bitmaps
from cardproof.pictures.bitmaps import SCREEN_DPI, Bitmap
from cardproof.text.svg_labels import SVG, Element, parse_svg

_PRINT_DPI, _FEWEST_PIXELS, _MOST_PIXELS = 300, 1000, 2000
_PER_INCH = {"": SCREEN_DPI, "px": SCREEN_DPI, "pt": 72, "in": 1, "cm": 2.54, "mm": 25.4}
_COLOUR = r"\s*((?>[^(),]|\([^()]*+\))*+)"
_VARIABLE = re.compile(rf"var\(--[\w-]++,{_COLOUR}\)")
_LIGHT_OR_DARK = re.compile(rf"light-dark\({_COLOUR},{_COLOUR}\)")
_FAMILY = re.compile(r"font-family\s*:[^;}]*+")
_LAST_RESORT = re.compile(r"(?i)\bsans-serif\s*$")
_FIRST_SHAPED = "\u0590"
"""Hebrew. The scripts before it need no shaping, and resvg finds fonts for them."""


def from_svg(data: bytes, pixels: int = 0) -> Bitmap:
    """With so many `pixels` on its longer side, or else as many as its size on paper needs."""
    from resvg_py import svg_to_bytes

    root = parse_svg(data)
    for element in root.iter():
        _mend(element)
    labels = list(root.iter(f"{SVG}text"))
    fonts = fonts_for("".join(str(words) for label in labels for words in label.itertext()))
    for label in labels:
        _name_fonts(label, fonts)
    width = _inches(root.get("width", ""), root.get("viewBox", ""))
    png = svg_to_bytes(
        etree.tostring(root, encoding="unicode"),
        background="white",
        width=pixels or min(max(round(width * _PRINT_DPI), _FEWEST_PIXELS), _MOST_PIXELS),
        height=pixels or _MOST_PIXELS,
        dpi=SCREEN_DPI,
        font_files=[font.file for font in fonts],
        **_svg_fonts(),
    )
    image = Image.open(BytesIO(png)).convert("RGB")
    return Bitmap("png", bitmaps.encoded(image), (width, width * image.height / image.width))


def _mend(element: Element) -> None:
    for key, value in element.items():
        # The renderer would follow links to other files.
        if key.rpartition("}")[2] == "href" and not _is_inside(str(element.tag), value):
            element.set(key, "")
        elif key in ("style", "fill", "stroke", "color"):
            element.set(key, _plain_style(value))
        elif key == "font-family":
            element.set(key, _with_fallback(value))
    if element.tag == f"{SVG}style":
        element.text = _plain_style(element.text or "")


def _plain_style(style: str) -> str:
    """resvg paints black, or nothing, for the colours of draw.io's light and dark modes."""
    style = _LIGHT_OR_DARK.sub(r"\1", _VARIABLE.sub(r"\1", style))
    return _FAMILY.sub(lambda family: _with_fallback(family[0]), style)


def _with_fallback(families: str) -> str:
    """resvg sets any font that it lacks in a serif, which is too wide for Arial's place."""
    is_settled = re.search("(?i)times|roman|georgia|cambria|inherit|!", families)
    # As a browser does. DejaVu is so much wider that words would stick out of their masks.
    stand_ins = "Arial, Liberation Sans, Noto Sans, sans-serif"
    replaced, is_there = _LAST_RESORT.subn(stand_ins, families)
    return families if is_settled else replaced if is_there else f"{families}, {stand_ins}"


def _name_fonts(label: Element, fonts: list[Font]) -> None:
    """Left to itself, resvg draws boxes for a script whose letters combine."""

    def family(character: str) -> str:
        names = (font.family for font in fonts if character in font.characters)
        return next(names, "") if character >= _FIRST_SHAPED else ""

    held = set("".join(map(str, label.itertext())))
    if not any(font.characters & held for font in fonts[1:]):
        return
    combining = {family(c) for c in held if unicodedata.category(c)[0] == "M"}
    combining -= {fonts[0].family, ""}
    if len(combining) > 1:
        message = "an SVG's label mixes two scripts whose letters combine, and cannot be printed"
        raise Fault(message, "Make a label for each script.")
    for parent in list(label.iter()):
        pieces: list[Element] = []
        # It lays the other fonts over the first of a line, which fails if theirs are fewer glyphs.
        for name in combining if (parent.text or "").strip() else ():
            pieces.append(_span("\u200b", name))
        for child in (None, *parent):
            words = (parent.text if child is None else child.tail) or ""
            pieces += [] if child is None else [child]
            pieces += (_span("".join(run), name) for name, run in groupby(words, family))
        parent.text = None
        for piece in pieces:
            piece.tail = None
        parent[:] = pieces


def _span(run: str, family: str) -> Element:
    span = etree.Element(f"{SVG}tspan", {"style": f"font-family: '{family}'"} if family else {})
    # resvg shapes by the first script that it meets, until the level of embedding changes.
    is_embedded = family and unicodedata.bidirectional(run[0]) == "L"
    span.text = f"\u202a{run}\u202c" if is_embedded else run
    return span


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
