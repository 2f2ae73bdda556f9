"""What kind of image or sound a file is, by its bytes and never by its name."""

import re

from cardproof.diagnostics import Fault

MAX_PIXELS = 50_000_000
"""The limit for a PNG, which is unpacked in memory however small its file is."""

_SIGNATURES = (
    (rb"\x89PNG\r\n\x1a\n....IHDR", "png", "image/png"),
    (rb"\xff\xd8\xff", "jpg", "image/jpeg"),
    (rb"GIF8[79]a", "gif", "image/gif"),
    (rb"RIFF....WEBP", "webp", "image/webp"),
    (rb"....ftypavi[fs]", "avif", "image/avif"),
    (rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0", "bmp", "image/bmp"),
    (rb"\0\0\x01\0[^\0]\0", "ico", "image/x-icon"),
    (rb"RIFF....WAVE", "wav", "audio/wav"),
    (rb"ID3[\x02-\x04]|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]", "mp3", "audio/mpeg"),
    (rb"OggS", "ogg", "audio/ogg"),
    (rb"fLaC", "flac", "audio/flac"),
    (rb"....ftypM4A ", "m4a", "audio/mp4"),
)
_FIRST_PIXELS = {"png": b"IDAT", "jpg": b"\xff\xda"}
"""A browser shows a file that is cut short, provided that it gets this far."""
_SVG_START = rb"(?:\xef\xbb\xbf)?\s*(?><[?!][^<>]*+>\s*)*+<svg\b"


def identify(content: bytes, written: str) -> tuple[str, str]:
    """The extension and MIME type of a file. `written` is its path as the card has it."""
    for signature, extension, mime in _SIGNATURES:
        if re.match(signature, content, re.DOTALL):
            if _FIRST_PIXELS.get(extension, b"") not in content:
                raise Fault(f"`{written}` is cut short", "Save or download the image again.")
            if extension == "png" and _pixels(content) > MAX_PIXELS:
                message = f"`{written}` has more than {MAX_PIXELS // 1_000_000} million pixels"
                raise Fault(message, "Save a smaller copy of it.")
            return extension, mime
    if content[4:8] == b"ftyp" and written.lower().endswith(".m4a"):
        return "m4a", "audio/mp4"  # Phones record sound under the general MP4 brands.
    if written.lower().endswith(".svg") or re.match(_SVG_START, content[:4000]):
        from cardproof.text.svg import check_svg, without_web_fonts

        check_svg(without_web_fonts(content), written)
        return "svg", "image/svg+xml"
    remedy = "Save it as PNG, JPEG, SVG, GIF, WebP or AVIF, or as MP3, Ogg, WAV, FLAC or M4A."
    raise Fault(f"`{written}` does not hold an image or a sound that cards can use", remedy)


def may_be_media(start: bytes, name: str) -> bool:
    """Whether a file starts like an image or a sound, or is named like one and may be damaged."""
    kinds = (*_SIGNATURES, (_SVG_START, "svg", ""))
    return any(
        re.match(signature, start, re.DOTALL) or name.lower().endswith(f".{extension}")
        for signature, extension, _ in kinds
    )


def _pixels(png: bytes) -> int:
    return int.from_bytes(png[16:20]) * int.from_bytes(png[20:24])
