"""Putting one answer after another into a variant's checks, within a budget of work."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise
from typing import NamedTuple, TypeAlias

from cardproof.diagnostics import Fault
from cardproof.expr import logic
from cardproof.expr.answers import cells
from cardproof.expr.closures import Code, constant
from cardproof.expr.compiler import Compiler, Local, UserFunction
from cardproof.expr.equivalence import Point
from cardproof.expr.expression import Expression
from cardproof.expr.functions.operations import subtract
from cardproof.expr.kinds import number
from cardproof.expr.limits import MAX_STEPS, budget, check_time, spend, start_work
from cardproof.expr.operators import Op
from cardproof.expr.rivals.uses import AnswerUses
from cardproof.expr.rng import Rng
from cardproof.expr.symbolic.points import by_name, random_points, simple_points
from cardproof.expr.syntax import Call, Comparison, Comprehension, Node, Operation, names_in, walk
from cardproof.expr.table import replaced, replaced_in
from cardproof.expr.values import Scalar, Symbol, Value, Values

Differences: TypeAlias = Code[Iterable[Value]]

_ALLOWANCE = 150_000
"""The steps for one kind of rival in one variant."""
_CALCULUS_STEPS = 5000
"""What a call of SymPy or a quadrature counts as, since neither counts its own work."""
_POINTS = 8
_TRIED_POINTS = 200
_LESS = ((Op.LESS,), (Op.AT_MOST,))


def _fixed(code: Code[Value], node: int, known: dict[int, Value]) -> Code[Value]:
    def run(values: Values, rng: Rng | None) -> Value:
        if node not in known:
            known[node] = code(values, rng)
        return known[node]

    return run


class _Turn(NamedTuple):
    value: Value
    steps: int
    variables: list[Value]
    """Held on to, since a turn is known by their ids."""


_Turns: TypeAlias = dict[tuple[int, ...], _Turn | None]


def _per_turn(code: Code[Value], node: int, names: Sequence[str], known: _Turns) -> Code[Value]:
    """Keeps the value for a turn of a loop that comes round again with the next answer.

    It goes on costing its steps, as the allowance is there to decide how many rivals are tried.
    """

    def run(values: Values, rng: Rng | None) -> Value:
        variables = [values[name] for name in names]
        if turn := known.get(key := (node, *map(id, variables))):
            spend(turn.steps)
            return turn.value
        before, value = budget.steps, code(values, rng)
        # The first time also pays for whatever is fixed within it.
        known[key] = _Turn(value, before - budget.steps, variables) if key in known else None
        return value

    return run


class _VariantCompiler(Compiler):
    """Whatever does not depend on the `changing` names is worked out once in each variant."""

    def __init__(
        self,
        names: Collection[str],
        functions: Mapping[str, UserFunction],
        changing: Collection[str],
    ) -> None:
        super().__init__(names, functions, {})
        self.changing = frozenset(changing)
        self.fixed: dict[int, Value] = {}
        """The value of each node that reads no variable of a loop either."""
        self.turns: _Turns = {}
        self._parent_changes = True

    def _changes(self, node: Node, local: Local) -> bool:
        return not names_in(node).isdisjoint(self.changing | local)

    def compile(self, node: Node, local: Local = frozenset()) -> Code[Value]:
        names, parent_changes = names_in(node), self._parent_changes
        self._parent_changes = changes = not names.isdisjoint(self.changing)
        code = super().compile(node, local)
        self._parent_changes = parent_changes
        self.varying += 1  # So that nothing is kept beyond its variant.
        if changes:
            return code
        if not (variables := names & local):
            return _fixed(code, id(node), self.fixed)
        is_largest = parent_changes and node.args
        return _per_turn(code, id(node), sorted(variables), self.turns) if is_largest else code

    def differences(self, node: Node, local: Local = frozenset()) -> Differences:
        """Left minus right, for each equation within a condition."""
        match node:
            case _ if not self._changes(node, local):
                pass
            case Comparison(signs, (Call("abs", (error,)), _)) if signs in _LESS:
                code = self.compile(error, local)
                return lambda values, rng: [code(values, rng)]
            case Call("close", (left, right, *_)):
                return self.differences(Comparison((Op.EQUAL,), (left, right)), local)
            case Comparison(signs, args):
                sides = pairwise([self.compile(arg, local) for arg in args])
                pairs = [pair for sign, pair in zip(signs, sides, strict=True) if sign is Op.EQUAL]
                return lambda values, rng: [
                    subtract(left(values, rng), right(values, rng)) for left, right in pairs
                ]
            case Comprehension(item):
                scopes = self.scopes(node, local)
                each = self.differences(item, local.union(node.bound))
                return lambda values, rng: [x for s in scopes(values, rng) for x in each(s, rng)]
            case Call(name, args) if name in self.functions:
                parameters, body = self.functions[name]
                given = [self.compile(arg, local) for arg in args]
                own = _VariantCompiler(parameters, body.functions, parameters)
                inner = own.differences(body.tree)
                return lambda values, rng: inner(
                    {p: arg(values, rng) for p, arg in zip(parameters, given, strict=True)}, rng
                )
            case Operation(Op.AND | Op.OR | Op.LIST | Op.IF, args) | Call("all" | "any", args):
                parts = [self.differences(arg, local) for arg in args]
                return lambda values, rng: [x for part in parts for x in part(values, rng)]
        return constant(())


class VariantChecks:
    """Symbols are only sampled, so an answer that is accepted here has yet to be confirmed."""

    def __init__(
        self,
        checks: Sequence[Expression],
        uses: AnswerUses,
        answers: Collection[str],
        names: Collection[str],
    ) -> None:
        self._checks, self._answers, self.is_costly = checks, answers, uses.is_costly
        self._compiler = _VariantCompiler(names, checks[0].functions, answers)
        self._codes = [self._compiler.compile(check.tree) for check in checks]
        self._differences: list[Differences] = []
        size = sum(1 for check in checks for _ in walk(check.tree))
        self._overhead = 5 * size + _CALCULUS_STEPS * self.is_costly

    def turn_to(self, values: Values, points: Sequence[Point]) -> None:
        """The variant in which answers are tried from now on."""
        self._values, self.points = dict(values), points
        self._compiler.fixed.clear()
        self._compiler.turns.clear()
        self._left = self._most = MAX_STEPS
        self.can_tell = self.accepts(values["answer"])
        """False if the key itself does not get through this way."""
        self._most = min(MAX_STEPS, _ALLOWANCE // 5 + 20 * (MAX_STEPS - self._left))

    @property
    def constants(self) -> list[Value]:
        """What the checks work out without the answer."""
        return [cell for value in self._compiler.fixed.values() for cell in islice(cells(value), 9)]

    def affordable(self, rivals: Iterable[Value]) -> Iterator[Value]:
        """The first of these, until trying them has used up an allowance of work."""
        self._left = _ALLOWANCE
        for rival in rivals:
            yield rival
            if self._left < 0:
                return

    def _start(self, answer: Value) -> Values:
        check_time()
        budget.steps = self._most
        for name in self._answers:
            self._values[name] = answer
        return self._values

    def _finish(self) -> None:
        # The budget is full again after it has run out.
        spent = self._most - budget.steps if budget.steps <= self._most else self._most
        self._left -= spent + self._overhead
        start_work()

    def accepts(self, answer: Value, points: Sequence[Point] = ()) -> bool:
        values = self._start(answer)
        try:
            for code in self._codes:
                verdict = logic.condition(code(values, None))
                for at in points or self.points:
                    if replaced(verdict, at) is not True:
                        return False
        except Exception:
            # A check that has no value for this answer has told it from the key. SymPy says so
            # with errors of every kind.
            return False
        finally:
            self._finish()
        return True

    def differences(self, answer: Value, at: Point) -> list[Scalar]:
        """How far each equation is from holding. Empty if one has no value, or work ran out."""
        if self._left < 0:
            return []
        if not self._differences:
            self._differences = [self._compiler.differences(check.tree) for check in self._checks]
        values = self._start(answer)
        try:
            found = [value for code in self._differences for value in code(values, None)]
            return [number(x) for value in found for x in cells(replaced_in(value, at))]
        except Exception:
            return []
        finally:
            self._finish()


def sample_points(
    symbols: Collection[str], values: Values, assume: Sequence[Expression]
) -> list[Point]:
    """Some values of a card's symbols that meet its assumptions; one empty point if it has none."""
    order = by_name(frozenset(x for name in symbols if isinstance(x := values[name], Symbol)))
    if not order:
        return [{}]

    def meets(point: Point) -> bool:
        with suppress(Fault):
            return all(replaced_in(each.evaluate(values), point) is True for each in assume)
        return False

    streams = random_points(order, False), simple_points(order)
    tried = chain.from_iterable(islice(stream, _TRIED_POINTS) for stream in streams)
    return list(islice(filter(meets, (dict(zip(order, at, strict=True)) for at in tried)), _POINTS))
