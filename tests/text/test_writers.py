import re
import subprocess
from xml.etree import ElementTree

import pytest

from cardproof.text import literal
from cardproof.text.html import Dialect, mathml, to_html
from cardproof.text.latex import to_latex
from cardproof.text.plain import to_plain
from tests.text.engines import run_pdflatex
from tests.text.reading import read


def test_every_ascii_sign_is_printed_by_pdflatex_as_it_is(tmp_path):
    words = '! " # $ % & ( ) * + , - . / : ; < = > ? @ [ \\ ] ^ _ ` { | } ~ -- --- ,, << >> !` ^^M'
    assert not run_pdflatex(to_latex(literal(words)), tmp_path)
    printed = subprocess.check_output(["pdftotext", "main.pdf", "-"], cwd=tmp_path, text=True)
    assert "".join(printed.split()).startswith(words.replace(" ", ""))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("*a* $x$\n\n$$y$$", r"\emph{a} \cpmaths{x}\par \cpdisplay{y}"),
        ("2. [a]\n3. b", r"\begin{cpenumerate}{2}\item {[}a{]}\item b\end{cpenumerate}"),
        ("```\nif a:\n  b_c\n```", r"\cpcodeblock{if~a:\cpnewline{}~~b\_c}"),
        ("<https://x.org/~b>", r"https://x.org/\textasciitilde{}b"),
        ("[a](https://x.org/~b_c#d{)", r"\cplink{https://x.org/\%7Eb\_c\#d\%7B}{a}"),
        (
            "a|b\n-|:-:\n1|2",
            r"\cptable{lc}{\toprule \textbf{a} & \textbf{b} \\ \midrule 1 & 2 \\ \bottomrule}",
        ),
    ],
)
def test_latex_leaves_layout_to_the_preamble(source, expected):
    assert to_latex(read(source)) == expected


def test_a_dialect_writes_words_and_maths_its_own_way():
    dialect = Dialect(maths=lambda latex, display: f"<m>{latex}</m>", words=str.upper)
    assert to_html(read("a `b` $c$"), dialect) == "<p>A <code>B</code> <m>c</m></p>"


def test_words_never_hold_a_delimiter_that_mathjax_would_find():
    shown = to_html(literal(r"\(a\) \[b\] $$c$$ \begin{d}"))
    assert not re.search(r"\\[(\[]|\$\$|\\begin", shown)


def test_mathml_has_no_combining_arrow_for_chromium_to_misplace():
    assert "".join(ElementTree.fromstring(mathml(r"a\vec{x}", False)).itertext()) == "ax→"


def test_mathml_draws_boxes_and_strokes_without_a_style_sheet():
    tree = ElementTree.fromstring(mathml(r"\boxed{\cancel{a<b}}", False))
    box, stroke = (node.get("style") for node in tree.iter() if node.get("style"))
    assert "border" in box
    assert "gradient" in stroke


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\alpha \le x_1^2", "α ≤ x₁²"),
        (r"\frac{a+b}{2}", "(a+b)/2"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"2\frac{1}{3}", "2(1/3)"),
        (r"\frac{1}{2n}", "1/(2n)"),
        (r"e^{-\lambda t}", "e^(-λt)"),
        (r"\sqrt{2} \sin\theta", "√2 sin θ"),
        (r"x \in \mathbb{R}", "x ∈ ℝ"),
        (r"\ce{H2O}", "H₂O"),
        (r"\begin{pmatrix}1 & 2 \\ 3 & 4\end{pmatrix}", "(1, 2; 3, 4)"),
        (r"\binom{n}{k}", r"\binom{n}{k}"),
        (r"\sqrt[3]{x}", r"\sqrt[3]{x}"),
    ],
)
def test_plain_maths_is_unicode_where_that_says_the_same(latex, expected):
    assert to_plain(read(f"${latex}$")) == expected


def test_plain_text_gives_each_block_a_line():
    assert (
        to_plain(read("Do:\n\n1. **a**\n2. b\n\nx|y\n-|-\n1|2")) == "Do:\n1. a\n2. b\nx | y\n1 | 2"
    )
