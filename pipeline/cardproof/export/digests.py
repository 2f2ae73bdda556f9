"""Digests of what exporters are given."""

import os
import pickle
from hashlib import sha256

from pydantic_core import to_json

from cardproof.export.html_writer import HtmlWriter
from cardproof.languages import Catalogue
from cardproof.question import Question


def described(question: Question) -> object:
    """Without its variants, and without its place, which may move while the card stays the same."""
    return question._asdict() | {"place": None, "variants": len(question.variants)}


def digest(value: object) -> bytes:
    """Of every field, so that none can be forgotten here."""
    try:
        return sha256(to_json(value, bytes_mode="hex", fallback=_as_json)).digest()
    except ValueError:
        # JSON cannot hold a file name that is not Unicode. A random digest matches no entry.
        return os.urandom(32)


def _as_json(value: object) -> object:
    if isinstance(value, Catalogue):
        return value.digest
    # A function reads a picture or a sound, whose name holds a hash of it.
    return None if callable(value) or isinstance(value, HtmlWriter) else pickle.dumps(value)
