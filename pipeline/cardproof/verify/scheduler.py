"""Get each card verified: from the cache, in this process, or in workers on every core."""

import pickle
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache as once
from math import sqrt
from pathlib import Path
from time import monotonic

from cardproof import cache
from cardproof.diagnostics import Fault
from cardproof.processes import cores, supervised, supervisor, threads
from cardproof.question import Status
from cardproof.verify.task import Task, Verification

_SECONDS_IN_PROCESS = 2
"""A card that needs longer starts again in a worker, where its memory has a limit too."""
_SECONDS_ALONE = 0.7
"""Less work is done here before a worker would have started."""
_VARIANTS_PER_ALLOWANCE = 50


def run_tasks(
    tasks: Sequence[Task], seconds: float, progress: Callable[[int, int], None]
) -> list[Verification]:
    results = {index: result for index, result in enumerate(map(cached, tasks)) if result}
    pending = [index for index in range(len(tasks)) if index not in results]
    symbolic = [index for index in pending if _is_symbolic(tasks[index])]

    def record(index: int, result: Verification) -> None:
        results[index] = result
        progress(len(results) - len(tasks) + len(pending), len(pending))

    def send(index: int) -> tuple[int, Verification]:
        return index, in_worker(tasks[index], seconds)

    if pending:
        from cardproof.verify.attempt import attempt

        with supervised(seconds), ExitStack() as stack:
            pool = once(lambda: stack.enter_context(threads(cores())))
            sent = [pool().submit(send, index) for index in symbolic]
            # A busy thread here would keep the workers waiting for their tasks.
            alone_until = monotonic() + _SECONDS_ALONE * (not sent and not supervisor().has_workers)
            for index in sorted(set(pending) - set(symbolic)):
                allowance = min(_allowance(tasks[index], seconds), _SECONDS_IN_PROCESS)
                is_alone = cores() == 1 or monotonic() < alone_until
                if is_alone and (result := attempt(tasks[index], allowance, sympy=False)):
                    record(index, _stored(tasks[index], result))
                else:
                    sent.append(pool().submit(send, index))
            if sent:
                from concurrent.futures import as_completed

                for future in as_completed(sent):
                    record(*future.result())
    return [results[index] for index in range(len(tasks))]


def cached(task: Task) -> Verification | None:
    data = cache.load(_entry(task))
    return pickle.loads(data) if data else None


def in_worker(task: Task, seconds: float) -> Verification:
    from cardproof.verify.attempt import attempt

    allowance = _allowance(task, seconds)
    if result := supervisor().call(attempt, task, allowance, seconds=allowance):
        return _stored(task, result)
    if _is_symbolic(task):
        hurried = task._replace(proofs=False)
        result = supervisor().call(attempt, hurried, allowance, seconds=allowance)
    return result or _unfinished(task, seconds)


def _is_symbolic(task: Task) -> bool:
    """The evaluator bounds its own work, but nothing bounds SymPy's."""
    return bool(task.card.symbols or task.prove)


def _entry(task: Task) -> Path:
    return cache.entry("verifications", task.content())


def _stored(task: Task, result: Verification) -> Verification:
    if result.status is not Status.FAILED:
        cache.store(_entry(task), data := pickle.dumps(result))
        if task.demand and result.graded and result.graded.shares != task.demand.shares:
            # The next build asks with these shares, and would be dealt the same.
            demand = task.demand._replace(shares=result.graded.shares)
            cache.store(_entry(task._replace(demand=demand)), data)
    return result


def _allowance(task: Task, seconds: float) -> float:
    return seconds * sqrt(max(1, task.tried / _VARIANTS_PER_ALLOWANCE))


def _unfinished(task: Task, seconds: float) -> Verification:
    fault = Fault(
        f"`{task.card.id}` could not be verified within {_allowance(task, seconds):.3g} seconds "
        "and the memory limit",
        f"Simplify its expressions, or allow more time with `--timeout {4 * seconds:g}`.",
    )
    return Verification(Status.FAILED, faults=(fault,))
