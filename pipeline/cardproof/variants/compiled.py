"""A card's expressions, compiled once, each with the place to blame when it goes wrong."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from cardproof import expr, grading
from cardproof.diagnostics import Fault, KeyPath
from cardproof.expr import Expression, Functions, Rng, Value
from cardproof.printed import Slot
from cardproof.question import AskedUnit
from cardproof.source.answers import Answer, Simulation
from cardproof.source.any_card import Card
from cardproof.source.cards import Computed, TrueFalse

Values = Mapping[str, Value]
Slots = Mapping[KeyPath, tuple[Slot, ...]]


def listed(values: Values, names: Iterable[str]) -> str:
    """`with a = 1, b = 2`, or nothing if there are no such values."""
    pairs = [f"{name} = {expr.describe(values[name])}" for name in names if name in values]
    return f"with {', '.join(pairs)}" if pairs else ""


class CompiledExpression(NamedTuple):
    expression: Expression
    path: KeyPath
    inputs: tuple[str, ...]
    """The drawn vars that its value depends on, to quote in messages."""
    offset: int = 0

    def evaluate(self, values: Values, rng: Rng | None = None) -> Value:
        try:
            return self.expression.evaluate(values, rng)
        except Fault as fault:
            raise self.blame(fault, values) from None

    def holds(self, values: Values) -> bool:
        try:
            return self.expression.holds(values)
        except Fault as fault:
            raise self.blame(fault, values) from None

    def blame(self, fault: Fault, values: Values) -> Fault:
        given = listed(values, self.inputs)
        remedy = fault.remedy
        if isinstance(fault, expr.Undefined) and given and "`require`" not in remedy:
            remedy = f"{remedy} Exclude these values with `require`.".strip()
        detail = ", ".join(filter(None, [fault.detail, given]))
        return Fault(fault.message, remedy, fault.offset, detail).placed(self.path, self.offset)


class Scope:
    """The names defined so far. Faults are collected, so that one run reports them all."""

    def __init__(self, functions: Functions, faults: list[Fault], sympy: bool) -> None:
        self.functions, self.faults, self.sympy = functions, faults, sympy
        self.definitions: dict[str, Expression] = {}
        self.inputs: dict[str, tuple[str, ...]] = {}

    def inner(self) -> "Scope":
        scope = Scope(self.functions, self.faults, self.sympy)
        scope.definitions, scope.inputs = dict(self.definitions), dict(self.inputs)
        return scope

    def declare(self, name: str, path: KeyPath) -> None:
        try:
            expr.check_name(name)
            if name in self.inputs:
                raise Fault(f"the name `{name}` is taken in this card", "Choose another.")
        except Fault as fault:
            self.faults.append(Fault.at(path, fault.message, fault.remedy))
        self.inputs[name] = ()

    def define(self, name: str, code: CompiledExpression, path: KeyPath) -> CompiledExpression:
        self.declare(name, path)
        self.definitions[name] = code.expression
        self.inputs[name] = (name,) if code.expression.draws or not code.inputs else code.inputs
        return code

    def alias(self, name: str, other: str) -> None:
        self.definitions[name], self.inputs[name] = self.definitions[other], self.inputs[other]

    def compile(
        self, source: str, path: KeyPath, offset: int = 0, draws: bool = False
    ) -> CompiledExpression:
        try:
            expression = expr.compile_expression(
                source, self.inputs, self.functions, self.definitions
            )
            if expression.draws and not draws:
                raise Fault("a draw belongs in `vars`", "Give it a name there, and use the name.")
        except Fault as fault:
            self.faults.append(fault.placed(path, offset))
            expression = expr.compile_expression("0", (), self.functions)
        if expression.needs_sympy and not self.sympy:
            raise expr.OutOfTime
        used = {source for name in expression.names for source in self.inputs.get(name, ())}
        return CompiledExpression(
            expression, path, tuple(name for name in self.inputs if name in used), offset
        )

    def each(self, sources: Iterable[str], path: KeyPath) -> tuple[CompiledExpression, ...]:
        return tuple(self.compile(source, (*path, i)) for i, source in enumerate(sources))

    def variables(self, sources: Mapping[str, str], path: KeyPath) -> dict[str, CompiledExpression]:
        return {
            name: self.define(name, self.compile(source, (*path, name), draws=True), (*path, name))
            for name, source in sources.items()
        }


@expr.remembered
def shared_functions(definitions: tuple[tuple[str, str], ...]) -> Functions:
    """The functions with these signatures and bodies. Raises Fault."""
    if not definitions:
        return Functions()
    return shared_functions(definitions[:-1]).extended(*definitions[-1])


class Experiment(NamedTuple):
    variables: dict[str, CompiledExpression]
    mean: CompiledExpression
    where: CompiledExpression | None
    trials: int


class CompiledPart(NamedTuple):
    """One answer of a computed card."""

    name: str
    path: KeyPath
    answer: CompiledExpression
    tolerance: grading.Tolerance | None = None
    options: tuple[str, ...] = ()
    checks: tuple[CompiledExpression, ...] = ()
    mistakes: tuple[CompiledExpression, ...] = ()
    experiment: Experiment | None = None
    equivalence: expr.Equivalence = expr.Equivalence()
    asked_unit: AskedUnit | None = None
    form: str | None = None
    margin: CompiledExpression | None = None
    """The var that holds the tolerance, if one does."""
    accept: tuple[str, ...] = ()

    def in_variant(self, values: Values) -> "CompiledPart":
        """With the tolerance that these values give."""
        if not self.margin:
            return self
        value = self.margin.evaluate(values)
        if expr.kind(value) != "number" or expr.entries(value)[0] <= 0:
            message = f"a tolerance is a positive number, but this is {expr.describe(value)}"
            raise self.margin.blame(Fault(message, "Exclude that with `require`."), values)
        return self._replace(tolerance=grading.absolute(expr.entries(value)[0]))

    def __hash__(self) -> int:
        return hash(self.answer.expression)


class CompiledCard:
    def __init__(
        self, card: Card, slots: Slots, functions: tuple[tuple[str, str], ...], sympy: bool
    ) -> None:
        """`sympy` is false where no time may be spent in SymPy, as nothing could stop it."""
        self.card = card
        self.proofs = True
        """Whether to try for proofs. Counterexamples are looked for either way."""
        self.faults: list[Fault] = []
        self.scope = scope = Scope(shared_functions(functions), self.faults, sympy)
        self.domains: Mapping[str, str] = card.symbols or {}
        for name in self.domains:
            scope.declare(name, ("symbols", name))
        self.constants = scope.inner()
        """What an example's values may mention: the symbols and nothing else."""
        self.variables = scope.variables(card.vars or {}, ("vars",))
        self.assumptions = scope.each(card.assume, ("assume",))
        answers = card.answers if isinstance(card, Computed) else []
        self.parts = [self._part(*answer) for answer in answers]
        # A part to tick or to write has a name, but no value for an expression to use.
        names = scope.inner()
        for index, part in enumerate(card.parts if isinstance(card, Computed) else ()):
            if not part.answer:
                names.declare(part.name, ("parts", index, "name"))
        self.requirements = scope.each(card.require, ("require",))
        self.conditions = self._conditions()
        """A true/false card's claim or instance, or for each choice whether it is correct."""
        self.slots = {
            path: [(s, scope.compile(s.expression, s.origin or path, s.offset)) for s in held]
            for path, held in slots.items()
        }
        self.drawn = [name for name, code in self.variables.items() if code.expression.draws]

    def _part(self, name: str, path: KeyPath, answer: Answer) -> CompiledPart:
        experiment = (
            self._experiment(answer.simulate, (*path, "simulate")) if answer.simulate else None
        )
        code = self.scope.compile(answer.answer, (*path, "answer"))
        self.scope.define(name, code, (*path, "name" if path else "answer"))
        inner = self.scope.inner()
        inner.alias("answer", name)
        mistakes = tuple(
            inner.compile(slip.answer, (*path, "mistakes", i, "answer"))
            for i, slip in enumerate(answer.mistakes)
        )
        tolerance, margin = self._tolerance(answer.tolerance, (*path, "tolerance"))
        checks = inner.each(answer.checks, (*path, "checks"))
        equivalence = expr.Equivalence()
        if answer.up_to:
            uses = expr.AnswerUses([check.expression for check in checks], (name, "answer"))
            equivalence = expr.Equivalence(answer.up_to, uses.differentiated_in)
        return CompiledPart(
            name, path, code, tolerance, answer.options, checks, mistakes, experiment, equivalence
        )._replace(
            asked_unit=self._asked_unit(answer, path),
            form=answer.form,
            margin=margin,
            accept=answer.accept,
        )

    def _tolerance(
        self, written: str, path: KeyPath
    ) -> tuple[grading.Tolerance | None, CompiledExpression | None]:
        if written in self.variables:
            return grading.DEFAULT, self.scope.compile(written, path)
        try:
            return grading.parse_tolerance(written) if written else None, None
        except Fault as fault:
            self.faults.append(fault.placed(path))
            return None, None

    def _asked_unit(self, answer: Answer, path: KeyPath) -> AskedUnit | None:
        if answer.ask_unit:
            from cardproof.variants.asked_unit import asked_unit

            try:
                return asked_unit(answer.unit)
            except Fault as fault:
                self.faults.append(fault.placed((*path, "unit" if answer.unit else "ask_unit")))
        return None

    def _experiment(self, simulation: Simulation, path: KeyPath) -> Experiment:
        scope = self.scope.inner()
        variables = scope.variables(simulation.vars, (*path, "vars"))
        mean = scope.compile(simulation.mean, (*path, "mean"), draws=True)
        where = scope.compile(simulation.where, (*path, "where")) if simulation.where else None
        return Experiment(variables, mean, where, simulation.trials)

    def _conditions(self) -> list[CompiledExpression | bool]:
        card = self.card
        if isinstance(card, TrueFalse):
            source, key = (card.instance, "instance") if card.instance else (card.claim, "claim")
            return [self.scope.compile(source, (key,)) if source else bool(card.answer)]
        return [
            self.scope.compile(choice.correct, (*choices.path, "choices", i, "correct"))
            if choice.verdict is None
            else choice.verdict
            for choices in card.choice_lists
            for i, choice in enumerate(choices.owner.choices)
        ]

    @property
    def shown(self) -> set[str]:
        """The names in the placeholders of the question."""
        asking = (held for path, held in self.slots.items() if path[-1] in _ASKING)
        return {name for held in asking for _, code in held for name in code.expression.names}

    def symbols(self) -> dict[str, Value]:
        return {name: expr.symbol(name, domain) for name, domain in self.domains.items()}

    def constant(self, source: str, path: KeyPath) -> Value:
        """A value that may mention the symbols, and no other name of the card."""
        code = self.constants.compile(source, path)
        if self.faults:
            raise self.faults.pop()
        return code.evaluate(self.symbols())

    def reach(self, names: Iterable[str], ends: Container[str] | None = None) -> set[str]:
        """These names, and all that they are worked out from, as far as `ends` or the draws."""
        ends = self.drawn if ends is None else ends
        reached, pending = set(), list(names)
        while pending:
            if (name := pending.pop()) not in reached:
                reached.add(name)
                definition = self.scope.definitions.get(name)
                pending += definition.names if definition and name not in ends else ()
        return reached

    def settle(self, code: CompiledExpression, values: Values) -> expr.Decision:
        """Whether a condition holds, for all values of any symbols in it."""
        try:
            return self._settle(code, values)
        except expr.Undecided as fault:
            return expr.Decision("undecided", reason=f"{fault.message}. {fault.remedy}".strip())
        except expr.NoLimit as fault:
            # A claim marked false may rightly be about a limit that does not exist.
            if code.path in _CLAIMS:
                return expr.Decision("undecided", reason=fault.message)
            raise code.blame(fault, values) from None
        except Fault as fault:
            raise code.blame(fault, values) from None

    def _settle(self, code: CompiledExpression, values: Values) -> expr.Decision:
        holds = None
        if not self.domains:
            holds = code.expression.holds(values)
        elif code.path not in _CLAIMS and not self._is_costly(
            self.reach(code.expression.names, ())
        ):
            # A check often integrates its symbols away, and is then a plain truth value.
            holds = code.expression.outright(values)
        if holds is None:
            return self.decide(code, values, self.domains, self.assumptions)
        return _PROVED if holds else expr.Decision("refuted", code.expression.sides(values))

    def _is_costly(self, needed: Container[str]) -> bool:
        return any(var.expression.needs_sympy for n, var in self.variables.items() if n in needed)

    def decide(
        self,
        code: CompiledExpression,
        values: Values,
        domains: Mapping[str, str],
        assumptions: Sequence[CompiledExpression],
    ) -> expr.Decision:
        names = [name for each in (code, *assumptions) for name in each.expression.names]
        if "answer" in names:
            names += (part.name for part in self.parts)
        # A rival to the key may hold symbols that the key's own expression does not.
        names += [x for name in names if name in values for x in expr.symbol_names(values[name])]
        # Through the draws too, since one may choose between formulas.
        needed = self.reach(names, ends=())
        domains = {name: domain for name, domain in domains.items() if name in needed}

        def at(bound: Values) -> Values:
            """Vars are worked out again, but an answer is taken as it is shown to the student."""
            point = {**values, **bound}
            for name in (name for name in values if name in needed and name not in bound):
                if name in self.variables and name not in self.drawn:
                    point[name] = self.variables[name].expression.evaluate(point)
                else:
                    point[name] = expr.substitute(values[name], dict(bound))
            return point

        assumed = [assumption.expression for assumption in assumptions]
        up_to = [part.equivalence.up_to for part in self.parts if code in part.checks]
        costly = self._is_costly(needed)
        return expr.decide(
            code.expression, at, domains, assumed, costly, "constant" in up_to, self.proofs
        )


_CLAIMS = (("claim",), ("instance",))
_ASKING = ("question", "statement", "ask")
_PROVED = expr.Decision("proved")
