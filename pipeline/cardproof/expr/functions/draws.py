"""Random draws. Those from a distribution are in `sampling`."""

from functools import lru_cache

from cardproof.diagnostics import Fault
from cardproof.expr import reals
from cardproof.expr.arithmetic import add, divide, multiply, subtract
from cardproof.expr.functions.lists import filled
from cardproof.expr.limits import Undefined, spend, spend_on_list
from cardproof.expr.rng import Rng
from cardproof.expr.table import builtin
from cardproof.expr.values import RATIONAL, Distribution, Value, items, number, wrong_kind


@builtin("between", draws=True)
def between(rng: Rng, lo: Value, hi: Value, step: Value = None) -> Value:
    if step is None and type(lo) is type(hi) is int and lo <= hi:
        return lo + rng.below(hi - lo + 1)
    first, size, count = _grid(number(lo), number(hi), step if step is None else number(step))
    return add(first, multiply(size, rng.below(count)))


@lru_cache(maxsize=256, typed=True)
def _grid(lo: Value, hi: Value, step: Value) -> tuple[Value, Value, int]:
    """The first value, the step, and how many values there are."""
    size = 1 if step is None else step
    if not (type(lo) in RATIONAL and type(hi) in RATIONAL and type(size) in RATIONAL):
        lo, hi, size = (reals.concrete(x, "each argument of `between`") for x in (lo, hi, size))
    if reals.sign(size) <= 0:
        raise Fault("the step of `between` must be positive")
    span = divide(subtract(hi, lo), size)
    steps = span if type(span) is int else reals.floor(span)
    if steps < 0:
        raise Undefined("`between` has its lower end above its upper end", "Put the lower first.")
    if step is None and type(reals.settle(span)) is not int and (type(lo) is not int or not steps):
        raise Fault(
            "`between` goes in steps of 1, which do not lead from this lower end to the upper",
            "Give a step, as in `between(0.1, 0.9, step=0.1)`.",
        )
    return lo, size, steps + 1


@builtin("choice", draws=True)
def choice(rng: Rng, first: Value, *others: Value) -> Value:
    """One of the arguments, or one item of a lone list."""
    options = (
        filled(first, "choice") if isinstance(first, tuple) and not others else (first, *others)
    )
    return options[rng.below(len(options))]


@builtin("shuffled", draws=True)
def shuffled(rng: Rng, values: Value) -> Value:
    return _without_replacement(rng, values, len(items(values)))


def _without_replacement(rng: Rng, values: Value, count: int) -> tuple[Value, ...]:
    pool = list(items(values))
    if count > len(pool):
        raise Undefined(f"`sample` cannot take more than the {len(pool)} items of this list")
    spend(4 * count)
    for place in range(count):
        other = place + rng.below(len(pool) - place)
        pool[place], pool[other] = pool[other], pool[place]
    return tuple(pool[:count])


@builtin("sample", draws=True)
def sample(rng: Rng, source: Value, n: Value = None) -> Value:
    """Independent draws from a distribution, or items of a list without replacement."""
    count = 1 if n is None else reals.whole(n, "the size of a sample")
    if count < 0:
        raise Undefined("the size of a sample cannot be negative")
    spend_on_list(count)
    if isinstance(source, tuple):
        drawn = _without_replacement(rng, source, count)
    elif type(source) is Distribution:
        from cardproof.expr.functions.sampling import draw

        drawn = draw(rng, source, count)
    else:
        raise wrong_kind("a distribution or a list", source)
    return drawn[0] if n is None else drawn
