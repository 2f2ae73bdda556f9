"""Checks count only if no other answer passes them, and a rival that is named does pass them."""

import json
import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.verify.test_evidence import checked


def weighed(project, answer, checks, *keys):
    keys = "question: Find it.", f"answer: {json.dumps(answer)}", *keys
    return checked(project, *keys, f"checks: {json.dumps(checks)}")


def rival(problems):
    return re.search(r"the checks also accept (.*); add a condition", problems)[1]


@pytest.mark.parametrize(
    ("answer", "checks", "others", "condition"),
    [
        ("50", ["answer*(200 - answer) == 7500"], ["150"], "answer < 100"),
        ("3", ["2*answer^2 + 15 == 11*answer"], ["2.5"], "5*answer > 14"),
        ("1", ["(answer - 1)*(7*answer - 20)^2 == 0"], ["20/7"], "answer < 2"),
        ("1 + sqrt(2)", ["answer^2 == 2*answer + 1"], ["-0.414213…"], "answer > 0"),
        ("ln(2)", ["exp(2*answer) + 14 == 9*exp(answer)"], ["1.94591…"], "answer < 1"),
        ("pi/6", ["2*sin(answer) == 1", "0 < answer < pi"], ["2.61799…"], "answer < 1"),
        (
            "20 + 3",
            ["answer % 35 == 23", "answer % 3 == 2", "answer > 0"],
            [str(23 + 105 * k) for k in range(1, 99)],
            "answer < 99",
        ),
        ("[1, 3]", ["sum(answer) == 4", "prod(answer) == 3"], ["[3, 1]"], "answer[0] < answer[1]"),
        (
            "[3, 4]",
            ["dot(answer, answer) == 25", "answer[1] + 2 == 2*answer[0]"],
            ["[-1.4, -4.8]"],
            "min(answer) > 0",
        ),
        (
            "[2, 3]",
            ["all(x^2 + 6 == 5*x for x in answer)", "answer == sorted(unique(answer))"],
            ["[2]", "[3]"],
            "len(answer) == 2",
        ),
    ],
)
def test_a_rival_is_named_until_a_condition_rules_it_out(
    project, answer, checks, others, condition
):
    status, problems = weighed(project, answer, checks)
    assert status == "unchecked"
    assert rival(problems) in others
    assert weighed(project, answer, [*checks, condition]) == ("checked", "")


@settings(max_examples=15)
@given(st.fractions(-50, 50, max_denominator=9), st.fractions(1, 400, max_denominator=9))
def test_the_other_root_of_any_quadratic_is_found(project, root, gap):
    check = f"answer^2 + ({root * (root + gap)}) == ({2 * root + gap})*answer"
    for key, other in ((root, root + gap), (root + gap, root)):
        status, problems = weighed(project, str(key), [check], "tolerance: 0.001")
        assert status == "unchecked"
        assert type(root)(rival(problems)) == other


def test_one_equation_does_not_fix_two_entries(project):
    checks = ["2^answer[0]*exp(-2*answer[1]) == 32/exp(30)"]
    assert "also accept" in weighed(project, "[5, 15]", checks)[1]


def test_another_root_of_a_formula_is_found_where_no_slip_gives_it(project):
    symbols = "symbols: {a: positive}"
    check = "answer^2 + 7*a^2 == 8*a*answer"
    assert "the checks also accept" in weighed(project, "a", [check], symbols)[1]
    assert weighed(project, "a", [check, "answer < 2*a"], symbols) == ("proved", "")


def test_a_differential_equation_needs_as_many_initial_values_as_its_order(project):
    symbols = "symbols: {x: real}"
    checks = ["diff(answer, x, 2) + answer == x^2 + 2", "subs(answer, x, 0) == 0"]
    assert "add initial values" in weighed(project, "x^2", checks, symbols)[1]
    checks.append("subs(diff(answer, x), x, 0) == 0")
    assert weighed(project, "x^2", checks, symbols) == ("proved", "")


def test_a_recurrence_needs_as_many_initial_values_as_its_order(project):
    symbols = "symbols: {n: natural}"
    checks = ["subs(answer, n, n + 2) == 5*subs(answer, n, n + 1) - 6*answer"]
    checks.append("subs(answer, n, 1) == 3")
    assert "add initial values" in weighed(project, "3^n", checks, symbols)[1]
    checks.append("subs(answer, n, 2) == 9")
    assert weighed(project, "3^n", checks, symbols) == ("proved", "")


def test_an_answer_at_which_a_check_has_no_value_is_no_rival(project):
    keys = "symbols: {t: positive, g: positive}"
    check = "2*pi*sqrt(answer/g) == t"
    assert weighed(project, "g*t^2/(4*pi^2)", [check], keys) == ("proved", "")


def test_no_rival_is_named_that_a_discounted_check_rejects(project):
    status, problems = weighed(project, "3*7", ["answer == 7*3", "answer > 0"])
    assert status == "unchecked"
    assert "do not single out the key" in problems
    assert "also accept" not in problems


def test_plugging_a_plain_number_back_in_is_no_repeat(project):
    assert weighed(project, "4", ["answer > 2", "answer*(answer - 2) == 2^3"]) == ("checked", "")
    assert "repeats" in weighed(project, "4", ["answer - 4 == 0"])[1]


def test_a_rounded_up_key_has_no_rival_between_whole_numbers(project):
    checks = ["7*answer >= 100", "7*(answer - 1) < 100"]
    assert weighed(project, "ceil(100/7)", checks) == ("checked", "")


def test_a_rival_that_is_too_much_work_does_not_fail_the_card(project):
    checks = ["sum(range(answer)) == 49995000", "answer > 0"]
    assert weighed(project, "100^2", checks) == ("checked", "")


def test_a_rival_is_found_through_loops_that_mostly_ignore_the_answer(project):
    same = "all(gcd(answer, 6*i + j) == gcd(12, 6*i + j) for i in range(2) for j in [1, 2, 3])"
    status, problems = weighed(project, "4*3", [same, "answer > 0", "answer % 4 == 0"])
    assert status == "unchecked"
    other = int(rival(problems))
    assert other != 12
    assert [math.gcd(other, n) for n in (2, 3, 4, 7, 8, 9)] == [2, 3, 4, 1, 4, 3]


@pytest.mark.parametrize(
    "sign", ["answer > 0 or n == {}", "all(answer > 0 or n*i == {}*i for i in [1, 2])"]
)
def test_each_variant_is_searched_with_its_own_numbers(project, sign):
    """The checks leave the sign open in one variant, whichever place it is drawn at."""
    card = "vars: {n: 'between(1, 5)'}", "question: Double <<n>>.", "answer: n + n"
    for loose in range(1, 6):
        checks = json.dumps(["answer^2 == 4*n^2", sign.format(loose)])
        status, problems = checked(project, *card, f"checks: {checks}")
        assert (status, rival(problems)) == ("unchecked", str(-2 * loose))
