"""Portable LaTeX as a line of Unicode, where that can say the same."""

import re
from functools import lru_cache

from cardproof.diagnostics import Fault
from cardproof.text.maths.characters import ACCENTS, SUBSCRIPTS, SUPERSCRIPTS
from cardproof.text.maths.commands import SIZES, TEXT_FONTS
from cardproof.text.maths.mathml import ROW_GAP
from cardproof.text.maths.symbols import FONTS, FUNCTIONS, RELATIONS, SPACES, STYLES, SYMBOLS
from cardproof.text.maths.tokens import Token, TokenStream, spelled, tokenise

_SCRIPTS = {
    "^": {plain: raised for raised, plain in SUPERSCRIPTS.items()} | {"∘": "°", "′": "′"},
    "_": {plain: lowered for lowered, plain in SUBSCRIPTS.items()},
}
_ACCENTS = {command: accent for accent, command in reversed(ACCENTS.items())}
_DOUBLE_STRUCK = str.maketrans("CNPQRZE", "ℂℕℙℚℝℤ𝔼")
_SILENT = STYLES | {"\\limits", "\\nolimits", "\\!"}
_UNWRAPPED = FONTS | {"\\boxed", "\\mathrel", "\\mathbin", "\\mathop", "\\mathord"}
_GRIDS = {"pmatrix": ("(", ",", ")"), "bmatrix": ("[", ",", "]"), "aligned": ("", " ", "")}
"""What opens an environment, separates its cells, and closes it."""


@lru_cache(maxsize=2048)
def readable(latex: str) -> str:
    """What one line cannot show stays as LaTeX."""
    try:
        line = _line(tokenise(ROW_GAP.sub("", latex)))
    except Fault:
        return latex
    return re.sub(r" (?=[ ,)])|(?<=\() |;(?= +[=≈≤≥<>])", "", line).strip()


def _line(tokens: list[Token]) -> str:
    stream, line = TokenStream(tokens), ""
    while token := stream.take():
        piece = _piece(token, stream)
        if token.endswith("frac") and _is_touching(line, stream.peek_past_spaces()):
            piece = f"({piece})"
        line += " " + piece if token in FUNCTIONS and line[-1:].isalnum() else piece
    return line


def _is_touching(before: str, after: str) -> bool:
    """Whether a neighbour would seem part of a fraction written with a slash."""
    is_apart = after in ("", *"+-=<>,.)]&;", "\\\\", "\\right")
    last = before.rstrip()[-1:]
    return last.isalnum() or last in ("/", ")", "÷") or not (is_apart or after in RELATIONS)


def _piece(token: str, stream: TokenStream) -> str:
    if token == "{":
        return _line(stream.until("}"))
    if token in _SCRIPTS:
        script = _line(stream.argument(token)).replace(" ", "")
        if all(sign in _SCRIPTS[token] for sign in script):
            return "".join(_SCRIPTS[token][sign] for sign in script)
        return token + (script if len(script) == 1 else f"({script})")
    if token in SPACES - _SILENT or token == "~":
        return " "
    if token[0] != "\\":
        return token
    if token in RELATIONS:
        return f" {RELATIONS[token]} "
    if token in SYMBOLS or token in _SILENT:
        return SYMBOLS.get(token, "")
    if token in FUNCTIONS or token == "\\operatorname":
        name = token[1:] if token in FUNCTIONS else _operator_name(stream)
        return name if stream.peek() in ("(", "[", "_", "^", "\\left", "") else name + " "
    if token in SIZES or token in ("\\left", "\\middle", "\\right"):
        stream.accept(".")
        return ""
    return _with_arguments(token, stream)


def _operator_name(stream: TokenStream) -> str:
    stream.accept("*")
    return _line(stream.argument(""))


def _with_arguments(token: str, stream: TokenStream) -> str:
    if stream.peek() != "{":
        raise Fault(f"one line cannot show `{token}`")
    if token in TEXT_FONTS:
        return spelled(stream.argument(token))
    first = _line(stream.argument(token))
    if token in _UNWRAPPED:
        return first.translate(_DOUBLE_STRUCK) if token == "\\mathbb" else first
    if token in _ACCENTS and len(first) == 1:
        return first + _ACCENTS[token]
    if token == "\\sqrt":
        return "√" + _operand(first)
    if token in ("\\frac", "\\tfrac", "\\dfrac"):
        return f"{_operand(first)}/{_operand(_line(stream.argument(token)))}"
    if token == "\\color":
        return ""
    if token == "\\begin" and first in _GRIDS:
        return _grid(stream, first)
    raise Fault(f"one line cannot show `{token}`")


def _grid(stream: TokenStream, name: str) -> str:
    opening, separator, closing = _GRIDS[name]
    tokens = stream.until("\\end")
    signs, spaced = {"&": separator, "\\\\": ";"}, " *([,;]) *"
    if "{,}" in spelled(tokens):
        signs["&"], spaced = separator.replace(",", " | "), " *(;) *"
    if any(text == "\\begin" for text, _ in tokens):
        raise Fault("one line cannot show an environment within another")
    stream.argument("\\end")
    body = _line([(signs.get(text, text), at) for text, at in tokens])
    return opening + re.sub(spaced, r"\1 ", body.strip()) + closing


def _operand(line: str) -> str:
    line = line.strip()
    return line if re.fullmatch(r"[0-9.]+(,[0-9]+)?|\w[₀-₉]*|√\d+", line) else f"({line})"
