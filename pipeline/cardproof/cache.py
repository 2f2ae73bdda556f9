"""Slow results, kept by content in the user's cache folder.

The folder is never the project's, so a downloaded bank cannot bring its own verdicts. An entry
that is missing, damaged, from another version or cannot be written only costs time.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

_FONT_FOLDERS = {
    "darwin": ("/Library/Fonts", "~/Library/Fonts"),
    "win32": ("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
}.get(
    sys.platform, ("/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts")
)


def folder() -> Path:
    if chosen := os.environ.get("CARDPROOF_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    # With no home folder, there is no cache: nothing can be made under the null device.
    with suppress(RuntimeError, KeyError):
        if (path := user_cache_path("cardproof", appauthor=False)).is_absolute():
            return path
    return Path(os.devnull)


def entry(kind: str, *content: str | bytes) -> Path:
    """Where the result for this content is kept. Pass everything that the result depends on."""
    digest = sha256()
    for piece in content:
        digest.update(sha256(piece.encode() if isinstance(piece, str) else piece).digest())
    return folder() / kind / digest.hexdigest()


@cache
def _version() -> bytes:
    """Changes with any file of this package, and whenever a library is installed or removed."""
    libraries = [path for path in sys.path if path.endswith("-packages")]
    own = sorted(_files_in(str(Path(__file__).parent)))
    return sha256(sys.version.encode() + _stamps([*own, *libraries])).digest()


def installed() -> bytes:
    """Changes whenever a font, or a program such as LaTeX, is installed or removed."""
    return _stamps(filter(os.path.isabs, os.get_exec_path())) + fonts()


def fonts() -> bytes:
    roots = (os.path.expandvars(os.path.expanduser(root)) for root in _FONT_FOLDERS)  # noqa: PTH111
    return _stamps(folder for root in roots for folder, _, _ in os.walk(root))


def _files_in(folder: str) -> Iterator[str]:
    with os.scandir(folder) as listing:
        for each in listing:
            if not each.is_dir():
                yield each.path
            elif each.name != "__pycache__":
                yield from _files_in(each.path)


def _stamps(paths: Iterable[str]) -> bytes:
    stamps = []
    for path in paths:
        with suppress(OSError):
            stamps.append((path, (stat := os.stat(path)).st_mtime_ns, stat.st_size))  # noqa: PTH116
    return ascii(stamps).encode()


def load(path: Path, given: bytes | None = b"") -> bytes | None:
    """What this version stored, with the same `given`. With None, what any version did."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, data = stored[:32], stored[32:]
    return data if checksum == _checksum(path, data, given) else None


def store(path: Path, data: bytes, given: bytes | None = b"") -> None:
    # A write that is cut short, or that races another, fails its checksum on the next load.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_checksum(path, data, given) + data)


def _checksum(path: Path, data: bytes, given: bytes | None) -> bytes:
    digest = sha256(path.name.encode())
    if given is not None:
        digest.update(_version() + sha256(given).digest())
    digest.update(data)
    return digest.digest()
