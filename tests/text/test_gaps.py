import pytest

from cardproof.printed import Maths
from cardproof.text.html import to_html
from cardproof.text.latex import to_latex
from cardproof.text.plain import to_plain
from tests.text.reading import fault, read


def marked(gap, content):
    return f"⟦{content}⟧"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a {{c1::**b**}} c", "a ⟦<strong>b</strong>⟧ c"),
        ("{{c1::$x^{a^{2}}$}}", "⟦\\(x^{a^{2}}\\)⟧"),
        ("$y = {{c1::a^{2}}} + 1$", "\\(y = ⟦a^{2}⟧ + 1\\)"),
        ("$x^{{c1::12}}$", "\\(x^{⟦12⟧}\\)"),
        ("$\\frac{{{c1::a}}}{{c2::b}}$", "\\(\\frac{⟦a⟧}{⟦b⟧}\\)"),
        ("${{c1::a^2}}^3$", "\\({⟦a^2⟧}^3\\)"),
        ("${{c1::\\{a\\}}}$", "\\(⟦\\{a\\}⟧\\)"),
        ("$\\text{the {{c1::mean}}}$", "\\({\\text{the }⟦\\text{mean}⟧}\\)"),
        ("$\\ce{H{{c1::2}}O}$", "\\({\\mathrm{H}_{⟦2⟧}\\mathrm{O}}\\)"),
        ("{{c1::a {{c2::b}} c}}", "⟦a ⟦b⟧ c⟧"),
        ("{{c1::the set {1, {2}}}}", "⟦the set {1, {2}}⟧"),
        ("{{c1::`std::map`}}", "⟦<code>std::map</code>⟧"),
        ("`{{c1::std::move}}(m)`", "<code>⟦std::move⟧(m)</code>"),
        ("`{{c1::Vec::<u8>::new:: a path}}()`", "<code>⟦Vec::&lt;u8&gt;::new⟧()</code>"),
        ("`f({{c1::*p}})`", "<code>f(⟦*p⟧)</code>"),
        ("```\nif {{c1::a < b}}:\n```", "<pre><code>if ⟦a &lt; b⟧:</code></pre>"),
        ("{{c1::$5}} or {{c2::6$}} or {{c3::7$}}", "⟦$5⟧ or ⟦6$⟧ or ⟦7$⟧"),
        ("{{c1::- 3}} {{c2::der }}Hund", "⟦- 3⟧ ⟦der⟧ Hund"),
        ("- {{c1::a}}\n- b", "<ul><li>⟦a⟧</li><li>b</li></ul>"),
    ],
)
def test_gaps_work_in_and_around_markup(source, expected):
    assert to_html(read(source, cloze=True), gap=marked, inline=True) == expected


def test_gaps_are_listed_in_reading_order_with_their_numbers_and_hints():
    gaps = read("{{c2,1::a {{c3::b}}::*why*}} ${{c4::\\pi::a letter}}$", cloze=True).gaps
    assert [(gap.position, gap.numbers, gap.in_maths) for gap in gaps] == [
        (0, (1, 2), False),
        (1, (3,), False),
        (2, (4,), True),
    ]
    assert [to_plain(gap.answer) for gap in gaps] == ["a b", "b", "π"]
    assert [gap.hint and to_plain(gap.hint) for gap in gaps] == ["why", None, "a letter"]


def test_every_writer_shows_the_answer_unless_told_otherwise():
    text = read("{{c1::a::hint}} $\\cdot{{c2::x}}$", cloze=True)
    assert to_html(text) == "<p>a \\(\\cdot x\\)</p>"
    assert to_latex(text) == "a \\cpmaths{\\cdot x}"
    assert to_plain(text, gap=lambda gap, content: "?") == "? ⋅?"


def test_placeholders_are_filled_inside_gaps():
    text = read("{{c1::<<a>>::<<b>>}} ${{c2::<<c>>}}$", cloze=True, placeholders=True)
    first, second = text.fill(["1", "2", Maths("3")]).gaps
    assert [to_plain(part) for part in (first.answer, first.hint, second.answer)] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("a {{c1::b", "never closed"),
        ("a {{c1::b}", "never closed"),
        (" ${{c1::x^{2}}$", "never closed"),
        ("a {{c1:b}}", "does not start properly"),
        ("a {{C1::b}}", "does not start properly"),
        ("a {{c0::b}}", "numbered from 1"),
        ("a {{c500::b}}", "numbered from 1"),
        ("a {{c1:: }}", "hides nothing"),
    ],
)
def test_a_broken_gap_is_reported_where_it_starts(source, cause):
    found = fault(source, cloze=True)
    assert cause in found.message
    assert found.offset == 2


def test_a_gap_cannot_cross_the_cells_of_a_formula():
    source = "$$\\begin{aligned} {{c1::a &= b}} \\end{aligned}$$"
    assert fault(source, cloze=True).offset == source.index("&")


def test_a_hint_cannot_hold_a_gap():
    assert fault("{{c1::a::{{c2::b}}}}", cloze=True).message == "a hint cannot hold a gap"
