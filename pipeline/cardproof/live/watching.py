"""Do something now, and again whenever a project's sources are saved."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Event

from watchfiles import Change, DefaultFilter, watch

from cardproof.source.project import find_root


class _Sources(DefaultFilter):
    """Leaves out what a build writes, or each build would set off the next."""

    def __init__(self, outputs: set[Path]) -> None:
        super().__init__(ignore_entity_patterns=[r"^\.", r"~$", r"^anki\.lock$", r"^\d+$"])
        self._outputs = outputs

    def __call__(self, change: Change, path: str) -> bool:
        file = Path(path)
        if self._outputs.intersection([file, *file.parents]) and file.suffix not in _YAML:
            return False
        is_new_folder = change is Change.added and file.is_dir() and not any(file.rglob("*.y*ml"))
        return not is_new_folder and super().__call__(change, path)


_YAML = (".yaml", ".yml")


def saves(paths: Sequence[Path], outputs: set[Path], stop: Event | None = None) -> Iterator[None]:
    """Yields at once, and after each save. The caller adds the folders it writes to `outputs`."""
    roots = {find_root(path) for path in paths or [Path.cwd()]}
    changes = watch(
        *roots,
        watch_filter=_Sources(outputs),
        step=30,
        stop_event=stop,
        rust_timeout=50,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    # The watcher starts at its first step. Taking that first, no save is missed during a build.
    next(changes, None)
    yield
    for changed in changes:
        if changed:
            yield
