"""Proving a condition for all values of its symbols. Failing to is no evidence against it.

SymPy knows a symbol's sign but no other bound. So each bounded symbol is rewritten in free ones,
a probability as `t/(1 + t)` and `T > n` as `T = n + d`, and what is left is a question of signs.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

import sympy

from cardproof.diagnostics import Fault
from cardproof.expr import logic
from cardproof.expr.arithmetic import multiply, power, subtract
from cardproof.expr.domains import general_case, within_domains
from cardproof.expr.kinds import has_op, parts_of, symbols_of
from cardproof.expr.limits import start_work
from cardproof.expr.memos import remembered
from cardproof.expr.operators import RELATIONS, Op
from cardproof.expr.rationals import is_odd_root
from cardproof.expr.symbolic.points import by_name, truth_table
from cardproof.expr.symbolic.remainders import failing_remainders, with_quotients
from cardproof.expr.symbolic.side_conditions import conjuncts, side_conditions
from cardproof.expr.symbolic.sign_table import holds_by_sign_table
from cardproof.expr.symbolic.signs import has_known_sign, has_sign, is_zero
from cardproof.expr.symbolic.translation import Translator, guarded
from cardproof.expr.table import rebuilt, replaced
from cardproof.expr.values import BINDERS, Condition, Scalar, Symbol, Symbolic

_MOST_SPLITS = 6

Rewriting = dict[Any, Any]


def _unbounded(translator: Translator, symbols: frozenset[Symbol]) -> Rewriting:
    """Each symbol, in terms of one that has no bound other than its sign."""
    mapping = {}
    for x in by_name(symbols):
        twin = translator.to_sympy(x)
        if x.domain.high == 1 and not x.domain.boolean:
            t = sympy.Dummy(positive=True)
            mapping[twin] = t / (1 + t)
        elif x.domain.low == 1:
            mapping[twin] = 1 + sympy.Dummy(integer=True, nonnegative=True)
        else:
            mapping[twin] = twin
    return mapping


def _gap(translator: Translator, relation: Symbolic) -> Any:
    """What is positive where `a < b` holds."""
    return translator.to_sympy(subtract(relation.args[1], relation.args[0]))


@remembered
def is_evident(condition: Condition) -> bool:
    """A quick try at one comparison. False means only that it is not known to hold."""
    if isinstance(condition, bool):
        return condition
    translator = Translator()
    with suppress(Fault), guarded("this"):
        if condition.op in RELATIONS:
            gap = _gap(translator, condition).xreplace(_unbounded(translator, condition.symbols))
            return has_known_sign(gap, op := Op(condition.op)) or has_known_sign(
                sympy.factor(gap), op
            )
    return False


def proves(claim: Scalar, given: Scalar) -> bool:
    """Wherever the claim has a value and its closed forms hold."""
    with suppress(Fault), guarded("this"):
        if flags := [x for x in by_name(symbols_of((claim, given))) if x.domain.boolean]:
            rows = truth_table(flags)
            return bool(rows) and all(_proves_at(claim, given, flags, row) for row in rows)
        facts = [
            fact
            for fact in conjuncts(within_domains(given))
            if not any(part.op is Op.CLOSED_FORM for part in parts_of(fact))
        ]
        claim = within_domains(general_case(claim))
        return (
            failing_remainders(claim, tuple(facts)) == []
            or _follows(claim, facts, _MOST_SPLITS)
            or holds_by_sign_table(claim, logic.all_of(facts))
        )
    return False


def unproved(conditions: Iterable[Scalar]) -> Condition:
    """All of these together, less those that plainly hold for all values."""
    parts = dict.fromkeys(conjuncts(logic.all_of(conditions)))
    return logic.all_of(part for part in parts if not _is_plain(part))


def _is_plain(condition: Condition) -> bool:
    if has_op(condition, Op.OR):
        return any(all(map(_is_plain, conjuncts(arg))) for arg in condition.args)
    return is_evident(condition)


def _proves_at(claim: Scalar, given: Scalar, flags: list[Symbol], row: Sequence[bool]) -> bool:
    start_work()
    point = dict(zip(flags, row, strict=True))
    known = replaced(given, point)
    return known is False or proves(replaced(claim, point), known)


def unmet_side_condition(
    claim: Scalar, given: Scalar, about: Symbol | None = None
) -> Symbolic | None:
    """A condition for the claim to have a value, which could not be shown to hold."""
    for condition, when in side_conditions(claim):
        if about and about not in condition.symbols:
            continue
        if not is_evident(condition) and not proves(condition, logic.all_of((given, *when))):
            return condition
    return None


def _follows(claim: Scalar, given: Sequence[Condition], splits: int) -> bool:
    if claim is True or False in given or claim in given:
        return True
    facts = [fact for fact in given if isinstance(fact, Symbolic)]
    if any(logic.negation(fact) in facts for fact in facts):
        return True
    for fact in facts:
        if fact.op is Op.OR and splits:
            rest = [other for other in facts if other is not fact]
            return all(_follows(claim, [*rest, *conjuncts(arg)], splits - 1) for arg in fact.args)
    for fact in facts:
        if splits and (cases := _cases(fact)):
            rest = [other for other in facts if other is not fact]
            splitting = ([*rest, *conjuncts(test), *conjuncts(case)] for test, case in cases)
            if all(_follows(claim, known, splits - 1) for known in splitting):
                return True
            break
    if not isinstance(claim, Symbolic):
        return False
    if claim.op is Op.AND:
        return all(_follows(part, facts, splits) for part in claim.args)
    if claim.op is Op.OR:
        denied = [conjuncts(logic.negation(part)) for part in claim.args]
        return any(
            _follows(
                part, [*facts, *(f for j, fs in enumerate(denied) if j != i for f in fs)], splits
            )
            for i, part in enumerate(claim.args)
        )
    cases = _cases(claim) if splits else []
    if cases and all(_follows(c, [*facts, *conjuncts(test)], splits - 1) for test, c in cases):
        return True
    return _holds(claim, facts)


def _cases(claim: Symbolic) -> list[tuple[Scalar, Scalar]]:
    """The claim on each side of its first conditional, absolute value, minimum or maximum."""
    if any(part.op in BINDERS for part in parts_of(claim)):
        return []
    for part in reversed(parts_of(claim)):
        args = part.args
        if part.op is Op.IF:
            test, yes, no = args
        elif part.op == "abs":
            test, yes, no = logic.at_most(0, args[0]), args[0], subtract(0, args[0])
        elif part.op == "sign":
            test, yes, no = logic.less(0, args[0]), 1, logic.either(logic.less(args[0], 0), -1, 0)
        elif part.op is Op.POWER and is_odd_root(exponent := args[1]):
            if has_op(args[0], "abs") or is_evident(test := logic.at_most(0, args[0])):
                continue
            yes = power(rebuilt("abs", args[:1]), exponent)
            no = multiply(-1 if exponent.p % 2 else 1, yes)
        elif part.op in ("min", "max") and len(args) == 2:
            test, (yes, no) = logic.at_most(*args), args if part.op == "min" else args[::-1]
        else:
            continue
        branches = ((test, yes), (logic.negation(test), no))
        return [(when, replaced(claim, {part: value})) for when, value in branches]
    return []


def _holds(claim: Symbolic, facts: list[Symbolic]) -> bool:
    translator = Translator()
    gap = _gap(translator, claim)
    if claim.op is Op.EQUAL and is_zero(gap, thorough=False):
        return True
    enough = [[Op(claim.op)]]
    if claim.op is Op.LESS:
        enough.append([Op.AT_MOST, Op.UNEQUAL])
    for signs in enough:
        if all(any(_restates(translator, gap, op, fact) for fact in facts) for op in signs):
            return True
    if claim.op is Op.EQUAL and gap.has(sympy.floor):
        equations = [_gap(translator, fact) for fact in facts if fact.op is Op.EQUAL]
        if is_zero(with_quotients(gap, equations), thorough=False):
            return True
    symbols = claim.symbols.union(*(fact.symbols for fact in facts))
    start = _unbounded(translator, symbols)
    relations = [(Op(fact.op), _gap(translator, fact)) for fact in facts if fact.op in RELATIONS]
    positive = {sympy.expand(other) for op, other in relations if op is Op.LESS}
    ways = {Op.EQUAL: (), Op.UNEQUAL: (gap, -gap)}.get(Op(claim.op), (gap,))
    if positive and any(sympy.expand(way) in positive for way in ways):
        return True
    relations.sort(key=lambda relation: (relation[0] == Op.UNEQUAL, relation[0] != Op.EQUAL))
    return any(
        all(has_sign(gap.xreplace(mapping), Op(claim.op)) for mapping in _regions(start, ordered))
        for ordered in islice((relations, relations[::-1]), 1 + (len(relations) > 1))
    )


def _restates(translator: Translator, gap: Any, op: Op, fact: Symbolic) -> bool:
    """Whether `0 op gap` is a fact in another form, as `a*d != b*c` is `det(A) != 0`."""
    if op is Op.EQUAL or fact.op not in (op, Op.LESS):
        return False
    known = _gap(translator, fact)
    if gap.free_symbols != known.free_symbols or not gap.is_rational_function():
        return bool(gap == known or (op is Op.UNEQUAL and gap == -known))
    ratio = sympy.cancel(gap / known)
    return bool(ratio.is_Rational and (ratio != 0 if op is Op.UNEQUAL else ratio > 0))


def _regions(mapping: Rewriting, relations: list[tuple[Op, Any]]) -> Iterator[Rewriting]:
    """Rewritings that together reach every point at which the relations hold, and perhaps more."""
    if not relations:
        yield mapping
        return
    (op, gap), rest = relations[0], relations[1:]
    top, bottom = sympy.fraction(sympy.together(gap.xreplace(mapping)))
    if op is not Op.EQUAL and not bottom.is_positive:
        top = -top if bottom.is_negative else top * bottom
    if has_known_sign(-top, logic.OPPOSITES[op]):
        return
    for step in [{}] if has_known_sign(top, op) else _steps(sympy.expand(top), op):
        yield from _regions({x: value.xreplace(step) for x, value in mapping.items()}, rest)


def _steps(gap: Any, op: Op) -> list[Rewriting]:
    """Replacements for one symbol that make `gap` positive, zero or either, as `op` asks."""
    options: list[tuple[bool, bool, int, Any, Any]] = []
    for t in sorted(gap.free_symbols, key=sympy.default_sort_key):
        line = gap.as_poly(t)
        if line is None or line.degree() != 1:
            continue
        slope, constant = line.all_coeffs()
        if slope.is_positive or slope.is_negative:
            bound = sympy.cancel(-constant / slope)
            keeps_sign = bound.is_nonnegative or not t.is_nonnegative
            options.append((not keeps_sign, not slope.is_positive, len(options), t, bound))
    if not options:
        return [{}]
    _, is_upper, _, t, bound = min(options)
    d = sympy.Dummy(positive=True)
    if t.is_integer and bound.is_integer:
        d = 1 + sympy.Dummy(integer=True, nonnegative=True)
    share = sympy.Dummy(positive=True)
    above, below = [bound + d], [bound - d]
    if t.is_nonnegative:
        below = [bound * share / (1 + share), *[sympy.S.Zero] * (not t.is_positive)]
    inside = below if is_upper else above
    values = {
        Op.EQUAL: [bound],
        Op.UNEQUAL: above + below,
        Op.LESS: inside,
        Op.AT_MOST: [*inside, bound],
    }[op]
    return [{t: value} for value in values]
