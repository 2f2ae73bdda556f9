"""A formula for every entry of the allowlist, and formulas as they occur in notes."""

from cardproof.text.maths import characters, colours, commands, environments, symbols, units
from cardproof.text.maths.tokens import arity, tokenise

NOTES = [
    r"\operatorname{\mathbb{E}}_{x \sim p} \operatorname*{\mathbf{max}}_x f",
    r"\sum_{\substack{i<j \\ j \le n}} x_i \quad \lim\limits_{n\to\infty} \int\nolimits_0^1 f",
    r"\left\langle \frac{a}{b} \middle| c \right\rangle \left< x \right> \left. f \right|_0^1",
    r"\begin{array}{cc|c} \hline 1 & 2 & 3 \\ \hline 4 & 5 & 6 \\[4pt] \hline \end{array}",
    r"f(x) = \begin{cases} 1 & \text{if $x > 0$} \\ [0, 1] & \text{otherwise} \end{cases}",
    r"a &= b \\ &= c \tag{2} \label{eq} \nonumber",
    r"\begin{aligned} [a, b] &= c \end{aligned}",
    r"\operatorname*{arg\,max}_\theta \operatorname{E}[X] \argmin_{w \in \R^d} \mathop{E}\limits_x",
    r"\sqrt[3]{x} \sqrt2 x^\sqrt2 x_\max \frac12 \hat\mathbf{x} A \xrightarrow[b]{a} B",
    r"{n \choose k} {a \over b} {\rm d}x {\bf v} {\cal N} a \hspace{1em} b \not= c \not\in D",
    r"\text{50\% of a_b \& c, \textbf{bold} \emph{so} caf\'e, a < b \ldots}",
    r"\textcolor{#1e90ff}{x} \textcolor[HTML]{FF0000}{y} {\color{red} z} \color[rgb]{0,.5,1} w",
    r"\mathbb{1}_A \mathbb{Ek} \mathcal{l} \mathbf{\theta} \mathscr{L} \boldsymbol{\mu}",
    r"x² + y₁ ≤ ŷ − √(a + b) × ½ ∈ ℝⁿ, 𝒩(μ, σ²), x̄, 30°, ∛8, f′(x), 𝐱",
    r"\dv{x} \dv{f}{x} \dv[2]{f}{x} \pdv{f}{x}{y} \braket{a}{b} \braket{a|b} \qty(x)",
    r"\SI{9.81}{\metre\per\second\squared} \qty{3e8}{m/s} \si{kg.m^2}",
    r"\unit{\kilo\ohm} \num{1,5e-3} \ce{C_nH_{2n}} \ce{A <=>> B <<=> C}",
    r"\ang{12;30} \pu{1.2e3 kJ mol-1} \SI{25}{\degreeCelsius} \SI{5}{\percent}",
    r"\ce{2H2 + O2 -> 2H2O} \quad \ce{SO4^2- + Ba^2+ -> BaSO4 v}",
    r"\ce{N2(g) + 3H2(g) <=>[Fe][heat] 2NH3(g)} \quad \ce{CaCO3 ->[\Delta] CaO + CO2 ^}",
    r"\ce{^{227}_{90}Th+} \quad \ce{[AgCl2]-} \quad \ce{CuSO4*5H2O} \quad \ce{1/2 O2 + 2e-}",
    r"\ce{CH3-CH=CH2} \quad \ce{HC#CH} \quad \ce{Na+(aq) + Cl-(aq)} \quad \ce{Fe^{III}}",
    r"\frac{\cancel{3} x}{\bcancel{3y}} + \xcancel{\frac{a}{b}} + \cancelto{0}{x^2} = \boxed{x}",
]

PIECES = [
    *"{}{}^_ ab1'[]()&|<>*=.,~?/+-\"²°α√é",
    *("{a}", "{b}", "^2", "_i", r"\\", "\\ ", r"\,", r"\left(", r"\right)", r"\middle|", r"\big"),
    *(r"\begin{aligned}", r"\end{aligned}", r"\begin{pmatrix}", r"\end{pmatrix}", r"\hline"),
    *(r"\text{", r"\ce{", r"\si{", r"\frac", r"\sqrt", r"\hat", r"\binom", r"\mathbb", r"\bm"),
    *(r"\sum", r"\limits", r"\sin", r"\alpha", r"\not", r"\over", r"\rm", r"\color{red}", r"\dv"),
    *(r"\operatorname", r"\substack", r"\xrightarrow", r"\cancel", r"\abs", r"\R", r"\'"),
]
"""To make random formulas from."""


def _applied(command, count):
    return command + "".join(f"{{{letter}}}" for letter in "ABC"[:count])


def every_entry():
    spellings = {
        name: arity(tokenise(body, parameters=True)) for name, body in commands.SPELLINGS.items()
    }
    typed = [*characters.COMMANDS, *characters.SUPERSCRIPTS, *characters.SUBSCRIPTS]
    return [
        *(f"a {command} b" for command in sorted(symbols.BARE)),
        *(f"x^{command}" for command in symbols.LETTERS),
        *(f"a \\not{command} b" for command in symbols.RELATIONS),
        *(f"\\left{bracket} x \\right{bracket}" for bracket in symbols.DELIMITERS),
        *(f"{size}( x" for size in sorted(commands.SIZES)),
        *(f"{name}\\limits_a b" for name in sorted({*symbols.LARGE_OPERATORS, *symbols.FUNCTIONS})),
        *(f"a {_applied(*entry)} b" for entry in (symbols.ARITIES | spellings).items()),
        *(f"{font}{{two words}}" for font in commands.TEXT_FONTS),
        *(f"{{{switch} A}}" for switch in commands.FONT_SWITCHES),
        *(f"{{a {infix} b}}" for infix in commands.INFIXES),
        *(f"a {end} b" for end in commands.ROW_ENDS),
        *(f"\\text{{{accent}{{C}}}}" for accent in ("\\'", "\\v", "\\c")),
        *(f"\\textcolor{{{name}}}{{x}}" for name in sorted({*colours.NAMED, *colours.AS_NUMBERS})),
        *(f"\\si{{{name}}}" for name in units.UNITS),
        *(f"\\si{{{name}\\metre}}" for name in units.PREFIXES),
        *(f"a{character}b" for character in typed),
        *map(_environment, environments.LAYOUTS),
        *NOTES,
    ]


def _environment(name):
    argument = {"array": "{cc}", "alignat": "{1}", "alignedat": "{1}"}.get(name, "")
    row = "a" if environments.LAYOUTS[name].columns == 1 else "a &= b"
    return rf"\begin{{{name}}}{argument} {row} \\ {row} \end{{{name}}}"
