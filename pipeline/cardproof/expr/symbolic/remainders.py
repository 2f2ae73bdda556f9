"""Claims about divisibility, which repeat with some period and so have finitely many cases."""

from contextlib import suppress
from itertools import product
from math import lcm, prod
from typing import Any

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import logic
from cardproof.expr.arithmetic import subtract
from cardproof.expr.errors import NoClosedForm
from cardproof.expr.kinds import parts_of, symbols_of
from cardproof.expr.limits import start_work
from cardproof.expr.memos import remembered
from cardproof.expr.operators import CONNECTIVES, Op
from cardproof.expr.symbolic.points import by_name
from cardproof.expr.symbolic.translation import GCD, Translator, guarded
from cardproof.expr.table import replaced
from cardproof.expr.values import Condition, Scalar, Symbol, Symbolic

_MOST_CASES = 10_000


class _Period:
    """Each symbol can be moved on by `length` to no effect, once it is past `delay`."""

    def __init__(self) -> None:
        self.length, self.delay = 1, 0
        self.remainders: set[Any] = set()
        self.translator = Translator()

    def include(self, condition: Symbolic) -> None:
        """Raises NoClosedForm unless the condition depends on remainders alone."""
        if condition.op in CONNECTIVES:
            for arg in condition.args:
                if isinstance(arg, Symbolic):
                    self.include(arg)
            return
        gap = self.translator.to_sympy(subtract(*condition.args))
        gap = gap.replace(lambda part: part.func in (sympy.floor, sympy.ceiling, GCD), self._part)
        if not sympy.expand(gap).free_symbols <= self.remainders:
            raise NoClosedForm

    def _part(self, part: Any) -> Any:
        args = [sympy.expand(arg) for arg in part.args]
        self.remainders.add(remainder := sympy.Dummy())
        if part.func == GCD:
            # It divides the resultant, which is a combination of the two polynomials.
            (n,) = sympy.Tuple(*args).free_symbols
            polynomials = [sympy.Poly(arg, n, domain=sympy.ZZ) for arg in args]
            self._repeat(abs(int(sympy.resultant(*polynomials))), has_powers=False)
            return remainder
        polynomial = sympy.Poly(args[0], domain=sympy.QQ)
        powers = [gen for gen in polynomial.gens if not gen.is_Symbol]
        if not all(map(_is_whole_power, powers)):
            raise NoClosedForm
        modulus = int(polynomial.clear_denoms()[0])
        self._repeat(modulus, bool(powers))
        return args[0] + remainder / modulus

    def _repeat(self, modulus: int, has_powers: bool) -> None:
        if not 0 < modulus <= _MOST_CASES:
            raise NoClosedForm
        self.length = lcm(self.length, modulus, int(sympy.totient(modulus)) if has_powers else 1)
        self.delay = max(self.delay, modulus.bit_length() * has_powers)


def _is_whole_power(part: Any) -> bool:
    """Whether it is like `3^(2*n)`, whose remainders repeat by Euler's theorem."""
    if not (part.is_Pow and part.base.is_Integer):
        return False
    times, n = part.exp.as_coeff_Mul()
    return bool(times.is_Integer and times > 0 and n.is_Symbol and n.is_nonnegative)


@remembered
def failing_remainders(
    claim: Scalar, facts: tuple[Condition, ...]
) -> list[dict[Symbol, int]] | None:
    """Tries one point of each case, up to the first failure. None if the claim has no period."""
    if not isinstance(claim, Symbolic) or not all(x.domain.whole for x in claim.symbols):
        return None
    if not any(part.op in ("floor", "ceil", "gcd") for part in parts_of(claim)):
        return None
    period = _Period()
    if not _repeats(period, claim):
        return None
    known = [
        fact
        for fact in facts
        if isinstance(fact, Symbolic)
        and all(x.domain.whole for x in fact.symbols)
        and _repeats(period, fact)
    ]
    statement = logic.any_of((*map(logic.negation, known), claim))
    symbols = by_name(symbols_of(statement))
    spans = [
        range(1 if x.domain.low == 1 else 0, period.length + period.delay + 1) for x in symbols
    ]
    if prod(map(len, spans)) > _MOST_CASES:
        return None
    with suppress(Fault):
        for numbers in product(*spans):
            start_work()
            if replaced(statement, point := dict(zip(symbols, numbers, strict=True))) is not True:
                return [point]
        return []
    return None


def _repeats(period: _Period, condition: Symbolic) -> bool:
    with suppress(Fault), guarded("this"):
        period.include(condition)
        return not any(part.op is Op.ESTIMATE for part in parts_of(condition))
    return False


def with_quotients(gap: Any, equations: list[Any]) -> Any:
    """`gap` with `a*k` for `b`, where an equation says that `b % a` is zero, and the like."""
    for index in range(len(equations)):
        floors = equations[index].atoms(sympy.floor)
        equation = equations[index].xreplace({part: sympy.Dummy(integer=True) for part in floors})
        for x in sorted(equations[index].free_symbols, key=sympy.default_sort_key):
            line = equation.as_poly(x)
            if floors and line is not None and line.degree() == 1 and line.LC() in (1, -1):
                value = {x: -line.TC() / line.LC()}
                gap, equations = gap.xreplace(value), [each.xreplace(value) for each in equations]
                break
    return gap.replace(sympy.floor, lambda part: sympy.floor(sympy.expand(sympy.cancel(part))))
