"""Draw one card's variants, and weigh the evidence for its key."""

from collections.abc import Iterator

from cardproof import expr
from cardproof.diagnostics import Fault
from cardproof.question import Status
from cardproof.source.answers import Example
from cardproof.source.cards import TrueFalse
from cardproof.variants.compiled import CompiledCard, CompiledExpression, CompiledPart, Values
from cardproof.variants.data import Key, VariantData
from cardproof.variants.given import recorded_values
from cardproof.variants.keys import key_as_written
from cardproof.variants.own_numbers import OwnNumbers, inputs
from cardproof.variants.pool import Drawn, VariantDrawer
from cardproof.variants.shares import Demand, GradedVariants
from cardproof.variants.written_key import NAME, VERDICT, WrittenKey, written_keys
from cardproof.verify import simulation
from cardproof.verify.checks import Keyed, run_checks, weigh_checks
from cardproof.verify.claims import judge_statement
from cardproof.verify.examples import ExampleResult, given_values, run_example
from cardproof.verify.own_symbols import key_symbols, keys_at
from cardproof.verify.proof import holds_for_all
from cardproof.verify.sensitivity import weigh_examples
from cardproof.verify.task import Given, Task, Verification
from cardproof.verify.variety import repeated_keys

SIMULATED_VARIANTS = 3
_WEAKEST_FIRST = [Status.UNCHECKED, Status.DERIVED, Status.SIMULATED, Status.CHECKED, Status.PROVED]

Weighed = Iterator[tuple[Status, str]]
"""What one kind of evidence is worth, with a sentence for the author."""


def verify_card(task: Task, seconds: float, sympy: bool) -> Verification:
    """Raises Fault and OutOfTime."""
    expr.forget_results()
    with expr.time_limit(seconds):
        return _Evidence(task, sympy).run()


class _Evidence:
    def __init__(self, task: Task, sympy: bool) -> None:
        self.task = task
        self.compiled = CompiledCard(task.card, task.slots, task.functions, sympy)
        self.compiled.proofs = task.proofs
        self.written = written_keys(self.compiled, task.hidden)
        self.drawer = VariantDrawer(self.compiled)
        self.examples: tuple[Example, ...] = getattr(task.card, "examples", ())
        self.worked: list[ExampleResult] = []
        self.faults: list[Fault] = []
        self.evidence: list[str] = []
        self.notes: list[str] = []
        self.departures: list[str] = []
        self.unmet: list[Fault] = []
        """For each requirement that typed values break."""
        self.confirmed: set[str] = set()
        """The parts that a check or a simulation bears out. Examples say nothing of new values."""

    def run(self) -> Verification:
        task, graded = self.task, None
        key = f"{task.seed} {task.bank} {task.card.id}"
        if task.given and not task.weigh:
            return Verification(Status.CHECKED, worked=tuple(map(self._worked, task.given)))
        if task.card.units and task.weigh:
            from cardproof.verify.units import check_units

            faults, sentence = check_units(self.compiled)
            if faults:
                return Verification(Status.FAILED, faults=tuple(faults))
            self.evidence.append(sentence)
        if task.given:
            variants = [self._given(task.given[0])]
        elif task.demand:
            variants, graded = self._deal(task.demand, key)
        else:
            variants = self.drawer.pool(key, task.tried, task.size)
        if task.weigh:
            self._run_examples()
        status = self._judged(variants)
        if errors := self._errors():
            return Verification(Status.FAILED, faults=errors)
        values = next((variant.values for variant in variants if variant.data), None)
        typed = task.given[0].typed if task.given else {}
        kept = tuple(variant.data for variant in variants if variant.data)
        if task.weigh:
            self.faults += repeated_keys(self.compiled, kept)
        return Verification(
            status, kept, tuple(self.faults), tuple(self.evidence), len(variants), graded
        )._replace(
            inputs=inputs(self.compiled) + (key_symbols(self.compiled, values) if values else ()),
            notes=tuple(self.notes),
            departures=tuple(self.departures),
            substituted=tuple(keys_at(self.compiled, values, typed)) if values else (),
        )

    def _judged(self, variants: list[Drawn]) -> Status:
        card = self.task.card
        return (
            self._statement(card, variants) if isinstance(card, TrueFalse) else self._keys(variants)
        )

    def _errors(self) -> tuple[Fault, ...]:
        """A requirement may be there only to keep numbers tidy. Checks that hold can tell."""
        errors = tuple(fault for fault in self.faults if fault.severity == "error")
        parts = {part.name for part in self.compiled.parts}
        is_unchecked = any(isinstance(c, CompiledExpression) for c in self.compiled.conditions)
        if self.unmet and (errors or is_unchecked or not parts or parts - self.confirmed):
            return tuple(self.unmet)
        return errors

    def _given(self, given: Given) -> Drawn:
        sampler = self.drawer.sampler
        if not given.typed:
            return self.drawer.given(recorded_values(sampler, given.recorded))
        own = OwnNumbers(sampler, given.typed)
        values, self.unmet = own.values(given.recorded), own.unmet
        try:
            drawn = self.drawer.given(values)
        except Fault as fault:
            raise next(iter(self.unmet), fault) from None
        self.departures += own.departures(values)
        self.notes += [*own.notes(values), *dict.fromkeys(self.drawer.front.roundings(values))]
        assert drawn.data
        for name in own.unused():
            del drawn.data.values[name]
        return drawn

    def _worked(self, given: Given) -> VariantData | Fault:
        self.faults, self.unmet = [], []
        try:
            self._judged([drawn := self._given(given)])
        except Fault as fault:
            return fault
        assert drawn.data
        return next(iter(self._errors()), drawn.data)

    def _deal(self, demand: Demand, key: str) -> tuple[list[Drawn], GradedVariants]:
        from cardproof.variants.dealing import deal
        from cardproof.variants.supply import Supply

        worked = [
            given_values(self.compiled, example, ("examples", index))
            for index, example in enumerate(self.examples)
        ]

        def is_example(values: Values) -> bool:
            return any(
                all(expr.same(values[name], given[name]) for name in shared)
                for given in worked
                if (shared := given.keys() & self.compiled.drawn)
            )

        return deal(Supply(self.drawer, key, is_example), demand)

    def _run_examples(self) -> None:
        for index, example in enumerate(self.examples):
            try:
                result = run_example(self.drawer, self.written, example, ("examples", index))
            except Fault as fault:
                self.faults += fault.faults
                continue
            self.worked.append(result)
            self.evidence.append(result.sentence)

    def _keys(self, variants: list[Drawn]) -> Status:
        """That of the weakest key that is worked out. Prose beside it takes nothing away."""
        statuses = []
        for index, part in enumerate(self.compiled.parts):
            keyed = [(each.values, each.data.keys[index]) for each in variants if each.data]
            try:
                statuses.append(self._part(part, [each.values for each in variants], keyed))
            except Fault as fault:
                self.faults += fault.faults
            self._warn_if_zero_passes(part, [key for _, key in keyed])
        statuses += (self._text(written, variants) for written in self.written.values())
        worked_out = (status for status in statuses if status is not Status.PROSE)
        return min(worked_out, key=_WEAKEST_FIRST.index, default=Status.PROSE)

    def _statement(self, card: TrueFalse, variants: list[Drawn]) -> Status:
        status, sentence, fault = judge_statement(self.compiled, card, variants)
        self.evidence += [sentence] if sentence else []
        self.faults += [fault] if fault else []
        if status is Status.DERIVED and self._is_expected(VERDICT):
            return self._by_verdicts(VERDICT, slice(None))
        return status

    def _text(self, written: WrittenKey, variants: list[Drawn]) -> Status:
        """For a key that is a right choice, a gap or words."""
        if written.is_computed or written.checks or self._is_expected(written.name):
            must_count = written.is_computed or not written.is_derived
            own = self._written(written, variants, must_count)
            if own is not Status.UNCHECKED or must_count:
                return own
        if written.is_derived and self._is_expected(written.verdict_name):
            return self._by_verdicts(written.verdict_name, written.span)
        return Status.DERIVED if written.is_derived else Status.PROSE

    def _is_expected(self, name: str) -> bool:
        return any(name in example.pinned for example in self.worked)

    def _written(self, written: WrittenKey, variants: list[Drawn], must_count: bool) -> Status:
        """Where conditions pick the right choice, each choice's value is a key of its own."""
        groups: dict[CompiledPart, list[Values]] = {}
        for variant in variants if written.checks else variants[: self.task.size]:
            part = written.part(variant.verdicts)
            key = part.answer.evaluate(variant.values)
            groups.setdefault(part, []).append({**variant.values, part.name: key})
        statuses = []
        for part, drawn in groups.items():
            kept = drawn[: self.task.size] if self.task.weigh else []
            keyed = [(values, key_as_written(part, values[part.name])) for values in kept]
            statuses.append(self._part(part, drawn, keyed, must_count))
        # There is none where practice has left no new numbers for a graded output.
        return min(statuses, key=_WEAKEST_FIRST.index, default=Status.UNCHECKED)

    def _by_verdicts(self, name: str, span: slice) -> Status:
        conditions = [
            each.expression.source if isinstance(each, CompiledExpression) else str(each).lower()
            for each in self.compiled.conditions[span]
        ]
        source = conditions[0] if len(conditions) == 1 else f"[{', '.join(conditions)}]"
        part = CompiledPart(name, (), self.compiled.scope.compile(source, ()))
        if objection := weigh_examples(self.drawer.sampler, part, self.worked):
            self.evidence.append(objection)
        return Status.DERIVED if objection else Status.CHECKED

    def _part(
        self, part: CompiledPart, drawn: list[Values], keyed: Keyed, must_count: bool = True
    ) -> Status:
        undecided: dict[CompiledExpression, str] = {}
        for values in drawn if part.checks else ():
            undecided |= run_checks(self.compiled, part, values)
        if not self.task.weigh:
            return Status.CHECKED
        weighed = [*self._by_checks(part, keyed, undecided), *self._by_simulation(part, keyed)]
        # A requirement may rule out a tie, at which a verdict or label passes its checks by chance.
        is_verdict = any(isinstance(values.get(part.name), bool | str) for values in drawn[:1])
        if not is_verdict and any(status is not Status.UNCHECKED for status, _ in weighed):
            self.confirmed.add(part.name)
        if not any(status in (Status.CHECKED, Status.PROVED) for status, _ in weighed):
            weighed += self._by_examples(part)
        notes = [note for _, note in weighed if note]
        self.evidence += (f"{part.name}: {note}".replace("\n", "; ") for note in notes)
        statuses = (status for status, _ in weighed)
        status = max(statuses, key=_WEAKEST_FIRST.index, default=Status.UNCHECKED)
        if status is Status.UNCHECKED and must_count:
            name = part.name.removeprefix(f"{NAME} of ")
            subject = "the answer" if name in ("answer", NAME) else f"part `{name}`"
            simulate = "" if part.name.startswith(NAME) else " `simulate`,"
            fault = Fault.at(
                part.answer.path,
                f"{subject} of `{self.compiled.card.id}` has no independent evidence",
                f"Add `checks` that reach it by another route,{simulate} or `examples` at "
                "ordinary values that are exact or have three digits.",
                "\n".join(notes),
                "warning",
            )
            self.faults.append(fault)
        return status

    def _by_examples(self, part: CompiledPart) -> Weighed:
        objection = weigh_examples(self.drawer.sampler, part, self.worked)
        if objection is not None:
            yield Status.UNCHECKED if objection else Status.CHECKED, objection

    def _by_checks(
        self, part: CompiledPart, keyed: Keyed, undecided: dict[CompiledExpression, str]
    ) -> Weighed:
        if not part.checks:
            return
        compiled = self.compiled
        counting, sentence = weigh_checks(compiled, part, keyed, undecided)
        if not counting:
            yield Status.UNCHECKED, sentence
            return
        is_general = keyed[0][1].kind == "formula" and not compiled.drawn
        yield Status.PROVED if is_general else Status.CHECKED, sentence
        if self.task.prove and compiled.drawn and not part.name.startswith(NAME):
            if holds_for_all(self.drawer.sampler, part, counting):
                yield Status.PROVED, "they are proved for all values"
            else:
                yield Status.CHECKED, "they are not proved for all values"

    def _by_simulation(self, part: CompiledPart, keyed: Keyed) -> Weighed:
        if experiment := part.experiment:
            rng = expr.Rng(f"simulate {self.task.bank} {self.task.card.id} {part.name}")
            runs = [
                simulation.simulate(part, experiment, values, key, rng)
                for values, key in keyed[:SIMULATED_VARIANTS]
            ]
            best = min(runs, key=lambda run: (run.settles, run.resolution))
            counts = best.resolution <= simulation.COARSE
            yield Status.SIMULATED if counts else Status.UNCHECKED, best.sentence

    def _warn_if_zero_passes(self, part: CompiledPart, keys: list[Key]) -> None:
        numbers = [number for key in keys for number in key.entries if number.value]
        if (
            self.task.weigh
            and numbers
            and all(abs(number.value) <= number.tolerance for number in numbers)
        ):
            message, remedy = "this takes 0 for the answer in every variant", "Try `2%` or `3 sf`."
            path = (*part.path, "tolerance")
            self.faults.append(Fault.at(path, message, remedy, severity="warning"))
