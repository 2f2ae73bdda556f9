"""Maths is checked when it is read, and rewritten to LaTeX that every output can show.

Only listed commands get through. That is also what keeps a card from reading files or running
code when its formulas reach TeX.
"""

import re

from math_core import LatexError, LatexToMathML

from cardproof.text.maths.macros import Macros
from cardproof.text.maths.symbols import ARITIES, BARE, FONTS

_MATHML = LatexToMathML(allow_unreliable_rendering=True, fancy_error=False)
_convert = _MATHML.convert_with_local_state

# Every command, and everything else that the platforms could read differently: odd characters,
# and a command where an argument may be due.
_NOTABLE = re.compile(
    r"\\[A-Za-z]+\{?|\\.|[_^] *[\\^_']|\} *\\[A-Za-z]+ *[{\[(]|[^ !'-\[\]-_a-}]", re.DOTALL
)
_AS_TYPED = BARE | {command + "{" for command in (*BARE, *ARITIES) if command not in FONTS}
_SHORT = 160
"""Too few characters to nest deeper than is allowed."""


def portable(latex: str, macros: Macros) -> str:
    """The formula as it works in LaTeX, MathJax and MathML. Raises `Fault`."""
    notable = _NOTABLE.findall(latex)
    if _AS_TYPED.issuperset(notable) and len(latex) < _SHORT and not macros.bodies:
        try:
            _convert(latex, displaystyle=False)
            return latex
        except LatexError:
            pass
    from cardproof.text.maths.checking import checked

    return checked(latex, macros)


def to_mathml(latex: str, display: bool) -> str:
    return _convert(latex, displaystyle=display)
