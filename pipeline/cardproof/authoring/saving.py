"""Source files are written whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardproof.diagnostics import Position, Problem, Refused


def save(files: Mapping[Path, bytes | Path]) -> None:
    """Write each file from bytes or as a copy. None takes its place until all are on the disk."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".{secrets.token_hex(6)}.tmp")
            with drafts[path].open("xb") as stream:
                stream.write(content if isinstance(content, bytes) else content.read_bytes())
                if path.exists():
                    stream.flush()
                    os.fsync(stream.fileno())
                    shutil.copymode(path, drafts[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        message = f"cannot write the file: {error.strerror}"
        remedy = "Check the folder's name, its permissions and the free space."
        raise Refused(Problem("error", Position(path), message, remedy=remedy)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
