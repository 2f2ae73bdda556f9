"""The records of all of a project's exam builds, which outlast later builds and `make clean`."""

import gzip
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

from pydantic_core import to_json

from cardproof import inputs
from cardproof.exams.record import MAX_BYTES, ExamRecord, from_bytes
from cardproof.files import Guard

FOLDER = ".exams"
"""Beside the locks. A shell's `decks/*/` passes over it."""
_CODE = re.compile("[0-9A-F]{6}")
_HEAD = 20_000
"""So many bytes of a record hold its digest and its recipe, which come before its papers."""


class KeptRecords:
    def __init__(self, locks: Path, guard: Guard) -> None:
        """`locks` is the project's `lock_folder`."""
        self.folder, self.guard = locks / FOLDER, guard

    def find(self, code: str) -> ExamRecord | None:
        """The record of the build that a sheet names. Raises Refused if it is damaged."""
        is_kept = _CODE.fullmatch(code) and os.path.exists(self.path(code))
        return from_bytes(self._unpacked(code, MAX_BYTES), self.path(code)) if is_kept else None

    def codes_of(self, recipe: str) -> list[str]:
        """The builds of one exam, the newest first."""
        paths = sorted(self.folder.glob("??????.json.gz"), key=lambda path: -path.stat().st_mtime)
        named = b'"recipe":' + to_json(recipe) + b',"name":'
        return [path.name[:6] for path in paths if named in self._unpacked(path.name[:6], _HEAD)]

    def path(self, code: str) -> Path:
        return self.folder / f"{code}.json.gz"

    def _unpacked(self, code: str, most: int) -> bytes:
        """Empty if it is damaged."""
        packed = self.guard.read(self.path(code), MAX_BYTES)
        with suppress(zlib.error):
            return zlib.decompressobj(wbits=31).decompress(packed, most)
        return b""

    def code_for(self, digest: str) -> str:
        """The first six digits of it that name no other build."""

        def is_free(code: str) -> bool:
            is_new = not os.path.exists(self.path(code))
            if is_new or digest.encode() in self._unpacked(code, _HEAD):
                return True
            # The record that is in the way may be gone by the next build.
            inputs.unrepeatable()
            return False

        return next(filter(is_free, (found[0] for found in _CODE.finditer(digest.upper()))))

    def keeping(self, code: str, record: bytes, is_printed: bool) -> dict[Path, bytes]:
        """The files to write. The folder holds names and keys, so it hides itself from git.

        A build that LaTeX did not finish lacks its pages, so it replaces no earlier record.
        """
        files = {self.folder / ".gitignore": b"*\n"}
        if is_printed or not os.path.exists(self.path(code)):
            files[self.path(code)] = gzip.compress(record, compresslevel=4, mtime=0)
        return files
