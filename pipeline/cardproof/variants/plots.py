"""A figure's expressions, and the numbers that they give in one variant."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import nan
from typing import Any

from cardproof import expr
from cardproof.diagnostics import Fault, KeyPath
from cardproof.source.figures import SERIES, Curve, Dots, Figure, Histogram
from cardproof.variants import summaries
from cardproof.variants.compiled import CompiledExpression, Scope, Values
from cardproof.variants.drawing import Plot, Series
from cardproof.variants.summaries import Numbers

MAX_POINTS = 2000
_SEGMENTS = 120
MAX_BINS = 200
_ENTRIES = {"arrows": (2, "`[from, to]`"), "texts": (1, "one number")}


class Plotter:
    def __init__(self, figure: Figure, path: KeyPath, scope: Scope) -> None:
        self._figure, self._path = figure, path
        self._codes: dict[KeyPath, CompiledExpression] = {}
        self._compile(scope, figure, path, "x", "y")
        for index, curve in enumerate(figure.curves):
            at = (*path, "curves", index)
            self._compile(scope, curve, at, "range", "shade")
            inner = scope.inner()
            inner.definitions.pop(curve.over, None)
            inner.inputs[curve.over] = ()
            self._compile(inner, curve, at, "x", "y")
        for kind in SERIES[1:]:
            for index, marks in enumerate(getattr(figure, kind)):
                self._compile(scope, marks, (*path, kind, index), "x", "y", "data", "bins")

    def _compile(self, scope: Scope, model: object, path: KeyPath, *keys: str) -> None:
        for key in keys:
            if source := getattr(model, key, ""):
                self._codes[(*path, key)] = scope.compile(source, (*path, key))

    def plot(self, values: Values) -> Plot:
        figure, path = self._figure, self._path
        makers: dict[str, Callable[[Any, KeyPath, Values], Series]] = {
            "curves": self._curve,
            "histograms": self._histogram,
            "boxes": self._box,
        }
        series = [
            makers.get(kind, self._marks)(model, (*path, kind, index), values)
            for kind in SERIES
            for index, model in enumerate(getattr(figure, kind))
        ]
        if not series:
            remedy = f"Add an `svg`, or some of: {', '.join(SERIES)}."
            raise Fault.at(path, "this figure is empty", remedy)
        x, y = (_floats(self._span((*path, axis), values)) for axis in "xy")
        return Plot(tuple(series), x, y, figure.equal, figure.ticks)

    def _marks(self, marks: object, path: KeyPath, values: Values) -> Series:
        kind = str(path[-2])
        x, y = (_floats(self._numbers((*path, axis), values)) for axis in "xy")
        if kind in _ENTRIES and not len(x) == len(y) == _ENTRIES[kind][0]:
            raise Fault.at(path, f"`x` and `y` must each be {_ENTRIES[kind][1]}")
        if len(x) != len(y):
            raise Fault.at(path, f"`x` has {len(x)} entries, and `y` has {len(y)}")
        return Series(kind, path, x, y, hollow=isinstance(marks, Dots) and marks.hollow)

    def _box(self, box: object, path: KeyPath, values: Values) -> Series:
        five, outliers = summaries.box_numbers(self._data(path, values))
        return Series("boxes", path, (int(path[-1]) + 1.0,), _floats((*five, *outliers)))

    def _histogram(self, histogram: Histogram, path: KeyPath, values: Values) -> Series:
        data = self._data(path, values)
        edges = self._edges((*path, "bins"), data, values)
        heights = summaries.bar_heights(data, edges, histogram.density)
        return Series("histograms", path, _floats(edges), _floats(heights))

    def _data(self, path: KeyPath, values: Values) -> Numbers:
        data = self._numbers((*path, "data"), values)
        if not data or max(map(abs, data)) >= _HUGE:
            raise Fault.at((*path, "data"), "this must hold one or more numbers below 1e100")
        return data

    def _edges(self, path: KeyPath, data: Numbers, values: Values) -> Numbers:
        if path not in self._codes:
            return summaries.round_edges(data)
        bins = self._numbers(path, values)
        if len(bins) == 1 and bins[0] in range(1, MAX_BINS + 1):
            return summaries.equal_edges(data, int(bins[0]))
        if not 2 <= len(bins) <= MAX_BINS + 1 or any(a >= b for a, b in pairwise(bins)):
            message = f"`bins` is a number from 1 to {MAX_BINS}, or their edges in ascending order"
            raise Fault.at(path, message)
        if outside := [x for x in data if not bins[0] <= x <= bins[-1]]:
            remedy = "Widen the bins, or exclude such data with `require`."
            raise Fault.at(path, f"the value {float(outside[0]):g} is in no bin", remedy)
        return bins

    def _curve(self, curve: Curve, path: KeyPath, values: Values) -> Series:
        span = self._span((*path, "range"), values) or self._span((*self._path, "x"), values)
        if not span:
            raise Fault.at(
                path, "this curve has no range", "Give it a `range`, or the figure an `x`."
            )
        low, high = (Fraction(f"{float(end):.9g}") for end in span)
        points, undefined = [], []
        for place, running in _steps(low, high):
            at = {**values, curve.over: running}
            try:
                x = self._coordinate((*path, "x"), at, curve.over) if curve.x else place
                points.append((x, self._coordinate((*path, "y"), at, curve.over)))
            except expr.Undefined as fault:
                points.append((nan, nan))
                undefined.append(fault)
        if len(undefined) == len(points):
            raise self._codes[(*path, "y")].blame(undefined[0], values)
        xs, ys = zip(*points, strict=True)
        return Series("curves", path, xs, ys, _floats(self._span((*path, "shade"), values)))

    def _coordinate(self, path: KeyPath, values: Values, over: str) -> float:
        code = self._codes[path]
        try:
            value = code.expression.evaluate(values)
            if expr.kind(value) == "formula":
                # A var may hold a formula in the symbol that the curve runs over.
                value = expr.substitute(value, {over: values[over]})
            if expr.kind(value) != "number":
                raise expr.Undefined(f"{expr.describe(value)} is not a number that can be plotted")
            rough = expr.nearest_float(value)
            return _floats(expr.entries(value))[0] if rough is None else rough
        except expr.Undefined:
            raise
        except Fault as fault:
            raise code.blame(fault, values) from None

    def _numbers(self, path: KeyPath, values: Values) -> Numbers:
        value = self._codes[path].evaluate(values)
        if expr.kind(value) not in ("number", "vector") or len(expr.entries(value)) > MAX_POINTS:
            raise Fault.at(path, f"this must be a list of up to {MAX_POINTS:,} numbers")
        return expr.entries(value)

    def _span(self, path: KeyPath, values: Values) -> Numbers:
        span = self._numbers(path, values) if path in self._codes else ()
        if span and not (len(span) == 2 and -_HUGE < span[0] < span[1] < _HUGE):
            raise Fault.at(path, "a range is `[from, to]`, with the smaller number first")
        return span


_HUGE = 10**100


@lru_cache(maxsize=32)
def _steps(low: Fraction, high: Fraction) -> list[tuple[float, expr.Value]]:
    places = [low + (high - low) * step / _SEGMENTS for step in range(_SEGMENTS + 1)]
    return [(float(place), expr.rational(place)) for place in places]


def _floats(numbers: Numbers) -> tuple[float, ...]:
    return tuple(float(number) if abs(number) < _HUGE else nan for number in numbers)
