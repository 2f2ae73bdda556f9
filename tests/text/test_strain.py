"""Any text at all gives a result or `Fault`, and text past a limit is refused."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof.diagnostics import Fault
from cardproof.printed import Maths
from cardproof.text import Macros, Media, markdown
from cardproof.text.html import Dialect, mathml, to_html
from cardproof.text.latex import to_latex
from cardproof.text.plain import to_plain
from tests.text.maths.samples import PIECES
from tests.text.reading import CONTEXT, fault, read

MARKUP = [
    *"$$$**_`~\\<>&[](){}|#-=:!\n\n  ab1.é",
    *("**", "$$", "\\(", "\\)", "\\[", "\\]", "<<", ">>", "<<n>>", "{{c1::", "::", "}}", "```"),
    *("\n- ", "\n1. ", "\n> ", "\n    ", "\n|-|-|\n", "<sub>", "</sub>", "<br>", "$x$", "**b**"),
    *("![a](figure:f)", "](https://a.b)", "<https://a.b>", "\\alpha", "word "),
    *("<mark>", "</mark>", "<ruby>", "<ruby>a<rt>", "<rb>", "<rp>", "</rt>", "</ruby>"),
]
TAGS = {"p", "em", "strong", "del", "sub", "sup", "u", "br", "hr", "code", "pre", "ul", "ol", "li"}
TAGS |= {"h4", "blockquote", "table", "thead", "tbody", "tr", "th", "td", "a", "img", "span"}
TAGS |= {"mark", "ruby", "rt", "rp"}
PICTURE = Media("f.png", "image/png", bytes)


def made_of(pieces, most):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


formulas = made_of([*PIECES, "<<n>>", "{{c1::", "}}", "::"], 9).map("\\({}\\)".format)
sources = (
    made_of(MARKUP, 25) | formulas | st.text(max_size=20) | st.text(max_size=5).map("${}$".format)
)


def outcome(read_it):
    try:
        return read_it()
    except Fault as raised:
        return [found.args for found in raised.faults]


@settings(max_examples=2500)
@given(sources, st.booleans(), st.booleans())
def test_any_text_is_refused_or_can_be_written_everywhere(source, placeholders, cloze):
    try:
        text = read(source, placeholders=placeholders, cloze=cloze)
    except Fault as raised:
        assert all(0 <= found.offset < len(source) and found.remedy for found in raised.faults)
        return
    values = [Maths("12") if slot.in_maths else "12" for slot in text.slots]
    text = text.fill(values, dict.fromkeys(text.figures, PICTURE))
    assert [gap.position for gap in text.gaps] == list(range(len(text.gaps)))
    html = to_html(text, Dialect(image=lambda media, alt, style: "<img/>"))
    tree = ElementTree.fromstring(
        f"<p>{html}</p>".replace("<br>", "<br/>").replace("<hr>", "<hr/>")
    )
    assert {node.tag for node in tree.iter()} <= TAGS
    written = html + to_latex(text) + to_plain(text) + to_html(text, Dialect(maths=mathml))
    assert not any("\ufdd0" <= sign <= "\ufdef" or sign >= "\U000f0000" for sign in written)


@settings(max_examples=2000)
@given(made_of([*"$* \n()ab1.,>&#-_é}", "**", "$x$", "**b**", "word", "\\alpha", "\\frac"], 12))
def test_the_quick_reader_agrees_with_the_full_one(source):
    full = outcome(lambda: markdown.read(source, CONTEXT.macros, CONTEXT.media, False, False, {}))
    assert outcome(lambda: read(source)) == full


@given(st.text(max_size=5), made_of([*PIECES, "#1", "#2", "#", "$"], 8) | st.text(max_size=8))
def test_any_macro_is_refused_or_can_be_used(name, body):
    for known_as in (name, "mine"):
        try:
            context = CONTEXT._replace(macros=Macros().extended(known_as, body))
        except Fault as found:
            assert found.remedy
        else:
            assert outcome(lambda context=context: read("$\\mine ab$", context))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("a" * 50_001, "longer than 50,000"),
        (f"${'x+' * 5001}$", "more than 10,000"),
        (f"${'{' * 41}x{'}' * 41}$", "nested more than 40"),
        (f"${'{' * 9000}$", "nested more than 40"),
        ("$" + "\\sqrt" * 1500 + " x$", "nested more than 40"),
        ("$" + "\\text{" * 1000 + "}" * 1000 + "$", "nested more than 40"),
        ("$" + "\\begin{matrix}" * 500 + "$", "nested more than 40"),
        ("$" + "\\dv[{" * 5 + "2" * 400 + "}]{f}{x}" * 5 + "$", "more than 10,000"),
        (f"${'(' * 60}$", "more than 12 brackets open"),
        (f"${'{⟨}' * 60}{'{⟩}' * 60}$", "more than 12 brackets open"),
        ("> " * 5000 + "a\nb", "nested more than 20"),
        ("{{c1::" * 5000, "nested more than 8"),
        ("$" + "{{c1::" * 1000 + "$", "nested more than 8"),
    ],
    ids=lambda value: value[:20],
)
def test_text_past_a_limit_is_refused(source, cause):
    assert cause in fault(source, cloze=True).message


WORST = """
import resource
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from cardproof.diagnostics import Fault
from cardproof.text import Macros, ParseContext, parse

units = ["$", "$a ", "$5 ", "\\\\(", "*a", "[", "![", "](", "<<a", '<<"', "`a``", "<sub>", "{", "|"]
units += ["<<a>>", "{{c1::a}}", "$a$ ", "\\\\begin{a}", "\\n```", "_", " ", "\\\\", "a|b\\n-|-\\n"]
for unit in units:
    for source in (unit * (49_000 // len(unit)), "$$" + unit * (9_000 // len(unit)) + "$$"):
        try:
            parse(source, ParseContext(Macros(), None), placeholders=True, cloze=True)
        except Fault:
            pass
"""


def test_the_longest_repetitive_texts_are_read_under_a_cap_on_time_and_memory():
    subprocess.run([sys.executable, "-c", WORST], check=True)
