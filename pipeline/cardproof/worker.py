"""A process that calls the functions it is sent, within a limit of time and memory."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

MAX_MEMORY = 2_000_000_000
_LONGEST_WAIT = 1_000_000
"""Seconds. The timer overflows on a much longer wait."""

_Calls = SimpleQueue[tuple[Callable[..., Any], tuple[Any, ...], float]]


def _listen(source: BinaryIO, calls: _Calls) -> None:
    """The pipe closes when the build ends, however it ends, and the worker must not outlive it."""
    try:
        while True:
            calls.put(pickle.load(source))
    finally:
        os._exit(0)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # At the default of 700, a tenth of SymPy's time goes to collecting.
    gc.set_threshold(50_000)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    # Under PYTHONUNBUFFERED, `sys.stdout.buffer` would drop the rest of a write that Ctrl-Z cuts.
    replies, sys.stdout = os.fdopen(sys.stdout.fileno(), "wb"), sys.stderr
    nowhere = os.open(os.devnull, os.O_WRONLY)
    calls = _Calls()
    Thread(target=_listen, args=(sys.stdin.buffer, calls), daemon=True).start()
    while True:
        function, args, seconds = calls.get()
        # This timer ends the process even while native code holds the interpreter's lock.
        faulthandler.dump_traceback_later(min(seconds, _LONGEST_WAIT), exit=True, file=nowhere)
        try:
            reply = function(*args)
        except MemoryError:
            os._exit(1)
        except Exception as error:
            reply = error
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(reply, replies)
        replies.flush()


if __name__ == "__main__":
    serve()
