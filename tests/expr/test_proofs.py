"""A proof holds for every value of its symbols, the special ones too."""

import random

import pytest

from cardproof.expr.symbolic.prove import proves
from tests.expr.language import decided, value


@pytest.mark.parametrize(
    "statement",
    [
        "(k^3 - k) % 6 == 0",
        "k^2 % 8 == 1 | k % 2 == 1",
        "(n^2 + m^2) % 4 != 3",
        "(3^(2*n + 1) + 2^(n + 2)) % 7 == 0",
        "(4^n + 15*n - 1) % 9 == 0",
        "gcd(21*n + 4, 14*n + 3) == 1",
        "floor(k/2) + ceil(k/2) == k",
        "2^n > n",
        "k^2 >= k",
        "rank([[x, 1], [-1, x]]) == 2",
        "factorial(n) >= 2^(n - 1)",
        "(1 + a)^n >= 1 + n*a",
        "sin(a) < a",
        "sin(a) > a - a^3/6",
        "cos(x) >= 1 - x^2/2",
        "atan(a) < a",
        "tan(a) > a | a < pi/2",
        "exp(a) > 1 + a + a^2/2",
        "cosh(x) >= 1 + x^2/2",
        "x + sin(x) <= x + 1",
        "(x^2 + 6*x - 16 < 0) == (-8 < x < 2)",
        "(x^2 >= 2) == (x <= -sqrt(2) or x >= sqrt(2))",
        "((x - 1)/(x + 2) <= 0) == (-2 < x <= 1) | x != -2",
        "diff(ln(sin(4*x)), x) == 4*cos(4*x)/sin(4*x) | sin(4*x) > 0",
        "cbrt(x^3) == x",
        "cbrt(x)^3 == x",
        "summation(x^k, k, 0, oo) == 1/(1 - x) | abs(x) < 1",
        "summation(k*x^k, k, 1, oo) == x/(1 - x)^2 | -1 < x < 1",
        "integrate(x^(-a), x, 1, oo) == 1/(a - 1) | a > 1",
        "integrate(x^(-a), x, 1, oo) < oo | a > 1",
        "integrate(exp(-y*x), x, 0, oo) == 1/y | y > 0",
        "diff(ln(x), x) == 1/x | x > 0",
        "diff(ln(abs(x)), x) == 1/x | x != 0",
        "diff(x^n, x) == n*x^(n - 1)",
        "diff(asin(x), x) == 1/sqrt(1 - x^2) | -1 < x < 1",
        "diff(tan(x), x) == 1/cos(x)^2 | cos(x) != 0",
        "diff(max(x, 0), x) == (1 if x > 0 else 0) | x != 0",
        "diff(integrate(x*exp(x), x), x) == x*exp(x)",
        "subs(integrate(x^2, x), x, 3) - subs(integrate(x^2, x), x, 0) == 9",
        "limit((y*x + 1)/(y*x + 2), x, oo) == 1 | y != 0",
        "limit((1 + x/n)^n, n, oo) == exp(x)",
        "limit(sin(y*x)/x, x, 0) == y",
        "limit(y*x^2 + x, x, oo) == oo | y > 0",
        "limit((x^3 - y^3)/(x - y), x, y) == 3*y^2",
        "limit(a^n/factorial(n), n, oo) == 0",
        "limit((sqrt(a + z) - sqrt(a))/z, z, 0) == 1/(2*sqrt(a))",
        "limit((sin(x + z) - sin(x))/z, z, 0) == cos(x)",
        "limit(x^n, n, oo) == 0 | abs(x) < 1",
        "limit(t^a*exp(-b*t), t, oo) == 0",
        "limit(1/(1 + exp(-a*x)), x, oo) == 1",
        "limit(1 - (1 - p)^n, n, oo) == 1",
        "solve(y*x == z, x) == [z/y] | y != 0",
        "solve(x^2 == a, x) == [-sqrt(a), sqrt(a)]",
        "solve(x^2 == -a, x) == []",
        "len(solve((x - y)*(x - 17) == 0, x)) == 2 | y != 17",
        "sum(solve(x^2 + y*x + z == 0, x)) == -y | y^2 > 4*z",
        "len(solve(x^3 == y, x)) == 1",
        "solve(exp(b*x) == a, x) == [ln(a)/b]",
        "len(solve([y == z*x, y == 2*x + 1], [x, y])) == 1 | z != 2",
        "linsolve([[x, 3], [7, 11]], [0, 0]) == [0, 0] | 11*x != 21",
    ],
)
def test_what_a_first_year_student_can_prove_is_proved(statement):
    assert decided(statement).outcome == "proved"


@pytest.mark.parametrize(
    ("statement", "point"),
    [
        ("limit(((y - 7)*x + 1)/((y - 7)*x + 2), x, oo) == 1", "y = 7"),
        ("limit((x - 77)/(x - y), x, 77) == 0", "y = 77"),
        ("limit(exp(-(y - 31)^2*t), t, oo) == 0", "y = 31"),
        ("len(solve((x - y)*(x - 17) == 0, x)) == 2", "y = 17"),
        ("len(solve((y - 33)*x^2 + x == 0, x)) == 2", "y = 33"),
        ("len(solve(x/(x + 1) == y/70, x)) == 1", "y = 70"),
        ("len(solve(t + a == 10^8, t)) == 1", "a = 100000000"),
        ("solve((x - a)*(x - 10^8) == 0, x)[0] == a", "a = 100000001"),
        ("len(solve([y == z*x, y == 23*x + 1], [x, y])) == 1", "z = 23"),
        ("gcd(n^2 + 100, (n + 1)^2 + 100) == 1", "n = 200"),
        ("(n^2 + n + 41) % 163 != 0", "n = 81"),
        ("integrate(x + 1, x) == x^2 + x", "x = "),
    ],
)
def test_the_point_where_a_condition_fails_is_tried(statement, point):
    decision = decided(statement)
    assert decision.outcome == "refuted"
    assert decision.counterexample.startswith(point)


@pytest.mark.parametrize(
    "statement",
    [
        "diff(ln(x), x) == 1/x | x != 0",
        "diff(ln(x + 10^9), x) == 1/(x + 10^9) | x != -10^9",
        "diff(x + ln(exp(y) - 1e-30), x) == 1",
        "diff(x if x > 37 else 37, x) == (1 if x > 37 else 0)",
        "diff(floor(x/997 + 1/991), x) == 0",
        "linsolve([[x, 3], [7, 11]], [0, 0]) == [0, 0]",
        "linsolve([[x - 37], [2*x - 74]], [0, 0]) == [0]",
        "0*ln(x + 10^9) == 0",
        "summation(k, k, 1, a) == a*(a + 1)/2",
        "limit((y - 37)^2*t, t, oo) == oo",
        "diff(integrate(floor(x/997 + 1/991), x, 0, y), y) == floor(y/997 + 1/991)",
        "simplify((x^2 - 37^2)/(x - 37)) == x + 37",
        "integrate(x^(-10^9/a), x, 1, oo) < oo",
        "summation(1/k^(10^9/a), k, 1, oo) < oo",
        "summation((x/10^9)^k, k, 0, oo) == 1/(1 - x/10^9) | x != 10^9",
        "limit((a/10^9)^n, n, oo) == 0",
        "limit(1/(1 + (y - 37)^2*x), x, oo) == 0",
        "limit(t/(1 + abs(exp(y) - 7)*t), t, oo) > 0",
        "len(solve((x - y)*(x - 37) == 0, x, complex=true)) == 2",
        "taylor(abs(x - y), x, 37, 1)^2 == (x - y)^2",
        "limit((exp(y) - 7)*x/((exp(y) - 7)*x + 1), x, oo) == 1",
        "len(solve((exp(y) - 7)*x == 1, x)) == 1",
        "len(solve(x^5 + x == y^9*x^2/10^60, x)) == 1",
        "mode(Beta(a + 0.99999999999, 3)) > 0",
        "integrate(2*sin(x)*cos(x), x) == sin(x)^2",
        "sin(a) < a - 1e-40",
        "tan(a) > a | a < 2 | cos(a) != 0",
        "factorial(n) < 1000^n",
        "2^n % n != 3",
    ],
)
def test_a_claim_that_fails_somewhere_is_not_proved(statement):
    assert decided(statement).outcome != "proved"


@pytest.mark.parametrize(
    "statement",
    [
        "integrate(x + 1, x) == (x + 1)^2/2",
        "integrate(x, x) + 5 == integrate(x, x)*1 + 5",
        "diff(sin(x) if x != 0 else 0, x) == cos(x)",
        "diff(x*abs(x), x) == 2*abs(x)",
        "diff(integrate(floor(x/97), x, 0, y), y) == floor(y/97) | y % 97 != 0",
        "len(solve(y*x == 1, x)) == 0 | y == 0",
    ],
)
def test_a_true_claim_is_not_refuted(statement):
    assert decided(statement).outcome != "refuted"


def test_the_advice_for_an_indefinite_integral_is_to_differentiate():
    assert "up to a constant" in decided("integrate(x + 1, x) == (x + 1)^2/2").reason


def test_divisibility_agrees_with_trying_many_numbers():
    rng, outcomes = random.Random(2), set()
    for _ in range(40):
        a, b, c, m = (rng.randint(2, 6) for _ in range(4))
        holds = all((a**n * n * (n + b) * (n + c)) % m == 0 for n in range(1, 500))
        outcomes.add(outcome := decided(f"({a}^n*n*(n + {b})*(n + {c})) % {m} == 0").outcome)
        assert outcome == ("proved" if holds else "refuted")
    assert len(outcomes) == 2


@pytest.mark.parametrize(
    "statement",
    [
        "(x^2 < 4) == (-2 <= x < 2)",
        "(x^2 < 4) == (-2 < x < 2.000001)",
        "((x - 1000)^2 > 0) == (x < 5000 or x > 0)",
        "(1/x < 1) == (x > 1)",
        "(p^2 < 1/4) == (p < 0.499)",
    ],
)
def test_a_sign_table_misses_no_end_and_no_stretch(statement):
    assert not proves(value(statement), True)


@pytest.mark.parametrize("statement", ["(x + 1)^2 != x^2 + 2*x + 1 + 13*x - 700", "3*n != 3027"])
def test_the_one_value_at_which_two_sides_meet_is_found(statement):
    assert decided(statement).outcome == "refuted"
