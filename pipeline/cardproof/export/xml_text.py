"""Text as it can stand in XML."""

import re

from cardproof.text.html import escape

_ILLEGAL = re.compile("[\0-\b\v\f\x0e-\x1f\ufffe\uffff]")
# A parser reads these as spaces in an attribute, and a carriage return as a line end anywhere.
_WHITE_SPACE = str.maketrans({"\t": "&#9;", "\n": "&#10;", "\r": "&#13;"})


def legal(text: str) -> str:
    """Without the characters that XML forbids."""
    return text if text.isprintable() else _ILLEGAL.sub("", text)


def escaped(text: str) -> str:
    """For an element, or an attribute between double quotes."""
    text = escape(text)
    return text if text.isprintable() else legal(text).translate(_WHITE_SPACE)
