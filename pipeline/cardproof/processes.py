"""The child processes of a build: each has a time limit, and all end when the build does.

SymPy, matplotlib, resvg and LaTeX can be stopped only by ending the process that they run in.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import Context, ContextVar, copy_context
from functools import cached_property
from pathlib import Path
from threading import Lock, Semaphore
from typing import TYPE_CHECKING, Any, TypeVar

from cardproof import cache, inputs
from cardproof.diagnostics import Fault

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

Result = TypeVar("Result")

_START_UP_SECONDS = 3
"""For a worker to import its libraries, which is not counted against the time limit."""
# -P keeps the current folder off the import path: a downloaded bank may hold a sympy.py.
_WORKER = (sys.executable, "-P", "-m", "cardproof.worker")
# On many cores, NumPy's threads alone would reserve more than a worker's memory limit.
_WORKER_SETTINGS = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
# SymPy would hand FLINT polynomials of any size, and FLINT aborts where Python has a MemoryError.
_WORKER_SETTINGS["SYMPY_GROUND_TYPES"] = "python"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Supervisor:
    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self._running: set[subprocess.Popen[bytes]] = set()
        self._idle: list[subprocess.Popen[bytes]] = []
        self._stopped = False
        self._lock, self._painters = Lock(), Semaphore(cores())
        self._drawing: dict[Path, Lock] = {}
        self._abandoned: set[Path] = set()

    @property
    def has_workers(self) -> bool:
        return bool(self._idle)

    def run(self, command: list[str], seconds: float, **options: Any) -> tuple[int, bytes] | None:
        """A program's exit status and output, or None if it ran out of time."""
        process = self._start(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT, **options
        )
        try:
            output, _ = process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            inputs.unrepeatable()
            return None
        finally:
            self._end(process)
        return process.returncode, output

    def call(self, function: Callable[..., Result], *args: object, seconds: float) -> Result | None:
        """`function(*args)` from a worker process, or None if it ran out of time or memory."""
        worker = self._worker()
        assert worker.stdin and worker.stdout
        try:
            pickle.dump((function, args, seconds + _START_UP_SECONDS), worker.stdin)
            worker.stdin.flush()
            reply: Result | Exception | None = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._end(worker)
            inputs.unrepeatable()
            return None
        except BaseException:
            self._end(worker)
            raise
        self._idle.append(worker)
        if isinstance(reply, Exception):
            raise reply
        if reply is None:
            inputs.unrepeatable()
        return reply

    def draw(self, entry: Path, function: Callable[..., Result], *args: object) -> Result:
        """A picture from this entry of the cache, or else from a worker. Raises `Fault`."""
        # Outputs share their pictures, and each worker loads its libraries.
        with self._drawing.setdefault(entry, Lock()), self._painters:
            if stored := cache.load(entry, self._fonts):
                picture: Result | None = pickle.loads(stored)
            elif entry in self._abandoned:
                picture = None
            elif (picture := self.call(function, *args, seconds=self.timeout)) is not None:
                cache.store(entry, pickle.dumps(picture), self._fonts)
            if picture is None:
                self._abandoned.add(entry)
                raise Fault(
                    f"a picture of this card could not be drawn within {self.timeout:g} seconds "
                    "and the memory limit",
                    f"Simplify it, or allow more time with `--timeout {4 * self.timeout:g}`.",
                )
            return picture

    @cached_property
    def _fonts(self) -> bytes:
        return cache.fonts()

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        """Within this, the thread's processes are started here."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    def stop(self) -> None:
        """End every process, and start no more. A thread that waits for one then goes on."""
        with self._lock:
            self._stopped = True
            for process in self._running:
                process.kill()

    def close(self) -> None:
        self.stop()
        for process in list(self._running):
            self._end(process)

    def _worker(self) -> subprocess.Popen[bytes]:
        with suppress(IndexError):
            while (worker := self._idle.pop()).poll() is not None:
                self._end(worker)
            return worker
        # Not multiprocessing, which would run a caller's script again on Windows.
        return self._start(list(_WORKER), stdin=subprocess.PIPE, env=os.environ | _WORKER_SETTINGS)

    def _start(self, command: list[str], **options: Any) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._stopped:
                raise KeyboardInterrupt
            process = subprocess.Popen(command, stdout=subprocess.PIPE, **options)
            self._running.add(process)
            return process

    def _end(self, process: subprocess.Popen[bytes]) -> None:
        # Leaving the block closes the pipes, which may be broken, and waits.
        with suppress(OSError), process:
            process.kill()
        process.wait()
        with self._lock:
            self._running.discard(process)


# A figure is drawn when its bytes are read, which a user of the Python API may do after a build.
_outside_builds = Supervisor(timeout=30)
_current = ContextVar("supervisor", default=_outside_builds)
supervisor = _current.get


@contextmanager
def supervised(timeout: float) -> Iterator[None]:
    """No process outlives the outermost such block. Within it, the stages share their workers."""
    if supervisor() is not _outside_builds:
        yield
        return
    with closing(Supervisor(timeout)) as own, own.in_charge():
        yield


@contextmanager
def threads(count: int) -> Iterator["ThreadPoolExecutor"]:
    """Threads that wait for processes. On Ctrl-C they get to remove their temporary files."""
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(count, initializer=_inherit, initargs=(copy_context(),))
    try:
        yield pool
    except (KeyboardInterrupt, SystemExit):
        supervisor().stop()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _inherit(context: Context) -> None:
    for variable, value in context.items():
        variable.set(value)
