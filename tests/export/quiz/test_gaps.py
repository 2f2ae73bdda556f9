import pytest

from cardproof.export.quiz.gaps import outer_gaps, spellings
from cardproof.text import Macros, Setting, parse


def gaps(source):
    return outer_gaps(parse(source, Setting(Macros(), None), cloze=True))


def test_gaps_inside_gaps_are_not_listed():
    found = gaps("{{c1::a {{c2::b {{c3::c}}}} {{c4::d}}}} and {{c5::e}}")
    assert [gap.numbers for gap in found] == [(1,), (5,)]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("the log-odds", {"the log-odds", "log-odds", "the log odds", "log odds"}),
        ("Bayes’ rule", {"Bayes’ rule", "Bayes' rule"}),
        ("a - b", {"a - b"}),
        ("n-1", {"n-1"}),
        ("0.25", {"0.25", ".25"}),
        ("$x^{2}$", {"x^2", "x^{2}", "x²"}),
        ("$1 - p$", set()),
        ("four words are many", set()),
    ],
)
def test_an_answer_is_typed_only_where_its_spellings_can_be_listed(answer, expected):
    (gap,) = gaps("{{c1::" + answer + "}}")
    assert set(spellings(gap.answer)) == expected
