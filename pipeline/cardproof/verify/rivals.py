"""Search for a rival: a wrong answer that passes the checks as well as the key does."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain, islice
from typing import NamedTuple

from cardproof import expr
from cardproof.diagnostics import Fault
from cardproof.expr import Value
from cardproof.expr.logic import is_condition
from cardproof.expr.rivals import candidates
from cardproof.expr.rivals.other_solutions import other_solutions
from cardproof.expr.rivals.slips import slips
from cardproof.expr.rivals.substitution import VariantChecks, sample_points
from cardproof.variants.compiled import (
    CompiledCard,
    CompiledExpression,
    CompiledPart,
    Values,
    listed,
)
from cardproof.variants.data import Key
from cardproof.variants.keys import NUMERIC

_MOST_SLIPS = 60
_POINTS_SEARCHED = 2


class Rival(NamedTuple):
    value: Value
    key: Value
    given: str
    """The values of the vars and symbols at which it was found."""
    is_certain: bool = True
    """False if the checks hold for it at samples, and could be neither proved nor refuted."""


class RivalSearch:
    """In one variant after another."""

    def __init__(
        self,
        compiled: CompiledCard,
        part: CompiledPart,
        checks: Sequence[CompiledExpression],
        uses: expr.AnswerUses,
        names: Collection[str],
    ) -> None:
        self._compiled, self._part, self._codes, self._uses = compiled, part, checks, uses
        expressions = [code.expression for code in checks]
        self._checks = VariantChecks(expressions, uses, (part.name, "answer"), names)

    def turn_to(self, values: Values, key: Key) -> None:
        """`values` has the key under `answer` and under the part's name."""
        self._values, self._key, self._answer = values, key, values[self._part.name]
        if key.kind == "complex":
            self._answer = expr.as_complex(self._answer)
        assumed = [code.expression for code in self._compiled.assumptions]
        self._checks.turn_to(values, sample_points(self._compiled.domains, values, assumed))

    def nearby(self, labels: Sequence[Value]) -> Rival | None:
        """Among the answers that are just wrong, and the card's own mistakes."""
        nudges = self._nudges() if self._key.entries else candidates.nudged(self._answer, labels)
        return self._first(chain(nudges, self._evaluated(self._part.mistakes)))

    def anywhere(self, may_resize: bool) -> Rival | None:
        answer, checks = self._answer, self._checks
        if not checks.can_tell or self._key.kind in ("label", "truth"):
            return None
        kinds: list[Iterable[Value]] = [
            chain(candidates.multiples(answer), candidates.reordered(answer))
        ]
        # Checks that go by position take the length for granted, as the boxes to fill in do.
        if may_resize and not self._uses.indexes_it:
            kinds.append(candidates.resized(answer))
        if self._key.kind == "formula":
            names = expr.symbol_names(answer) | self._uses.variables
            symbols = [self._values[name] for name in self._compiled.domains if name in names]
            kinds.append(candidates.plus_symbols(answer, symbols))
        if not self._uses.is_slow:
            kinds.append(self._slips())
            kinds += candidates.other_numbers(answer, checks.constants) if self._key.entries else ()
        if self._key.entries:
            kinds.append(other_solutions(checks, answer, checks.points[0]))
        found = (self._first(checks.affordable(kind)) for kind in kinds)
        return next(filter(None, found), None) or self._at_points()

    def _evaluated(self, codes: Iterable[CompiledExpression]) -> Iterator[Value]:
        for code in codes:
            with suppress(Fault):
                yield code.evaluate(self._values)

    def _slips(self) -> Iterator[Value]:
        for slip in islice(slips(self._part.answer.expression, ()), _MOST_SLIPS):
            with suppress(Fault):
                value = slip.evaluate(self._values)
                if (expr.kind(value), expr.shape(value)) == self._form:
                    yield value

    @property
    def _form(self) -> tuple[str, tuple[int, ...]]:
        return expr.kind(self._answer), expr.shape(self._answer)

    def _steps(self) -> list[Fraction]:
        """For each entry, the least change that the checks have to notice."""
        # A check has to allow for a rounded answer's half unit, so that moves by a whole one.
        is_rounded = not self._part.tolerance and any(map(expr.rounding, expr.cells(self._answer)))
        return [
            number.tolerance * Fraction(101, 50 if is_rounded else 100)
            or (Fraction(1) if number.value.denominator == 1 else abs(number.value) / 10**9)
            for number in self._key.entries
        ]

    def _nudges(self) -> Iterator[Value]:
        numbers = self._key.entries
        for index, step in enumerate(self._steps()):
            for wrong in (numbers[index].value + step, numbers[index].value - step):
                entries: list[Fraction | None] = [None] * len(numbers)
                entries[index] = wrong
                yield expr.with_entries(self._answer, entries)
        yield from islice(candidates.multiples(self._answer), 1)
        if self._key.kind == "complex":
            yield from candidates.turned(self._answer)

    def _first(self, answers: Iterable[Value]) -> Rival | None:
        checks = self._checks
        for value in answers:
            if checks.can_tell and not checks.accepts(value):
                continue
            with suppress(Fault):
                if self._is_wrong(value) and (rival := self._confirmed(value)):
                    return rival
        return None

    def _confirmed(self, value: Value) -> Rival | None:
        values = {**self._values, self._part.name: value, "answer": value}
        outcomes = set()
        for code in self._codes:
            outcomes.add(self._compiled.settle(code, values).outcome)
            if "refuted" in outcomes:
                return None
        given = listed(self._values, self._part.answer.inputs)
        return Rival(value, self._answer, given, "undecided" not in outcomes)

    def _is_wrong(self, value: Value) -> bool:
        equivalence, numbers = self._part.equivalence, self._key.entries
        if is_condition(self._answer) and not is_condition(value):
            return False
        if equivalence.up_to == "multiple" and expr.is_zero(value):
            return False
        for point in self._checks.points:
            # Raises Fault for a formula that has no value where the key has one.
            expr.substitute(value, {x.name: number for x, number in point.items()})
        if equivalence.holds(self._answer, value, self._checks.points):
            return False
        if self._key.kind == "complex" and expr.kind(value) in NUMERIC:
            value = expr.as_complex(value)
        if not numbers or expr.kind(value) not in NUMERIC or expr.shape(value) != self._key.shape:
            return True
        gaps = [x - number.value for x, number in zip(expr.entries(value), numbers, strict=True)]
        if any(abs(gap) >= step for gap, step in zip(gaps, self._steps(), strict=True)):
            return True
        # Closer than that, it is another solution only if the checks fail on the way there.
        pairs = list(zip(gaps, numbers, strict=True))
        halfway = expr.with_entries(value, [number.value + gap / 2 for gap, number in pairs])
        is_outside = any(abs(gap) > number.tolerance for gap, number in pairs)
        return is_outside and not self._checks.accepts(halfway)

    def _at_points(self) -> Rival | None:
        """Another root of an equation that a formula solves, with numbers for its symbols."""
        own, checks = expr.symbol_names(self._answer), self._checks
        if (
            not own
            or is_condition(self._answer)
            or own & self._uses.variables
            or self._part.equivalence.up_to
        ):
            return None
        found = None
        # At a single point, an equation may lose a term and gain solutions by chance.
        for point in checks.points[:_POINTS_SEARCHED]:
            fixed = {x: value for x, value in point.items() if x.name in own}
            bound = {x.name: value for x, value in fixed.items()}
            others = [{**other, **fixed} for other in checks.points]
            found = None
            with suppress(Fault):
                key = expr.substitute(self._answer, bound)
                if expr.kind(key) in NUMERIC and checks.accepts(key, others):
                    roots = checks.affordable(other_solutions(checks, key, point))
                    wrong = (
                        x for x in roots if checks.accepts(x, others) and not expr.same(x, key)
                    )
                    given = listed({**self._values, **bound}, [*self._part.answer.inputs, *bound])
                    found = next((Rival(x, key, given) for x in wrong), None)
            if not found:
                break
        return found
