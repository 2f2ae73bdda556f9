"""The outputs. Each is one module with an `export(job)`, imported only when it is asked for."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from cardproof.export.job import Export, Job

_MODULES = {
    "anki": "anki.package",
    "cram": "paper.cram",
    "cards": "paper.cards",
    "workbook": "paper.workbook",
    "exam": "paper.exam",
    "json": "quiz.document",
    "moodle": "lms.moodle",
    "canvas": "lms.canvas",
    "blackboard": "lms.blackboard",
    "html": "web.page",
    "scorm": "web.scorm",
}


def exporter(output: str) -> Callable[[Job[Any]], Export]:
    export: Callable[[Job[Any]], Export] = import_module(f"{__name__}.{_MODULES[output]}").export
    return export
