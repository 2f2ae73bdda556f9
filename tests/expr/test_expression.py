import gc
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import pytest

import cardproof
from cardproof import expr
from cardproof.diagnostics import Fault
from cardproof.expr.operators import Op
from cardproof.expr.symbolic.translation import TO_SYMPY
from cardproof.expr.table import TABLE
from cardproof.expr.values import Symbolic
from tests.expr.language import compiled, value


def test_draws_are_even_and_include_both_ends():
    counts = Counter(expr.to_json(value("[between(0.1, 0.3, step=0.1) for _ in range(3000)]")))
    assert counts.keys() == {"1/10", "1/5", "3/10"}
    assert all(900 < count < 1100 for count in counts.values())


def test_a_draw_needs_a_stream():
    with pytest.raises(Fault, match="random draw"):
        compiled("choice(1, 2)").evaluate({})


def test_every_draw_walks_dependent_ranges_once():
    lines = [("n", compiled("between(1, 3)")), ("m", compiled("between(1, n)"))]
    seen = []
    for rng in expr.every_draw(lines, {}, 6):
        values = {}
        for name, line in lines:
            values[name] = line.evaluate(values, rng)
        seen.append((values["n"], values["m"]))
    assert seen == [(1, 1), (2, 1), (2, 2), (3, 1), (3, 2), (3, 3)]
    assert expr.every_draw(lines, {}, 5) is None
    assert expr.every_draw([("x", compiled("sample(Poisson(1))"))], {}, 99) is None


def test_shared_functions_see_earlier_ones_and_not_themselves():
    functions = expr.Functions().extended("h(p)", "-p*log2(p)").extended("H(p)", "h(p) + h(1 - p)")
    assert expr.compile_expression("H(1/2)", (), functions).evaluate({}) == 1
    with pytest.raises(Fault, match="itself"):
        functions.extended("f(n)", "f(n - 1)")


def test_the_failing_comparison_is_the_one_shown():
    check = compiled("x > 0 and all(x*j == j for j in [0, 2])")
    assert check.sides({"x": value("1/3")}) == "left is 2/3, right is 2"


def test_entries_can_be_nudged_one_at_a_time():
    rows = value("[[1, 2], [3, sqrt(2)]]")
    nudged = expr.with_entries(rows, [None, None, Fraction(7, 2), None])
    assert (expr.kind(nudged), expr.shape(nudged)) == ("matrix", (2, 2))
    assert expr.entries(nudged)[2:] == (Fraction(7, 2), Fraction("1.41421356237309504880168872421"))


@pytest.mark.parametrize(
    ("check", "is_repeat"),
    [
        ("answer == (b - a)/n", True),
        ("(-a + b)/n == answer", True),
        ("answer == gap/n", True),
        ("answer - gap/n == 0", True),
        ("abs(key - gap/n) < 1e-9", True),
        ("answer/(gap/n) == 1", True),
        ("close(answer, slope(a, b, n), 1e-9)", True),
        ("answer > 0 and answer == gap/n", True),
        ("answer in [gap/n]", True),
        ("answer == gap*n^-1", True),
        ("answer == sum([gap/n])", True),
        ("answer == [gap/n, 0][0]", True),
        ("answer == gap/n + a - a", True),
        ("answer == gap/n*a/a", True),
        ("answer == exp(ln(gap/n))", True),
        ("answer == (gap/n if n > 0 else 0)", True),
        ("abs(answer - gap/n) <= 1e-9*a", True),
        ("a + n*answer == b", False),
        ("answer*n == gap", False),
        ("answer == b/n - a/n", False),
    ],
)
def test_a_check_that_restates_the_answer_is_spotted(check, is_repeat):
    names = [*"abn", "gap", "key", "answer"]
    functions = expr.Functions().extended("slope(u, v, w)", "(v - u)/w")
    found = expr.compile_expression(check, names, functions)
    definitions = {"gap": compiled("b - a")}
    assert expr.repeats(found, "key", compiled("(b - a)/n"), definitions) is is_repeat


def test_rational_work_imports_neither_sympy_nor_mpmath():
    script = (
        "import sys; from cardproof import expr;"
        "expr.compile_expression('cdf(Binomial(9, 0.1), 2)', (), expr.Functions()).evaluate({});"
        "print(sorted({'sympy', 'mpmath'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_each_thread_has_its_own_budget_and_time_limit():
    endless = compiled("sum(sum(range(k)) for k in range(3000))")
    light = compiled("sum(k for k in range(j))", ["j"])

    def heavy():
        with pytest.raises(Fault, match="more work"):
            endless.evaluate({})

    with ThreadPoolExecutor(2) as pool, expr.time_limit(0):
        refused = pool.submit(heavy)
        while not refused.done():
            assert pool.submit(light.evaluate, {"j": 100}).result() == 4950
        refused.result()
        with pytest.raises(expr.OutOfTime):
            light.evaluate({"j": 1})


def test_cards_checked_in_threads_come_out_as_they_do_alone(project, monkeypatch):
    project.cards("""
        - id: tail
          type: computed
          vars: {z: 'between(0.1, 3, step=0.1)', n: 'between(2, 40)'}
          question: Find the tail beyond <<z>> for <<n>>.
          answer: 1 - Phi(z/sqrt(n))
          checks: ['probit(answer) == -z/sqrt(n)']
    """)

    def quiz(seed, out):
        assert cardproof.build("cards", to="json", out=f"{out}{seed}", seed=seed).ok
        return next(Path(f"{out}{seed}").rglob("*.json")).read_text("utf-8")

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(quiz, range(4), ["together"] * 4))
    monkeypatch.setenv("CARDPROOF_CACHE", "another-cache")
    assert together == [quiz(seed, "alone") for seed in range(4)]


def test_flint_is_loaded_only_to_compute(project):
    script = "import sys, cardproof; assert cardproof.check().ok; print('flint' in sys.modules)"
    project.cards("- {id: two, type: computed, question: Half 4., answer: 4/2}")
    runs = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2)]
    assert [run.strip() for run in runs] == ["True", "False"]


def test_every_function_that_can_stay_in_a_formula_is_known_to_sympy():
    assert {name for name, row in TABLE.items() if row.ball} - TO_SYMPY.keys() == {
        *("arcsin", "arccos", "arctan"),
        Op.ESTIMATE,
    }


def test_a_slice_can_be_shown_as_text():
    working = expr.compile_expression(
        "formula(a)", "a", expr.Functions(), {"a": compiled("[x, y][::2]")}
    )
    assert expr.describe(working.evaluate({})) == "[x, y][::2]"


def test_evaluating_leaves_nothing_for_the_collector_of_cycles():
    """The command runs without it, and in a worker it took a seventh of the time."""
    gc.collect()
    gc.disable()
    try:
        before = formulas()
        assert expr.substitute(value("sum(x^i for i in range(4) if i != 2)"), {"x": 2}) == 1 + 2 + 8
        assert formulas() <= before
    finally:
        gc.enable()


def formulas():
    return sum(type(each) is Symbolic for each in gc.get_objects())
