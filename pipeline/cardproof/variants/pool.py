"""A pool of fair variants: distinct, with every key following from what the student sees."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from cardproof import expr
from cardproof.diagnostics import Fault, KeyPath
from cardproof.printed import Printed, Slot
from cardproof.question import Json
from cardproof.source.cards import Choice
from cardproof.variants.compiled import Compiled, Flawed, Line, Values, flaw, listed
from cardproof.variants.draws import Rejected, Sampler, Stream
from cardproof.variants.keys import Key, forms, key_of
from cardproof.variants.plots import Plot, Plotter

_ASKING = {"question", "statement", "ask"}
_FRONT = _ASKING | {"term", "text", "steps", "figures", "unit"}
_BACK = {"answer", "definition", "right"}


class Filling(NamedTuple):
    """All that one variant adds to its card, as plain data."""

    front: str
    """What the student sees of it, as a string to compare."""
    values: dict[str, Json]
    printed: dict[KeyPath, list[Printed]]
    keys: tuple[Key, ...]
    verdicts: tuple[expr.Decision, ...]
    plots: dict[str, Plot]


class Drawn(NamedTuple):
    values: Values
    filling: Filling


def _role(path: KeyPath) -> str | int:
    """`question`, `hints`, or within a part or a choice its own key, such as `ask`."""
    return path[2] if path[0] in ("parts", "choices") else path[0]


class Drawer:
    def __init__(self, compiled: Compiled, deadline: float) -> None:
        self.compiled = compiled
        self._plotters = {
            name: Plotter(figure, ("figures", name), compiled.scope)
            for name, figure in (compiled.card.figures or {}).items()
        }
        if compiled.findings:
            raise Flawed(*compiled.findings)
        self.sampler = Sampler(compiled, deadline)
        self.forms = forms(self.sampler)
        self._front = [path for path in compiled.slots if _role(path) in _FRONT]
        self._others = [path for path in compiled.slots if path not in self._front]
        self._asking = [
            line
            for path in self._front
            if _role(path) in _ASKING
            for _, line in compiled.slots[path]
        ]

    def pool(
        self,
        key: str,
        count: int,
        avoid: Collection[str] = (),
        is_known: Callable[[Values], bool] | None = None,
    ) -> list[Drawn]:
        """Up to `count` variants. A longer pool starts with the shorter one."""
        stream = Stream(self.sampler, key)
        seen: set[str] = set()
        pool: dict[str, Drawn] = {}
        for values in stream:
            identity = repr([expr.to_json(values[name]) for name in self.compiled.drawn])
            if identity in seen or (is_known and is_known(values)):
                continue
            seen.add(identity)
            try:
                filling = self._fill(values, avoid)
            except Rejected as rejection:
                stream.reject(rejection)
                continue
            if filling is None:
                continue
            if twin := pool.get(filling.front):
                self._refuse_hidden_input(twin, Drawn(values, filling))
                continue
            self._refuse_hidden_digits(values)
            pool[filling.front] = Drawn(values, filling)
            stream.used()
            if len(pool) == count:
                break
        if not pool and not avoid:
            raise stream.failure()
        return list(pool.values())

    def verdicts(self, values: Values) -> tuple[expr.Decision, ...]:
        return tuple(
            self.compiled.settle(condition, values)
            if isinstance(condition, Line)
            else expr.Decision("proved" if condition else "refuted")
            for condition in self.compiled.conditions
        )

    def _fill(self, values: Values, avoid: Collection[str]) -> Filling | None:
        compiled = self.compiled
        printed = {path: self._print(path, values) for path in self._front}
        plots = {name: plotter.plot(values) for name, plotter in self._plotters.items()}
        front = repr((list(printed.values()), plots))
        if front in avoid:
            return None
        parts = zip(compiled.parts, self.forms, strict=True)
        keys = tuple(key_of(part, form, values) for part, form in parts)
        verdicts = self.verdicts(values) if compiled.conditions else ()
        if isinstance(compiled.card, Choice):
            self._vet_choices(compiled.card, printed, verdicts, values)
        printed |= {path: self._print(path, values) for path in self._others}
        shown = {name: expr.to_json(values[name]) for name in compiled.variables}
        return Filling(front, shown, printed, keys, verdicts, plots)

    def _print(self, path: KeyPath, values: Values) -> list[Printed]:
        exact = _role(path) in _ASKING
        return [_show(slot, line, values, exact) for slot, line in self.compiled.slots[path]]

    def _vet_choices(
        self,
        card: Choice,
        printed: dict[KeyPath, list[Printed]],
        verdicts: tuple[expr.Decision, ...],
        values: Values,
    ) -> None:
        texts = set()
        for index, (choice, verdict) in enumerate(zip(card.choices, verdicts, strict=True)):
            path = ("choices", index, "text")
            text = choice.text.strip()
            for (slot, _), value in zip(
                self.compiled.slots.get(path, ()), printed.get(path, ()), strict=True
            ):
                text = text.replace(f"<<{slot.expression}>>", str(value), 1)
            if text in texts:
                raise Rejected(path, "this choice equals another in every variant", "Change one.")
            texts.add(text)
            if verdict.outcome == "undecided":
                raise flaw(
                    ("choices", index, "correct"), "this could not be decided", "Simplify it."
                )
        if not any(verdict.outcome == "proved" for verdict in verdicts):
            remedy = "Cover this case with a choice, or exclude these values with `require`."
            raise flaw(
                ("choices",), "no choice is correct", remedy, listed(values, self.compiled.drawn)
            )

    def _refuse_hidden_input(self, first: Drawn, second: Drawn) -> None:
        """Two variants that look alike must have one key."""
        if _backs(first.filling) != _backs(second.filling):
            names = [
                n for n in self.compiled.drawn if not expr.same(first.values[n], second.values[n])
            ]
            raise flaw(
                ("vars", names[0]),
                "the key depends on a value that the question does not show",
                f"Show it, as in `<<{names[0]}>>`.",
                f"the question reads the same {listed(first.values, names)} "
                f"as {listed(second.values, names)}",
            )

    def _refuse_hidden_digits(self, values: Values) -> None:
        compiled = self.compiled
        for line in self._asking:
            if not (hidden := expr.hidden_digits(line.expression, values)):
                continue
            whole = [o for o in self._asking if not expr.hidden_digits(o.expression, values)]
            keyed = [part.answer for part in compiled.parts]
            keyed += [line for line in compiled.conditions if isinstance(line, Line)]
            used = compiled.reach(name for key in keyed for name in key.expression.names)
            if lost := sorted(hidden & used - {n for o in whole for n in o.expression.names}):
                fault = Fault(
                    f"the question rounds `{lost[0]}`, but the key uses all its digits",
                    "Round it where it is defined under `vars`, and show that.",
                )
                raise line.blame(fault, values)


def _show(slot: Slot, line: Line, values: Values, exact: bool) -> Printed:
    try:
        return expr.show(line.expression.evaluate(values), slot, exact=exact)
    except Fault as fault:
        raise line.blame(fault, values) from None


def _backs(filling: Filling) -> object:
    return (
        [key.entries or key.printed for key in filling.keys],
        [verdict.outcome for verdict in filling.verdicts],
        [printed for path, printed in filling.printed.items() if _role(path) in _BACK],
    )
