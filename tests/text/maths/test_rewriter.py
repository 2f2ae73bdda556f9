import re

import pytest

from tests.text.reading import fault, latex


@pytest.mark.parametrize(
    "formula",
    [
        r"\frac{a}{b} + \sum_{i=1}^n x_i^\alpha",
        r"\left( \operatorname{Var}(X) \right] \text{ if так 好}",
        r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \mathbb{R}^n",
        r"\begin{cases} a & b \\[3pt] c & d \end{cases}",
        r"[0, 1) \cup \{f(x)\} \cup " * 20 + "A",
    ],
)
def test_portable_maths_is_left_as_typed(formula):
    assert latex(formula) == formula


@pytest.mark.parametrize(
    ("typed", "portable"),
    [
        (r"a \gt b", "a > b"),
        (r"x^\R", r"x^{\mathbb{R}}"),
        (r"\argmax_x", r"\operatorname*{arg\,max}_x"),
        (r"\bm x", r"\boldsymbol{x}"),
        (r"\mathbf{\theta}", r"\boldsymbol{\theta}"),
        (r"\mathbb{1}", r"\mathbf{1}"),
        (r"\mathbb{R^2}", r"\mathbb{R^{\mathrm{2}}}"),
        (r"\textcolor{#f80}{x}", r"{\color[RGB]{255,136,0}{x}}"),
        (r"{\color{Red} x} y", r"{{\color{red}{ x}}} y"),
        (r"\text{5\% of a_b}", r"{\text{5}\%\text{ of a}\_\text{b}}"),
        (r"\text{G\"odel}", r"\text{Gödel}"),
        (r"{a+1\over b}", r"{\frac{a+1}{ b}}"),
        (r"a&=b\\&=c", r"\begin{aligned}a&=b\\&=c\end{aligned}"),
        (r"\dv[2]{y}{x}", r"\frac{\mathrm{d}^{2}y}{\mathrm{d}x^{2}}"),
        ("α≤x²³−ŷ₁", r"\alpha\le x^{23}-\hat{y}_{1}"),
        ("√(a+b)·√16", r"\sqrt{a+b}\cdot\sqrt{16}"),
        ("𝒩 ∈ ℝ", r"\mathcal{N} \in \mathbb{R}"),
        ("v_{ср}", r"v_{\text{ср}}"),
        (r"\SI{3e8}{\kilo\metre\per\second\squared}", r"{3\times10^{8}\,\mathrm{km\,s^{-2}}}"),
        (r"\pu{5 kJ mol-1}", r"{5\,\mathrm{kJ\,mol^{-1}}}"),
    ],
)
def test_what_one_platform_lacks_is_respelled(typed, portable):
    assert latex(typed) == portable


@pytest.mark.parametrize(
    ("typed", "portable"),
    [
        ("2H2 + O2 -> 2H2O", r"2\,H_{2}+O_{2}\longrightarrow 2\,H_{2}O"),
        ("Ca(OH)2", "Ca(OH)_{2}"),
        ("SO4^2-", "SO_{4}{}^{2-}"),
        ("Na+(aq) + OH-", "Na^{+}(aq)+OH^{-}"),
        ("[AgCl2]-", "[AgCl_{2}]^{-}"),
        ("^{14}_6C", "{}^{14}_{6}C"),
        ("CuSO4.5H2O", r"CuSO_{4}\cdot 5\,H_{2}O"),
        ("1/2O2", r"\tfrac{1}{2}\,O_{2}"),
        ("0.5 H2", r"0.5\,H_{2}"),
        ("CH3-C#N", r"CH_{3}{-}C{\equiv}N"),
        ("A ->[H2O] B v", r"A\xrightarrow{H_{2}O}B\downarrow "),
        ("A <=> B", r"A\rightleftharpoons B"),
    ],
)
def test_chemistry_becomes_plain_maths(typed, portable):
    assert re.sub(r"\\mathrm\{(\w+)\}", r"\1", latex(f"\\ce{{{typed}}}")) == f"{{{portable}}}"


@pytest.mark.parametrize(
    ("formula", "culprit", "said"),
    [
        (r"1 + \frca{1}{2}", r"\frca", r"Did you mean `\frac`?"),
        (r"\Sum x", r"\Sum", r"Did you mean `\sum`?"),
        (r"a \begin{pmatirx}1\end{pmatirx}", r"\begin", "Did you mean `pmatrix`?"),
        (r"a \textcolor{reed}{x}", r"\textcolor", "Did you mean `red`?"),
        (r"a + \frac{1}", r"\frac", "missing an argument"),
        (r"a + \frac{1}^2", r"\frac", "missing an argument"),
        (r"a + x^{2", "{", "never closed"),
        (r"a + x}", "}", "closes nothing"),
        (r"a + \left( x", r"\left", "never closed"),
        (r"a + x \right)", r"\right", "has no `\\left`"),
        (r"a \begin{cases} b \end{matrix}", r"\begin", "never closed"),
        (r"\begin{cases} a & b &c \end{cases}", "&c", "more cells"),
        (r"x^1^2", "^2", "duplicate"),
        (r"5 + 10%", "%", "\\%"),
        (r"a\limits_b", r"\limits", "needs an operator"),
    ],
)
def test_a_slip_is_reported_at_its_place(formula, culprit, said):
    source = f"So ${formula}$."
    found = fault(source)
    assert said in found.message + found.remedy
    assert found.offset == source.index(culprit)
