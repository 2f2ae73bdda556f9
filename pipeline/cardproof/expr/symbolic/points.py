"""Sample values for symbols, at which a formula can be put to the test."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from cardproof.diagnostics import Fault
from cardproof.expr.domains import Domain, domain_of
from cardproof.expr.limits import work
from cardproof.expr.rng import Rng
from cardproof.expr.table import replaced
from cardproof.expr.values import Q, Rational, Term, Value, lowest, written

_LANDMARKS = "1 2 -1 0 1/2 3 -2 1/4 3/4 -1/2 5 1/10 9/10 1/3 3/2 4 10 -3 -10 1/100 99/100 25 100"
_SIMPLE = [lowest(written(text)) for text in _LANDMARKS.split()]
_EXTREME: list[Rational] = [Q(1, 10**4), 1 - Q(1, 10**4), 1000, -1000, Q(1, 10**9), 10**6, -(10**6)]
_SAMPLES_TO_AGREE = 24


def by_name(symbols: frozenset[Term]) -> list[Term]:
    return sorted(symbols, key=lambda x: str(x.args[0]))


def simple_points(domains: Sequence[Domain]) -> Iterator[tuple[Rational, ...]]:
    """Small round numbers, the simplest first, since they make the clearest counterexamples."""
    options = [[x for x in _SIMPLE if domain.holds(x)] for domain in domains]
    for count in range(1, len(_SIMPLE) + 1):
        for places in product(*(range(min(count, len(values))) for values in options)):
            if max(places, default=0) == count - 1:
                yield tuple(values[place] for values, place in zip(options, places, strict=True))


def random_points(domains: Sequence[Domain], extreme: bool) -> Iterator[tuple[Rational, ...]]:
    """Unremarkable numbers without end, the same on every run."""
    rng = Rng("points")
    rare = [[x for x in _SIMPLE + _EXTREME if domain.holds(x)] for domain in domains]
    while True:
        yield tuple(
            values[rng.below(len(values))] if extreme and rng.below(2) else _random(rng, domain)
            for domain, values in zip(domains, rare, strict=True)
        )


def _random(rng: Rng, domain: Domain) -> Rational:
    if domain.high == 1:
        return Q(1 + rng.below(96), 97)
    reach = (1, 4, 12, 40)[rng.below(4)]
    size = 1 + rng.below(reach + 2) if domain.whole else lowest(Q(1 + rng.below(13 * reach), 13))
    return -size if domain.low < 0 and rng.below(2) else size


def verdicts(condition: Term, count: int) -> Iterator[bool]:
    """Whether a condition holds at each of some points, leaving out those where it has no value."""
    symbols = by_name(condition.symbols)
    domains = [domain_of(x) for x in symbols]
    for point in (
        *islice(random_points(domains, False), count),
        *islice(simple_points(domains), 8),
    ):
        left = work.left
        try:
            verdict: Value = replaced(condition, dict(zip(symbols, point, strict=True)))
        except Fault:
            continue
        finally:
            work.left = left
        yield verdict is True


def holds_at_samples(condition: Term) -> bool:
    tried = False
    for tried in verdicts(condition, _SAMPLES_TO_AGREE):
        if not tried:
            return False
    return tried
