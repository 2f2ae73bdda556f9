"""Dealing again changes nothing, however outputs compete for a card's few numbers."""

from itertools import combinations
from random import Random

import pytest

from cardproof.export import numbers_lock
from cardproof.source.decks import read_decks
from cardproof.variants.draws import Sampler
from cardproof.variants.shares import Demand, Holder
from cardproof.verify.attempt import attempt
from cardproof.verify.verified import Pool
from cardproof.verify.verifier import VerifyOptions, verify

HOLDERS = [
    *(Holder(recipe, "exam", seed) for recipe, seed in [("a", 1), ("a", 2), ("b", 1)]),
    *(Holder(recipe, "quiz", seed) for recipe, seed in [("a", 1), ("a", 2), ("b", 1), ("c", 1)]),
]


def card_task(project, count, shown="n"):
    path = project.cards(f"""
        - id: double
          type: computed
          vars: {{n: 'between(1, {count})', m: {shown}}}
          question: Double <<m>>.
          answer: 2*m
          checks: [answer - m == m]
    """)
    (deck,) = verify(read_decks([path]), VerifyOptions(30))
    assert not deck.problems
    return deck.cards[0].task(Pool(1, 1), False, None)


def practice(task, size, seed=1):
    variants = attempt(task._replace(seed=seed, size=size, tried=size), 30).variants
    return {variant.front: variant.values for variant in variants}


def deal(task, *demand):
    return attempt(task._replace(demand=Demand(*demand)), 30).graded


def through_locks(*locks):
    lines = [line for shares in locks for line in numbers_lock.lines_of({"test double": shares})]
    return numbers_lock.parse(lines).get("test double", {})


@pytest.mark.parametrize("seed", range(20))
def test_dealing_again_gives_the_same_variants_and_shares(project, seed):
    rng = Random(seed)
    # With `n // 2`, different draws look alike.
    cards = [card_task(project, rng.randint(3, 24), shown) for shown in ("n", "n", "n // 2")]
    task, lock = cards[0], {}
    practised = practice(task, 2)
    for _ in range(15):
        sizes = {holder: rng.randint(1, 6) for holder in rng.sample(HOLDERS, rng.randint(1, 4))}
        match rng.choice(["edit", "practise", "merge", "free", "build"]):
            case "edit":
                task = rng.choice(cards)
                practised = practice(task, 2)
            case "practise":
                practised = practice(task, rng.randint(1, 12), rng.randint(1, 2))
            case "merge":
                lock = through_locks(lock, deal(task, sizes, {}, practised).shares)
            case "free":
                lock.pop(rng.choice(HOLDERS), None)
        first = deal(task, sizes, lock, practised)
        lock = through_locks(first.shares)
        again = deal(task, sizes, lock, practised)
        assert (again.dealt, through_locks(again.shares)) == (first.dealt, lock)
        fronts = {
            h: {v.front for v in dealt} - practised.keys() for h, dealt in first.dealt.items()
        }
        for one, other in combinations(sizes, 2):
            assert one[:2] == other[:2] or fronts[one].isdisjoint(fronts[other])


def test_an_output_that_keeps_its_numbers_draws_no_others(project, monkeypatch):
    task, sizes = card_task(project, 100_000), {HOLDERS[0]: 4}
    shares = deal(task, sizes, {}, {}).shares
    draws, draw = [], Sampler.draw
    monkeypatch.setattr(Sampler, "draw", lambda *given: draws.append(1) or draw(*given))
    assert deal(task, sizes, shares, {}).shares == shares
    assert len(draws) < 100
