"""One try at verifying a card, in this process or in a worker."""

from cardproof.deferred import packed
from cardproof.diagnostics import Fault
from cardproof.expr import OutOfTime
from cardproof.question import Status
from cardproof.verify.arithmetic import false_steps
from cardproof.verify.evidence import verify_card
from cardproof.verify.task import Task, Verification


def attempt(task: Task, seconds: float, sympy: bool = True) -> Verification | None:
    """None if it ran out of time or memory, or needs SymPy and may not use it."""
    try:
        result = verify_card(task, seconds, sympy)
        sums = false_steps(task.card, task.sums, result.variants)
        return _packed(result._replace(faults=(*result.faults, *sums)))
    except (OutOfTime, MemoryError):
        return None
    except Fault as fault:
        return _failure(fault)
    except Exception as error:
        # SymPy raises errors of every kind at input that it does not expect.
        message = f"`{task.card.id}` could not be worked out"
        detail = f"{type(error).__name__}: {error!s:.200}"
        remedy = "The fault is cardproof's or SymPy's. Another way to write it may work."
        return _failure(Fault(message, remedy, detail=detail))


def _packed(result: Verification) -> Verification:
    if graded := result.graded:
        graded = graded._replace(dealt={to: packed(own) for to, own in graded.dealt.items()})
    fronts = {data.front: data.values for data in result.variants}
    return result._replace(variants=packed(result.variants), graded=graded, fronts=fronts)


def _failure(fault: Fault) -> Verification:
    return Verification(Status.FAILED, faults=fault.faults)
