"""A pool of fair variants: distinct, with every key following from what the student sees."""

from collections.abc import Callable, Collection
from operator import itemgetter
from typing import NamedTuple

from cardproof import expr
from cardproof.diagnostics import Fault, KeyPath
from cardproof.printed import Printed, Slot
from cardproof.question import Json
from cardproof.source.cards import Choice
from cardproof.variants.compiled import Compiled, Flawed, Line, Values, flaw, listed
from cardproof.variants.draws import Identity, Rejected, Sampler, Stream
from cardproof.variants.keys import Key, forms, key_of, vet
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
    printed: dict[KeyPath, list[Printed]]
    """The texts of the front."""
    verdicts: tuple[expr.Decision, ...]
    filling: Filling | None
    """None for a draw that was only tried."""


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
        self._parts = list(zip(compiled.parts, forms(self.sampler), strict=True))
        self._choice = compiled.card if isinstance(compiled.card, Choice) else None
        self._front = {
            path: [(slot, line, self._picker(line)) for slot, line in slots]
            for path, slots in compiled.slots.items()
            if _role(path) in _FRONT
        }
        self._others = [path for path in compiled.slots if path not in self._front]
        others = [line for path in self._others for _, line in compiled.slots[path]]
        self._fallible = [line for line in others if not line.expression.is_working]
        self._asking = [
            line
            for path in self._front
            if _role(path) in _ASKING
            for _, line in compiled.slots[path]
        ]
        self._shown: dict[object, Printed] = {}

    def pool(
        self,
        key: str,
        count: int,
        kept: int,
        avoid: Collection[str] = (),
        is_known: Callable[[Values], bool] | None = None,
    ) -> list[Drawn]:
        """Up to `count` variants, the first `kept` of them written out in full.

        A longer pool starts with the shorter one.
        """
        stream = Stream(self.sampler, key)
        pool: dict[str, Drawn] = {}
        for values, identity in stream:
            if is_known and is_known(values):
                continue
            printed = {path: self._print_front(path, values, identity) for path in self._front}
            plots = {name: plotter.plot(values) for name, plotter in self._plotters.items()}
            front = repr((*printed.values(), plots))
            if front in avoid:
                continue
            try:
                drawn = self._finish(values, printed, plots, front, len(pool) < kept)
            except Rejected as rejection:
                stream.reject(rejection)
                continue
            if (twin := pool.setdefault(front, drawn)) is not drawn:
                self._refuse_hidden_input(twin, drawn)
                continue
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

    def _finish(
        self,
        values: Values,
        printed: dict[KeyPath, list[Printed]],
        plots: dict[str, Plot],
        front: str,
        keep: bool,
    ) -> Drawn:
        """Raises Rejected for a draw that would be unfair."""
        compiled = self.compiled
        keys = self._keys(values) if keep else ()
        for part, form in () if keep else self._parts:
            vet(part, form, values)
        verdicts = self.verdicts(values) if compiled.conditions else ()
        if self._choice:
            self._vet_choices(self._choice, printed, verdicts, values)
        if not keep:
            for line in self._fallible:
                line.evaluate(values)
            return Drawn(values, printed, verdicts, None)
        whole = printed | {path: self._print(path, values) for path in self._others}
        shown = {name: expr.to_json(values[name]) for name in compiled.variables}
        return Drawn(values, printed, verdicts, Filling(front, shown, whole, keys, verdicts, plots))

    def _keys(self, values: Values) -> tuple[Key, ...]:
        return tuple([key_of(part, form, values) for part, form in self._parts])

    def _print(self, path: KeyPath, values: Values) -> list[Printed]:
        return [_show(slot, line, values, False) for slot, line in self.compiled.slots[path]]

    def _print_front(self, path: KeyPath, values: Values, identity: Identity) -> list[Printed]:
        """Most placeholders show one var, which has far fewer values than the card has variants."""
        printed = []
        for slot, line, inputs in self._front[path]:
            key = inputs(identity), id(slot)
            if (value := self._shown.get(key)) is None:
                exact = _role(path) in _ASKING
                value = self._shown[key] = _show(slot, line, values, exact)
                if exact:
                    self._refuse_hidden_digits(line, values)
            printed.append(value)
        return printed

    def _picker(self, line: Line) -> Callable[[Identity], object]:
        """Takes from a draw's identity the part that a line depends on."""
        reached = self.compiled.reach(line.expression.names)
        places = [place for place, name in enumerate(self.compiled.drawn) if name in reached]
        return itemgetter(*places) if places else len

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
        if self._back(first) != self._back(second):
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

    def _back(self, drawn: Drawn) -> object:
        return (
            [key.entries or key.printed for key in self._keys(drawn.values)],
            [verdict.outcome for verdict in drawn.verdicts],
            [self._print(path, drawn.values) for path in self._others if _role(path) in _BACK],
        )

    def _refuse_hidden_digits(self, line: Line, values: Values) -> None:
        if not (hidden := expr.hidden_digits(line.expression, values)):
            return
        compiled = self.compiled
        whole = [o for o in self._asking if not expr.hidden_digits(o.expression, values)]
        keyed = [part.answer for part in compiled.parts]
        keyed += [condition for condition in compiled.conditions if isinstance(condition, Line)]
        used = compiled.reach(name for key in keyed for name in key.expression.names)
        if lost := sorted(hidden & used - {name for o in whole for name in o.expression.names}):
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
