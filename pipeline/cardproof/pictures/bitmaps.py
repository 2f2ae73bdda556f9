"""Any bitmap that a browser shows, as a plain PNG or JPEG that LaTeX is sure to read."""

import struct
import warnings
import zlib
from collections.abc import Iterator
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageFile, ImageOps

SCREEN_DPI = 96
DECODING_ERRORS = (OSError, ValueError, SyntaxError, EOFError, struct.error, RuntimeError)

_MAX_PIXELS = 4000
_ORIENTATION = 0x0112
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_PIXELS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT")
_PNG_DETAILS = (b"pHYs", b"eXIf")
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
"""Baseline, extended and progressive: the kinds that PDF has."""
_JPEG_ADOBE, _JPEG_SCAN = 0xEE, 0xDA

# Pillow would print remarks on faulty metadata, which is not used.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


class Bitmap(NamedTuple):
    suffix: str
    data: bytes
    inches: tuple[float, float]
    """Its width and height, where there is room."""
    damaged: bool = False


def unconverted(data: bytes) -> Bitmap | None:
    """The picture less its metadata, if LaTeX can copy its pixels as they are."""
    is_png = data.startswith(_PNG)
    # The header's bytes say: at most 8 bits, no alpha channel, not interlaced.
    if is_png and (data[24] > 8 or data[25] & 4 or data[28]):
        return None
    plain = _png(data, _PNG_PIXELS) if is_png else _jpeg(data)
    if plain is None:
        return None
    try:
        image = _opened(data)
        if max(image.size) > _MAX_PIXELS or image.mode == "CMYK" or image.has_transparency_data:
            return None
        inches = _inches(image)
        # Damage shows at any size, and a JPEG is quickest to decode at its smallest.
        image.draft(None, (1, 1))
        image.load()
        if image.getexif().get(_ORIENTATION, 1) != 1:
            return None
    except (*DECODING_ERRORS, Image.DecompressionBombError):
        return None
    return Bitmap("png" if is_png else "jpg", plain, inches)


def converted(data: bytes) -> Bitmap:
    """Runs in a worker process, where Pillow's settings are not the caller's."""
    for damaged in (False, True):
        ImageFile.LOAD_TRUNCATED_IMAGES = damaged
        image = _opened(data)
        try:
            image.load()
            break
        except DECODING_ERRORS:
            if damaged:
                raise
    is_photo = image.format in ("JPEG", "MPO")
    decoded = image.getbbox() if damaged else None
    flat = on_white(image)
    if decoded:
        flat.paste("white", (0, decoded[3], *flat.size))
    flat.info = {**image.info, "exif": image.getexif().tobytes()} if image.getexif() else image.info
    flat = ImageOps.exif_transpose(flat)
    inches = _inches(flat)
    if (scale := _MAX_PIXELS / max(flat.size)) < 1:
        # `thumbnail` would round a thin strip down to nothing.
        flat = flat.resize((ceil(flat.width * scale), ceil(flat.height * scale)))
    return Bitmap("jpg" if is_photo else "png", encoded(flat, is_photo), inches, damaged)


def on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit grey at 255, which makes nearly all of it white.
        clear = image.info.get("transparency")
        levels = [255 if level == clear else level >> 8 for level in range(1 << 16)]
        return image.convert("I").point(levels, "L").convert("RGB")
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return flat


def encoded(image: Image.Image, is_photo: bool = False) -> bytes:
    image.info = {}
    image.save(saved := BytesIO(), "JPEG" if is_photo else "PNG", quality=92, compress_level=3)
    return saved.getvalue()


def _opened(data: bytes) -> ImageFile.ImageFile:
    is_png = data.startswith(_PNG)
    return Image.open(BytesIO(_png(data, _PNG_PIXELS + _PNG_DETAILS) if is_png else data))


def _inches(image: Image.Image) -> tuple[float, float]:
    stated = float(image.info.get("dpi", (0,))[0])
    # Cameras and editors write 72 when they mean nothing by it.
    dpi = stated if 73 <= stated <= 2400 else SCREEN_DPI
    return image.width / dpi, image.height / dpi


def _png(data: bytes, wanted: tuple[bytes, ...]) -> bytes:
    """Only these chunks, with right checksums. Browsers pass over faults that stop LaTeX."""
    kept = [chunk for chunk in _chunks(data) if chunk[:4] in wanted]
    return _PNG + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
        for chunk in (*kept, b"IEND")
    )


def _chunks(png: bytes) -> Iterator[bytes]:
    """Each is its type, then its content."""
    at = len(_PNG)
    while at + 8 <= len(png) and png[at + 4 : at + 8] != b"IEND":
        end = at + 8 + int.from_bytes(png[at : at + 4])
        yield png[at + 4 : end]
        at = end + 4


def _jpeg(data: bytes) -> bytes | None:
    """Without its metadata, where an odd resolution stops LaTeX. None unless it is a usual JPEG."""
    kept, at, has_frame = [data[:2]], 2, False
    while data[at : at + 1] == b"\xff" and at + 4 < len(data):
        marker, end = data[at + 1], at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if marker == _JPEG_SCAN:
            return b"".join(kept) + data[at:] if has_frame else None
        has_frame |= marker in _JPEG_FRAMES
        if marker < 0xE0 or marker == _JPEG_ADOBE:
            kept.append(data[at:end])
        at = end
    return None
