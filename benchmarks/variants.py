"""Drawing and verifying variants of the base-rate card, in one process, beside a SymPy loop."""

import itertools
import os
import sys
import tempfile
import time
from pathlib import Path

import sympy

import cardproof

COUNT = 5000


def with_cardproof(card_file: Path) -> float:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["CARDPROOF_CACHE"] = cache
        assert cardproof.check(card_file, samples=1).ok
        start = time.perf_counter()
        report = cardproof.check(card_file, samples=COUNT, strict=True)
        seconds = time.perf_counter() - start
    assert report.ok
    assert f"{COUNT:,} different draws were tried" in report.cards[0].evidence
    return seconds


def with_sympy() -> float:
    cracked, hit, alarm, answer = sympy.symbols("cracked hit alarm answer")
    key = hit * cracked / (hit * cracked + alarm * (1 - cracked))
    odds, other_route = answer / (1 - answer), cracked / (1 - cracked) * hit / alarm
    percentages = itertools.product(range(1, 21), range(80, 100), range(1, 16))
    start = time.perf_counter()
    for drawn in itertools.islice(percentages, COUNT):
        values = dict(
            zip((cracked, hit, alarm), (sympy.Rational(n, 100) for n in drawn), strict=True)
        )
        value = key.subs(values)
        assert odds.subs(answer, value) == other_route.subs(values)
        for mistake in (hit, hit * cracked):
            bool(abs(mistake.subs(values) - value) > value / 200)
    return time.perf_counter() - start


if __name__ == "__main__":
    print(with_cardproof(Path(sys.argv[1])), with_sympy())
