"""A build whose inputs and outputs are as it left them is not run again: its report stands."""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardproof import cache, inputs
from cardproof.diagnostics import News
from cardproof.report import Report


def unless_unchanged(run: Callable[[], Report], *arguments: object) -> Report:
    """`arguments` are all that `run` depends on, apart from files, programs and fonts."""
    entry = cache.entry("builds", os.fsencode(Path.cwd()), ascii(arguments))
    if stored := cache.load(entry, cache.installed()):
        last: tuple[inputs.Inputs, Report] = pickle.loads(stored)
        seen, report = last
        with suppress(OSError):
            if seen.hold():
                return report
    installed = cache.installed()
    with inputs.recording() as seen:
        report = run()
    has_news = any(isinstance(notice, News) for notice in report.notices)
    if report.ok and seen.is_repeatable and not has_news:
        cache.store(entry, pickle.dumps((seen, report)), installed)
    return report
