"""Maths is checked when it is read, and rewritten to LaTeX that every output can show.

Only listed commands get through. That is also what keeps a card from reading files or running
code when its formulas reach TeX.
"""

import re

from math_core import LatexError

from cardproof.text.maths.macros import Macros
from cardproof.text.maths.mathml import MAX_UNCLOSED, convert
from cardproof.text.maths.symbols import ARITIES, BARE, FONTS

# Every command, and whatever else the platforms could read differently. A command comes with the
# brace after it, but `\frac` only if its second argument is seen to have one too.
_NOTABLE = re.compile(
    r"""[^ !'-\[\]a-}](?:(?<=[_^])(?= *[\\^_'])|(?<![_^\\])|(?<=\\)"""
    r"""(?:frac(?!\{(?>[^{}]++|\{[^{}]*+\})*+\}\{)|[A-Za-z]++\{?|.?))"""
)
_UNARY = {command for command, count in ARITIES.items() if count == 1} - FONTS
_AS_TYPED = BARE | {command + "{" for command in (*BARE, *_UNARY, "\\frac", "\\mathrm")}
_SHORT = 80
"""Too few characters to nest deeper than is allowed."""


def portable(latex: str, macros: Macros) -> str:
    """The formula as it works in LaTeX, MathJax and MathML. Raises `Fault`."""
    notable = _NOTABLE.findall(latex)
    most_brackets = len(notable) + latex.count("(") + latex.count("[")
    is_small = len(latex) < _SHORT and most_brackets <= MAX_UNCLOSED
    if is_small and _AS_TYPED.issuperset(notable) and not macros.overrides:
        try:
            convert(latex, displaystyle=False)
            return latex
        except LatexError:
            pass
    from cardproof.text.maths.checking import checked

    return checked(latex, macros)
