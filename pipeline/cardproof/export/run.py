"""Run the exporters of a build, and write what they made."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardproof.diagnostics import Position, Problem, Refused, has_errors
from cardproof.export.job import Export, Job
from cardproof.export.ledger import Ledger
from cardproof.export.orders import Order, Request, shortage
from cardproof.export.writing import exclusively, replace_together
from cardproof.outputs import OUTPUTS
from cardproof.source.library import Library


class Outcome(NamedTuple):
    problems: list[Problem]
    notices: list[str]
    files: list[Path]


def export_all(orders: Sequence[Order], request: Request) -> Outcome:
    outcome = Outcome([], [], [])
    sound = [order for order in orders if not has_errors(order.deck.problems)]
    for library in dict.fromkeys(order.deck.source.library for order in sound):
        own = [order for order in sound if order.deck.source.library is library]
        lock = library.project.lock_path(request.out)
        try:
            with exclusively(lock, library.project.out_folder(request.out)):
                _export_project(own, library, Ledger(lock, request.refresh), request, outcome)
        except OSError as error:
            at = Position(Path(error.filename)) if error.filename else None
            message = f"cannot write the outputs: {error.strerror}"
            remedy = "The files of the last build are untouched."
            outcome.problems.append(Problem("error", at, message, remedy=remedy))
    return outcome


def _export_project(
    orders: list[Order], library: Library, ledger: Ledger, request: Request, outcome: Outcome
) -> None:
    exports = _in_parallel(orders, ledger)
    pairs = list(zip(orders, exports, strict=True))
    failed = {order.deck.source.name for order, export in pairs if has_errors(export.problems)}
    files: dict[Path, bytes] = {}
    stale: set[Path] = set()
    noticed: dict[tuple[str, str], list[str]] = {}
    for order, export in pairs:
        name = order.deck.source.name
        outcome.problems.extend(
            p._replace(position=p.position or order.position) for p in export.problems
        )
        outcome.problems.extend(export.unfinished)
        if name not in failed:
            folder = library.project.out_folder(request.out) / name
            files |= {folder / file: data for file, data in export.files.items()}
            stale.update(path for pattern in export.replaces for path in folder.glob(pattern))
            for notice in (*shortage(order, export.left_out), *export.notices):
                noticed.setdefault((name, notice), []).append(order.output)
    if not files:
        return
    notices = [f"{name} ({', '.join(to)}): {notice}" for (name, notice), to in noticed.items()]
    if not failed and ledger.has_others() and (present := library.census()) is not None:
        notices += ledger.departed(present, known_banks_only=library.project.place is None)
    lock = ledger.updated()
    locks = {ledger.path: lock} if lock else {}
    _refuse_links([*locks, *(() if request.out else files)], library)
    replace_together(locks | files, stale - files.keys())
    outcome.notices.extend(notices)
    outcome.files.extend(files)


def _refuse_links(files: list[Path], library: Library) -> None:
    """A downloaded project must not steer a build's files elsewhere with a symbolic link."""
    if library.project.place:
        for folder in {file.parent for file in files}:
            if not library.project.holds(folder):
                raise OSError(0, "this folder is a link to outside the project", str(folder))


def _in_parallel(orders: list[Order], ledger: Ledger) -> list[Export]:
    """Threads are enough: the slow outputs wait for LaTeX, which runs in processes of its own."""
    # Two threads that import one package at once can each find it half done.
    for order in orders:
        OUTPUTS[order.output].load_exporter()
    if len(orders) == 1:
        return [_export(orders[0], ledger)]
    from concurrent.futures import ThreadPoolExecutor

    threads = ThreadPoolExecutor((os.cpu_count() or 1) + 1)
    try:
        return list(threads.map(_export, orders, [ledger] * len(orders)))
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def _export(order: Order, ledger: Ledger) -> Export:
    source = order.deck.source
    questions = order.deck.questions(order.pool, order.languages)
    try:
        job = Job(source.name, source.title, order.pool.seed, questions, order.options, ledger)
        export: Export = OUTPUTS[order.output].load_exporter()(job)
        return export
    except Refused as refusal:
        return Export(problems=refusal.problems)
