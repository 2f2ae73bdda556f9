"""`--prove`: try a numeric card's checks with its drawn numbers replaced by symbols."""

from fractions import Fraction

from cardproof import expr
from cardproof.diagnostics import Fault
from cardproof.variants.compiled import Compiled, Flawed, Line, Solved
from cardproof.variants.draws import MAX_MISSES, Sampler


def holds_for_all(sampler: Sampler, part: Solved, checks: list[Line]) -> bool:
    """False means only that no proof was found: the checks have held on every variant."""
    compiled = sampler.compiled
    try:
        free = {name: _domain(compiled.variables[name]) for name in compiled.drawn}
        unknowns = {name: expr.symbol(name, domain) for name, domain in free.items()}
        values = sampler.given(unknowns, expr.Rng("proof"))
        values["answer"] = values[part.name]
        return all(_proved(compiled, line, values, free) for line in checks)
    except (Fault, Flawed):
        return False


def _proved(
    compiled: Compiled, line: Line, values: dict[str, expr.Value], free: dict[str, str]
) -> bool:
    assumed = [condition.expression for condition in compiled.assumptions + compiled.requirements]
    decision = expr.decide(
        line.expression, lambda bound: values, {**compiled.domains, **free}, assumed
    )
    return decision.outcome == "proved"


def _domain(line: Line) -> str:
    """The narrowest domain that holds every value that a var can take."""
    draws = (
        None if line.expression.names else expr.every_draw([("_", line.expression)], {}, MAX_MISSES)
    )
    if draws is None:
        return "real"
    numbers: list[Fraction] = []
    for rng in draws:
        if expr.kind(value := line.evaluate({}, rng)) != "number":
            raise Fault("only a number can be replaced by a symbol")
        numbers += expr.entries(value)
    least, whole = min(numbers), all(number.denominator == 1 for number in numbers)
    if whole:
        return "natural" if least > 0 else "integer"
    if least > 0:
        return "probability" if max(numbers) < 1 else "positive"
    return "nonnegative" if least == 0 else "real"
