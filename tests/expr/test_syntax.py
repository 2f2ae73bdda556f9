import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof import expr
from cardproof.diagnostics import Fault
from cardproof.expr.table import TABLE
from cardproof.printed import Slot
from tests.expr.language import fault, value


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2**-1 * 4", 2),
        ("7 // 2 + -7 % 3", 5),
        ("3 × 4 − 2²", 8),
        ("√9 + ½ + ½", 4),
        ("1 ≤ 2 ≠ 3", True),
        ("“spam”", "spam"),
        ("1 +\n  2", 3),
        ("true and not False", True),
        ("2 not in [1, 3]", True),
        ("1 if 1 > 2 else 2 if 2 > 3 else 3", 3),
        ("[1, 2, 3, 4][1:][::-1]", (4, 3, 2)),
        ("[[1, 2], [3, 4]][:, -1]", (2, 4)),
        ("[i*u for i, (u, v) in enumerate(zip([5, 6, 7], [0, 1, 1])) if v == 1]", (6, 14)),
        ("[i + j for i in [10, 20] for j in [1, 2] if j > 1]", (12, 22)),
        ("[[i for i in range(2)]]", ((0, 1),)),
        ("false and 1/0 == 1", False),
    ],
)
def test_reads_as_python_and_mathematics_do(source, expected):
    assert value(source) == expected


def test_a_cards_names_come_before_the_languages():
    assert value("e + beta + mean([mean, 3]) + lambda", e=1, beta=2, mean=5, **{"lambda": 1}) == 8


@pytest.mark.parametrize(
    ("source", "offset", "advice"),
    [
        ("2x", 1, "`2*x`"),
        ("x = 1", 2, "`==`"),
        ("x(1 + y)", 0, "`x*(…)`"),
        ("5%", 1, "0.05"),
        ("n!", 1, "factorial"),
        ("1,000", 1, "1000"),
        ("(1 + 2", 0, "`)`"),
        ("x.__class__", 1, "no attributes"),
        ("lamdba", 0, "`lambda`"),
        ("sqr(2)", 0, "`sqrt`"),
        ("Normal(0, 1)", 10, "sd="),
        ("[0] * 3", 4, "range(n)"),
        ("[1] + [2, 3]", 4, "concat"),
        ("1 + 1/(2 - 2)", 5, "require"),
        ("__import__('os')", 0, "functions"),
    ],
)
def test_a_slip_is_placed_and_says_what_to_type(source, offset, advice):
    found = fault(source)
    assert found.offset == offset
    assert advice in found.remedy


@pytest.mark.parametrize(
    "source",
    [
        "9^9^9^9",
        "1e999999999",
        "factorial(10^9)",
        "binomial(10^9, 10^8)",
        "exp(exp(exp(10)))",
        "range(10^12)",
        "sum(i*j for i in range(10^4) for j in range(10^4))",
        "cartesian(range(99), repeat=9)",
        "permutations(range(50))",
        "identity(10^5)",
        "[[2, 1], [1, 2]]^(10^9)",
        "sample(Poisson(10^12))",
        "cdf(Binomial(10^9, 1/2), 5*10^8)",
        "(" * 500 + "1" + ")" * 500,
        "1" + "+1" * 5000,
    ],
    ids=lambda source: source[:30],
)
def test_huge_work_is_refused_with_the_limit_named(source):
    assert "limit" in fault(source).message


ARGUMENTS = ["0", "1", "-2", "1/2", "2.5", "oo", "pi", "true", "'w'", "[]", "[1, 2]", "[1/2, 1/2]"]
ARGUMENTS += ["[[1, 2], [3, 4]]", "[[1], 2]", "[1, [2]]", "x", "x > 0", "sig(2, 2)", "Beta(2, 3)"]
ARGUMENTS += ["Poisson(2)", "table([[1]])"]
arguments = st.sampled_from(ARGUMENTS)
calls = st.builds(
    lambda name, args: f"{name}({', '.join(args)})",
    st.sampled_from(sorted(filter(str.isidentifier, TABLE))),
    st.lists(arguments, min_size=1, max_size=3),
)
signs = st.sampled_from(["+", "-", "*", "/", "^", "@", "%", "//", "==", "<", "in", "and"])
operations = st.builds("({}) {} ({})".format, arguments, signs, arguments)


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(calls | operations | st.text("1x.e+-*/^()[],:=<'² ", max_size=12))
def test_nonsense_is_a_fault_and_never_a_crash(source):
    with contextlib.suppress(Fault):
        found = value(source)
        expr.kind(found)
        assert expr.to_json(found) is not None
        assert expr.show(found, Slot(""), exact=False) is not None
