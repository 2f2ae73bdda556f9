"""Run an answer's checks, and weigh them: they count only if they single out the key."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardproof import expr
from cardproof.diagnostics import Fault
from cardproof.expr.rivals.candidates import is_truth_function
from cardproof.variants import written_key
from cardproof.variants.compiled import (
    CompiledCard,
    CompiledExpression,
    CompiledPart,
    Values,
    listed,
)
from cardproof.variants.data import Key
from cardproof.variants.keys import key_as_written
from cardproof.verify.rivals import Rival, RivalSearch

_NUDGED, _SEARCHED = 20, 2
_NUDGED_IF_COSTLY, _SEARCHED_IF_COSTLY = 4, 1

Keyed = Sequence[tuple[Values, Key]]


class Weight(NamedTuple):
    """What a part's checks are worth."""

    counting: list[CompiledExpression]
    """The checks that count; none if together they miss a wrong answer."""
    sentence: str


def _with_answer(part: CompiledPart, values: Values) -> Values:
    return {**values, "answer": values[part.name]}


def run_checks(
    compiled: CompiledCard, part: CompiledPart, values: Values
) -> dict[CompiledExpression, str]:
    """Raise at a check that fails. Return those that could not be decided, each with why."""
    values = _with_answer(part, values)
    undecided = {}
    for code in part.checks:
        decision = compiled.settle(code, values)
        if decision.outcome == "refuted":
            raise Fault.at(
                code.path,
                f"check failed in `{compiled.card.id}`",
                "Fix the answer or the check, or exclude these values with `require`.",
                ", ".join(filter(None, [decision.counterexample, listed(values, code.inputs)])),
            )
        if decision.outcome == "undecided":
            undecided[code] = decision.reason
    return undecided


def weigh_checks(
    compiled: CompiledCard,
    part: CompiledPart,
    variants: Keyed,
    undecided: Mapping[CompiledExpression, str],
) -> Weight:
    decided = [code for code in part.checks if code not in undecided]
    if not decided:
        reason = next(filter(None, undecided.values()), "they held at samples, but have no proof")
        return Weight([], f"its checks could not be decided: {reason}")
    counting = _not_copied(compiled, part, decided, variants[0][1])
    if not counting:
        return Weight([], "its check only repeats the answer's own expression")
    uses = expr.AnswerUses([code.expression for code in counting], (part.name, "answer"))
    if uses.states_it:
        return Weight(counting, "its checks hold, and one of them reaches it by another route")
    first = _with_answer(part, variants[0][0])
    is_formula = variants[0][1].kind == "formula"
    if is_formula and not is_truth_function(first["answer"]) and uses.only_at_points(first):
        return Weight([], "its checks see one value or total of it, which many formulas share")
    if rival := _rival(compiled, part, counting, uses, variants):
        return Weight([], _objection(rival, [c for c in part.checks if c not in counting]))
    is_scalar = is_formula and not expr.shape(first["answer"])
    if is_scalar and uses.free_constants(first) > bool(part.equivalence.up_to):
        return Weight([], "other formulas solve its equation too; add initial values")
    return Weight(counting, "its checks hold, and no other answer was found that passes them")


def _repeats(compiled: CompiledCard, part: CompiledPart, check: expr.Expression) -> bool:
    answer = part.answer.expression
    if not expr.repeats(check, part.name, answer, _workings(compiled, answer)):
        return False
    # With a plain number put in, any true equation folds to a triviality.
    is_plain = not answer.names and not _is_typed_in(answer)
    return not is_plain or expr.AnswerUses([check], (part.name, "answer")).compares_with(answer)


def _workings(compiled: CompiledCard, answer: expr.Expression) -> dict[str, expr.Expression]:
    """The card's definitions, less the data of a question that is built backwards from its key."""
    definitions, shown = compiled.scope.definitions, compiled.shown
    behind = compiled.reach(answer.names)
    hidden = behind.intersection(compiled.drawn) - shown
    return {
        name: definition
        for name, definition in definitions.items()
        if name not in shown - behind
        or hidden.isdisjoint(compiled.reach([name]))
        or expr.same_form(definition, answer, definitions)
    }


def _not_copied(
    compiled: CompiledCard, part: CompiledPart, checks: list[CompiledExpression], key: Key
) -> list[CompiledExpression]:
    """Stating some entries is a convention, as for a triangular matrix. Stating all is a copy."""
    names = (part.name, "answer")
    stated = {code: expr.AnswerUses([code.expression], names).entries_stated for code in checks}
    is_partial = sum(map(sum, stated.values())) < len(key.entries)
    if not is_partial and _is_typed_in(part.answer.expression):
        checks = [code for code in checks if not any(stated[code])]
    return [
        code
        for code in checks
        if (is_partial and min(stated[code], default=0))
        or not _repeats(compiled, part, code.expression)
    ]


def _is_typed_in(answer: expr.Expression) -> bool:
    return not answer.names and answer.source.lstrip().startswith(("[", "matrix"))


def _rival(
    compiled: CompiledCard,
    part: CompiledPart,
    checks: list[CompiledExpression],
    uses: expr.AnswerUses,
    variants: Keyed,
) -> Rival | None:
    nudged, searched = _NUDGED, _SEARCHED
    if compiled.domains or uses.is_slow:
        nudged, searched = _NUDGED_IF_COSTLY, _SEARCHED_IF_COSTLY
    seen = [values[part.name] for values, key in variants if key.kind == "label"]
    labels = list(dict.fromkeys(part.options or seen))
    search = RivalSearch(compiled, part, checks, uses, {*variants[0][0], "answer"})
    for place, (values, key) in enumerate(variants[:nudged]):
        if part.equivalence.up_to:
            key = key_as_written(part.in_variant(values), values[part.name])
        search.turn_to(_with_answer(part, values), key)
        if rival := search.nearby(labels):
            return rival
        # A text has as many values as it has placeholders.
        may_resize = not part.name.startswith(written_key.NAME)
        if place < searched and (rival := search.anywhere(may_resize)):
            return rival
    return None


def _objection(rival: Rival, left_out: list[CompiledExpression]) -> str:
    """A rival is named only if every check is known to accept it."""
    if left_out:
        return (
            f"`{left_out[0].expression.source.strip()}` repeats the answer or is undecided, "
            "and the other checks do not single out the key"
        )
    if not rival.is_certain:
        return "its checks could not be shown to reject other answers"
    return (
        f"the checks also accept {expr.describe(rival.value)}; "
        "add a condition that tells them apart\n"
        f"the key is {expr.describe(rival.key)} {rival.given}".strip()
    )
