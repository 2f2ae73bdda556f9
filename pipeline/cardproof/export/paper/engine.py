"""Run LaTeX on one source: in a temporary folder, without shell escape, under a time limit."""

import os
import pickle
import re
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardproof import cache
from cardproof.processes import supervisor

SECONDS = 120
SECONDS_PER_MEGABYTE = 120
_MAX_RUNS = 4
_LABEL = re.compile(rb"^\\newlabel\{[\w-]+\}[{}\d]+(?=\s)", re.MULTILINE)
"""With no command in it, which the next document might not know."""
_SETTINGS = {
    "openin_any": "p",
    "openout_any": "p",
    "max_print_line": "2000",
    # Room for the text of a very large deck.
    "extra_mem_top": "20000000",
    "MKTEXTFM": "0",
    "MKTEXPK": "0",
    "SOURCE_DATE_EPOCH": "0",
    "FORCE_SOURCE_DATE": "1",
}


class Run(NamedTuple):
    pdf: bytes | None
    """None if LaTeX found any error."""
    log: str
    timed_out: bool = False


def run(engine: str, source: str, images: Mapping[str, bytes], name: str) -> Run | None:
    """Compile `source`, or return None where the engine is not installed.

    It starts from the page references of the last document of that `name`, which after a small edit
    still hold and spare the second run.
    """
    program = _installed(engine)
    if program is None:
        return None
    installed = str(Path(program).stat().st_mtime_ns)
    given = pickle.dumps([program, installed, cache.fonts(), source, *images.values()])
    # Each edit replaces these entries, where one for each content would soon fill the disk.
    result_entry, references = (cache.entry(kind, os.fsencode(name)) for kind in ("pdf", "aux"))
    if stored := cache.load(result_entry, given):
        return Run(*pickle.loads(stored))
    files = {"paper.tex": source.encode(), "paper.aux": cache.load(references) or b"", **images}
    with TemporaryDirectory(prefix="cardproof-") as scratch:
        for file, data in files.items():
            path = Path(scratch, file)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)
        result = _compile(
            program, Path(scratch), SECONDS + SECONDS_PER_MEGABYTE * len(source) / 1e6
        )
        if result.pdf:
            cache.store(result_entry, pickle.dumps(result), given)
            labels = _LABEL.findall(Path(scratch, "paper.aux").read_bytes())
            cache.store(references, b"\n".join(labels))
    return result


def _installed(engine: str) -> str | None:
    """Never from the current folder, where Windows looks first: a bank could bring its own."""
    name = f"{engine}.exe" if sys.platform == "win32" else engine
    folders = filter(Path.is_absolute, map(Path, os.get_exec_path()))
    return next(filter(None, (shutil.which(str(folder / name)) for folder in folders)), None)


def _compile(program: str, folder: Path, seconds: float) -> Run:
    """Run LaTeX until its page references have settled."""
    for _ in range(_MAX_RUNS):
        command = [program, "-no-shell-escape", "-interaction=nonstopmode", "paper.tex"]
        ended = supervisor().run(command, seconds, cwd=folder, env=os.environ | _SETTINGS)
        if ended is None:
            return Run(None, _log(folder, b""), timed_out=True)
        status, output = ended
        log = _log(folder, output)
        if status or not (folder / "paper.pdf").exists():
            return Run(None, log)
        if "Rerun to get cross-references right" not in log:
            break
    return Run((folder / "paper.pdf").read_bytes(), log)


def _log(folder: Path, output: bytes) -> str:
    """An engine that cannot start writes no log, and says why in its output."""
    path = folder / "paper.log"
    return (path.read_bytes() if path.exists() else output).decode(errors="replace")
