"""Marks a sat exam: from scans and tables to responses, and from those to marks and pages."""

from os import PathLike
from pathlib import Path

from cardproof.build import TIMEOUT
from cardproof.diagnostics import Refused, unexpected
from cardproof.marking.result import MarkingReport
from cardproof.outputs import Progress

__all__ = ["MarkingReport", "mark"]


def mark(
    recipe: str | PathLike[str],
    *files: str | PathLike[str],
    out: str | PathLike[str] | None = None,
    build: str | None = None,
    timeout: float = TIMEOUT,
    progress: Progress | None = None,
    marking_progress: Progress | None = None,
) -> MarkingReport:
    """Add scans or tables to an exam's responses, and mark them all."""
    from cardproof.marking.run import MarkingRun

    try:
        run = MarkingRun(Path(recipe), None if out is None else Path(out), build)
        run.read([*map(Path, files)], progress or (lambda done, pages: None))
        return run.mark(timeout, marking_progress or (lambda done, papers: None))
    except Refused as refusal:
        return MarkingReport([*refusal.problems])
    except OSError as error:
        return MarkingReport([unexpected("the system refused", error)])
