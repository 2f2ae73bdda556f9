"""What a build does for an exam on paper, before it draws the numbers."""

from collections.abc import Sequence
from pathlib import Path

from cardproof.diagnostics import News, Refused
from cardproof.exams.kept import KeptRecords
from cardproof.exams.privacy import ignoring
from cardproof.exams.seats import Seat, Sitting, seated
from cardproof.export.targets import Target
from cardproof.files import Guard, real
from cardproof.source.exam_options import ExamOptions
from cardproof.source.project import shortened

_WITH_NAMES = ("pdf", "tex", "key.pdf", "key.tex", "json")


def _class_list(target: Target) -> Path | None:
    options = target.options
    if not isinstance(options, ExamOptions) or not options.students:
        return None
    return shortened(target.deck.path.parent / options.students.replace("\\", "/"))


def with_sitting(target: Target, locks: Path, guard: Guard) -> Target:
    """An exam's papers, and as many variants as they need."""
    if not isinstance(options := target.options, ExamOptions):
        return target
    kept, pool = KeptRecords(locks, guard), target.pool
    assert pool.holder
    if not (class_list := _class_list(target)):
        return target._replace(
            sitting=Sitting(pool.holder.recipe, tuple(map(Seat, range(pool.size))), kept)
        )
    try:
        sitting = seated(class_list, options.spares, pool.holder, kept)
    except Refused as refusal:
        return target._replace(places=(), problems=(*target.problems, *refusal.problems))
    return target._replace(
        pool=pool._replace(size=sitting.seats[-1].version + 1, earlier=sitting.earlier),
        notices=[*target.notices, *sitting.notices],
        sitting=sitting,
    )


def hide_names(targets: Sequence[Target], out: Path, guard: Guard) -> list[str]:
    """Have git ignore class lists and named papers, even if the build then fails. Gives notices."""
    notices: list[str] = []
    for target in targets:
        class_list, name = _class_list(target), target.deck.name
        if class_list and guard.holds(class_list) and class_list.is_file():
            if listed := ignoring([real(class_list)], guard):
                notices.append(
                    News(
                        f"{class_list} holds names, so the .gitignore beside it now lists it; "
                        "if it is committed already, `git rm --cached` takes it out"
                    )
                )
            guard.save(listed)
            named = [*(f"{name}.exam.{ending}" for ending in _WITH_NAMES), "exam-images"]
            guard.save(ignoring((out / name / each for each in named), guard))
    return notices
