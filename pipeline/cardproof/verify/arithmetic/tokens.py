"""A line as tokens. Words and LaTeX come out alike, so that a sum may run through both."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardproof.verify.arithmetic.lines import MATHS_END, MATHS_START

LexemeKind = Literal[
    "number", "sign", "name", "open", "close", "relation", "word", "stop", "row", "other"
]
"""A `stop` ends a side for certain, and a `row` unless the next one carries on. A side with an
`other` in it, such as an unknown, is not arithmetic."""


class Lexeme(NamedTuple):
    kind: LexemeKind
    text: str
    """In one spelling: `*` for each way to write times."""
    start: int
    end: int
    spaced: bool
    """Whether a space that the reader sees comes before it."""
    in_maths: bool


def _spellings(kind: LexemeKind, table: dict[str, str]) -> dict[str, tuple[LexemeKind, str]]:
    return {typed: (kind, text) for text, all_ in table.items() for typed in all_.split()}


FUNCTIONS = ("ln", "log", "lg", "log2", "log10", "exp", "sqrt", "cbrt", "sin", "cos", "tan")
_KNOWN = {
    **_spellings("relation", {"=": "= ＝", "≈": r"≈ \approx"}),
    **_spellings("sign", {"+": "+ ＋", "-": "- − –", "*": r"* × · ⋅ ∙ ∗ ✕ \times \cdot"}),
    **_spellings("sign", {"/": "/ ⁄ ∕", "÷": r"÷ \div", "^": "^ **", "!": "!", "_": "_"}),
    **_spellings("sign", {"%": r"% \%", "°": r"° ^\circ ^{\circ}"}),
    **_spellings("name", {name: f"{name} \\{name}" for name in FUNCTIONS}),
    **_spellings("name", {"sqrt": r"√ sqrt \sqrt", "cbrt": "∛ cbrt", "pi": r"π \pi", "e": "e"}),
    **_spellings("name", {"frac": r"\frac \dfrac \tfrac", "binom": r"\binom \dbinom \tbinom"}),
    **_spellings("open", {"(": "( （", "[": "[", "{": "{", "⌊": r"⌊ \lfloor", "⌈": r"⌈ \lceil"}),
    **_spellings("close", {"(": ") ）", "[": "]", "{": "}", "⌊": r"⌋ \rfloor", "⌈": r"⌉ \rceil"}),
    **_spellings(
        "stop",
        {",": ", ， 、", ".": r"; . : ? ； 。 ： ？ — \quad \qquad \checkmark ✓ ∴ \therefore"},
    ),
    **_spellings("stop", {"<": r"< > ≤ ≥ ≠ <= >= \le \leq \ge \geq \ne \neq \lt \gt"}),
    **_spellings("stop", {"→": r"→ ⇒ ⟹ -> => \to \rightarrow \Rightarrow \implies"}),
}
_OPERATOR_WORDS = {"plus": "+", "minus": "-", "times": "*", "x": "x", "X": "x", "of": "of"}
_ONE_LETTER_WORDS = frozenset("amsghJNVWAKLΩ")
_CJK = "\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af"
_THIN = r"(?:[ \u00a0\u2009\u202f'’]|\\[, ])"

_TOKEN = re.compile(
    rf"""(?P<number>
        (?: [1-9][0-9]{{0,2}} (?>{_THIN}[0-9]{{3}}(?![0-9]))++ | [0-9]++ | (?<![\w.)])(?=\.[0-9]) )
        (?> (?:[.,]|\{{,\}}|,\\!\ ?) [0-9]++ (?>\\,[0-9]{{1,3}}(?![0-9]))*+ )*+
        (?: [eE][-+−]?[0-9]++ )?
        (?: (?:\.\.\.|…|\ ?\\[lc]?dots) (?!\ ?[0-9]) )? )
    | (?P<fraction>[¼-¾⅐-⅞])
    | (?P<power>[⁻⁺]?[⁰¹²³⁴-⁹]++)
    | (?P<space>[^\S\n]++|\\[,;:\ ]|\\(?:begin|end)\{{(?:aligned|gathered|split)\}})
    | (?P<row>\n|(?:{MATHS_END}[ ]++(?={MATHS_START}))|\\\\(?:\[[^\]]{{0,12}}\]|\{{\}})?)
    | (?P<unseen>\\(?:left|right)\.)
    | (?P<silent>
        \\(?:left|right|[bB]igg?[lr]?|displaystyle|textstyle|boxed|mathbf|boldsymbol)(?![A-Za-z])
        | \\color\{{[^{{}}]{{0,40}}\}} | \\! | \{{\}} | \\?[$€£¥₹]
        | &++(?=\ *(?:=|\\approx|\\\\|\\end|\\text)) | (?<==)\ *& )
    | \\(?:text(?:bf|it|rm)?|mathrm)\{{(?P<text>[^{{}}]*+)\}}
    | (?P<divided>divided\ by)
    | (?P<word>log(?:2|10)(?=\()|[{_CJK}]++|[^\W\d_{_CJK}¼-¾⅐-⅞²³¹⁰-⁹π]++(?:['’][a-z]++)?)
    | (?P<other>
        (?<=[-+*×0-9]\ )(?::|\.(?=\ ?[0-9]))
        | (?<=[0-9])(?::(?=[0-9])|,\ (?=[0-9]{{3}}\b))
        | (?<=[0-9])(?:\.\ (?=[0-9]++(?![0-9.,]{{0,20}}\ ?[-+*×x/=])))
        | \.{{2,}} | ={{2,}} | [:~+*/-]= | \\not\ ?= )
    | \^\\circ | \^\{{\\circ\}} | \\[A-Za-z]++ | \\. | [<>]= | [-=]> | \*\* | .""",
    re.VERBOSE,
)


def tokenise(line: str) -> list[Lexeme]:
    return list(_tokens(line, 0, len(line)))


def _tokens(line: str, start: int, end: int) -> Iterator[Lexeme]:
    in_maths = spaced = False
    for match in _TOKEN.finditer(line, start, end):
        group, typed = match.lastgroup, match[0]
        if typed in (MATHS_START, MATHS_END):
            in_maths = typed == MATHS_START
        elif group == "space" or (in_maths and typed == "~"):
            spaced |= not in_maths or typed[0] != " "
        elif group == "text":
            words = list(_tokens(line, *match.span("text")))
            yield from (w._replace(spaced=True) if w.kind == "word" else w for w in words[:1])
            yield from words[1:]
            spaced = bool(words) and words[-1].kind == "word"
        elif group != "silent":
            in_maths &= typed[0] != MATHS_END
            kind, text = _classified(group, typed, in_maths)
            if kind == "relation" and line[match.start() - 1] == "!" and not in_maths:
                kind = "other"
            yield Lexeme(kind, text, match.start(), match.end(), spaced, in_maths)
            spaced = False


def _classified(group: str | None, typed: str, in_maths: bool) -> tuple[LexemeKind, str]:
    if group in ("number", "fraction"):
        return "number", typed
    if group == "power":
        return "sign", typed
    if group == "divided":
        return "sign", "÷"
    if group == "row":
        return "row", typed
    if group in ("other", "unseen") or (in_maths and typed == ":"):
        return "other", typed
    if typed in _KNOWN:
        return _KNOWN[typed]
    if group == "word" and not in_maths:
        if typed in _OPERATOR_WORDS:
            return "word", _OPERATOR_WORDS[typed]
        if len(typed) > 1 or typed in _ONE_LETTER_WORDS or typed >= _CJK[0]:
            return "word", typed
    return "other", typed


def is_unspaced_script(token: Lexeme) -> bool:
    """Whether a word is of a script that puts no spaces around numbers."""
    return token.text >= _CJK[0]
