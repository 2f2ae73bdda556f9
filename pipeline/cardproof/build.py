"""The pipeline: read, draw and verify, export, write. This is also the Python API.

The stages are imported when they run, so that importing the package costs next to nothing.
"""

from collections.abc import Collection, Iterable
from functools import partial
from os import PathLike
from pathlib import Path

from cardproof.diagnostics import Refused, unexpected
from cardproof.outputs import MAX_PAGES, MAX_VARIANTS, Progress, Request, output_names
from cardproof.report import Report

TIMEOUT = 30.0


def check(
    *paths: str | PathLike[str],
    strict: bool = False,
    ids: Collection[str] = (),
    samples: int | None = None,
    variants: int | None = None,
    prove: bool = False,
    timeout: float = TIMEOUT,
    progress: Progress | None = None,
) -> Report:
    """Validate and verify card files, folders or recipes; `cards/` by default."""
    from cardproof.source.decks import default_paths, narrowed, read_decks
    from cardproof.verify.verifier import VerifyOptions, verify

    try:
        decks = read_decks([*map(Path, paths)] or default_paths("cards"))
        decks = narrowed(decks, ids) if ids else decks
        options = VerifyOptions(timeout, progress, samples, prove, variants)
        return Report(verify(decks, options), strict=strict)
    except (Refused, OSError) as error:
        return _stopped(error)


def build(
    *paths: str | PathLike[str],
    to: str | Iterable[str] | None = None,
    out: str | PathLike[str] | None = None,
    seed: int | None = None,
    variants: int | None = None,
    pages: int | None = None,
    refresh: bool = False,
    timeout: float = TIMEOUT,
    progress: Progress | None = None,
    export_progress: Progress | None = None,
) -> Report:
    """Check, then export what has no error; the recipes in `decks/` by default."""
    from cardproof.last_build import unless_unchanged

    for name, value, most in ("variants", variants, MAX_VARIANTS), ("pages", pages, MAX_PAGES):
        if value is not None and not 1 <= value <= most:
            raise ValueError(f"{name} must be from 1 to {most:,}")
    named, folder = [*map(Path, paths)], None if out is None else Path(out)
    request = Request(output_names(to or ()), folder, seed, variants, pages, refresh)
    run = partial(_build, named, request, timeout, progress, export_progress)
    try:
        return run() if refresh else unless_unchanged(run, named, request, timeout)
    except (Refused, OSError) as error:
        return _stopped(error)


def _build(
    paths: list[Path],
    request: Request,
    timeout: float,
    progress: Progress | None,
    exporting: Progress | None,
) -> Report:
    from cardproof.export.run import export_all
    from cardproof.processes import supervised
    from cardproof.source.decks import default_paths, read_decks, refuse_namesakes
    from cardproof.verify.verifier import VerifyOptions, verify

    options = VerifyOptions(timeout, progress)
    sources = read_decks(paths or default_paths("decks", "cards"))
    refuse_namesakes(sources, request.out)
    with supervised(timeout):
        decks = verify(sources, options)
        return Report(decks, *export_all(decks, request, options, exporting))


def _stopped(error: Refused | OSError) -> Report:
    if isinstance(error, Refused):
        return Report(problems=error.problems)
    return Report(problems=[unexpected("the system refused", error)])
