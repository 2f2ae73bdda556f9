"""Replace a build's files together, one build at a time."""

import os
import signal
import sqlite3
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from cardproof import cache


@contextmanager
def exclusively(*paths: Path) -> Iterator[None]:
    """Wait for any other build that writes to one of these paths.

    SQLite's file lock works on every platform, and is released if its process is killed.
    """
    with ExitStack() as held:
        for name in sorted({os.path.realpath(path) for path in paths}):
            lock = cache.entry("locks", os.fsencode(name))
            # With no usable cache folder there is nowhere to lock, and a lone build must still run.
            with suppress(OSError, sqlite3.Error):
                lock.parent.mkdir(parents=True, exist_ok=True)
                _acquire(held.enter_context(closing(sqlite3.connect(lock, timeout=0.2))))
        yield


def _acquire(database: sqlite3.Connection) -> None:
    """Short waits, since Ctrl-C is not heard during one."""
    while True:
        try:
            database.execute("PRAGMA journal_mode = OFF")
            database.execute("BEGIN EXCLUSIVE")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise


def replace_together(files: Mapping[Path, bytes], stale: Collection[Path]) -> None:
    """Everything is written under other names first; the swap itself is only renames."""
    changed = {path: data for path, data in files.items() if not _holds(path, data)}
    try:
        for path, data in changed.items():
            _write_aside(path, data)
        with _uninterrupted():
            _swap(changed, stale)
    finally:
        for path in changed:
            with suppress(OSError):
                _aside(path, "new").unlink()


def _write_aside(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _aside(path, "new").unlink(missing_ok=True)
        with _aside(path, "new").open("xb") as file:
            file.write(data)
    except OSError as error:
        error.filename = path
        raise


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _aside(path: Path, role: str) -> Path:
    return path.with_name(f".{path.name}.{role}")


def _swap(changed: Collection[Path], stale: Collection[Path]) -> None:
    """The old files all leave before a new one arrives, so that two builds' files never mix."""
    for path in changed:
        if path.is_dir():
            raise IsADirectoryError(0, "this is a folder", path)
    leaving = [path for path in (*changed, *stale) if path.is_file()]
    moves = [(path, _aside(path, "old")) for path in leaving]
    moves += [(_aside(path, "new"), path) for path in changed]
    done = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
    except OSError:
        for source, target in reversed(done):
            target.replace(source)
        raise
    for path in leaving:
        _aside(path, "old").unlink()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and a polite kill until the block is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _: heard.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for each in heard:
            signal.raise_signal(each)
