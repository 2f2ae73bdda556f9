"""mhchem's `\\ce{…}` as plain maths, since MathML and small TeX distributions lack it."""

import re

from cardproof.text.maths.tokens import GAP_END

_ARROWS = {
    "<=>>": "\\mathrel{\\underset{\\leftharpoondown}{\\longrightarrow}}",
    "<<=>": "\\mathrel{\\overset{\\rightharpoonup}{\\longleftarrow}}",
    "<-->": "\\rightleftarrows",
    "<=>": "\\rightleftharpoons",
    "<->": "\\longleftrightarrow",
    "->": "\\longrightarrow",
    "<-": "\\longleftarrow",
    "→": "\\longrightarrow",
    "⇌": "\\rightleftharpoons",
}
_STRETCHING = {"\\longrightarrow": "\\xrightarrow", "\\longleftarrow": "\\xleftarrow"}
_ALONE = {"+": "+", "-": "-", "=": "=", "v": "\\downarrow ", "^": "\\uparrow ", "*": "\\cdot "}
_ALONE |= {"(v)": "\\downarrow ", "(^)": "\\uparrow ", ".": "\\cdot ", "&": "&", "\\\\": "\\\\"}
_BONDS = {"-": "{-}", "=": "{=}", "#": "{\\equiv}", "1": "{-}", "2": "{=}", "3": "{\\equiv}"}

_SLOT = "\U000f0000-\U000fffff"
_GAP = f"{GAP_END}\U00100000-\U0010ffff"
_GROUP = r"\{(?>[^{}]|\{(?>[^{}]|\{[^{}]*+\})*+\})*+\}"
_LABEL = r"\[((?>[^\[\]]|\[[^\[\]]*+\])*+)\]"
_ARROW = "|".join(_ARROWS)
_TERM = re.compile(
    rf"(?P<arrow>{_ARROW})(?:{_LABEL})?(?:{_LABEL})?"
    rf"|(?>\$[^$]*+\$|{_GROUP}|\\[A-Za-z]+ ?|(?!{_ARROW})[^\s{_GAP}])++|[{_GAP}]"
)
_AMOUNT = re.compile(rf"\(?(\d+)/(\d+)\)?|\d+(?:\.\d+)?|[{_SLOT}]|[nxyz](?=[A-Z]|$)")
_END = r"(?=$|[)\]},;]|\([a-z]{1,3}\))"
_PART = re.compile(
    rf"""\$(?P<maths>[^$]*+)\$
      | \\bond\{{(?P<bond>[-=\#123])\}}
      | (?P<command>\\[A-Za-z]+\ ?(?:{_GROUP})*|\\.)
      | \^(?P<above>{_GROUP}|[\d{_SLOT}]*[-+]+|-?[\d{_SLOT}]+|[IVX]+|.)
      | _(?P<below>{_GROUP}|-?\d+|.)
      | (?P<count>\d+|[{_SLOT}])
      | (?P<charge>(?:\++|-+){_END})
      | (?P<letters>[A-Za-z]+)
      | (?P<words>{_GROUP})
      | (?P<sign>.)""",
    re.VERBOSE,
)
_OPENS = "[\U00100000-\U0010ffff]"
# A script that is a gap, as in `Fe^{{c1::3+}}` and `H{{c1::2}}O`, or a count that follows one.
_SCRIPT_BY_GAP = re.compile(
    rf"([_^])({_OPENS}[^{_GAP}]*+{GAP_END})"
    rf"|((?<=[A-Za-z)\]]){_OPENS}\d++{GAP_END}|(?<=[A-Za-z)\]]{GAP_END})\d+)"
)


def chemistry(typed: str) -> str:
    latex, after_species = "", False
    typed = _SCRIPT_BY_GAP.sub(lambda found: f"{found[1] or '_'}{{{found[2] or found[3]}}}", typed)
    for term in _TERM.finditer(typed):
        text = term[0]
        is_mark = bool(re.fullmatch(f"[{_GAP}]", text))
        if term["arrow"]:
            latex += _arrow(_ARROWS[term["arrow"]], term[2] or "", term[3] or "")
        elif text in _ALONE or is_mark:
            latex += _ALONE.get(text, text)
        else:
            is_spaced = after_species and typed[term.start() - 1] == " "
            latex += "\\," * is_spaced + _species(text)
        after_species = not term["arrow"] and text not in _ALONE and not is_mark
    return latex


def _arrow(arrow: str, above: str, below: str) -> str:
    above, below = _label(above), _label(below)
    if arrow in _STRETCHING and (above or below):
        return f"{_STRETCHING[arrow]}{below and f'[{{{below}}}]'}{{{above}}}"
    arrow = f"\\overset{{{above}}}{{{arrow}}}" if above else arrow + " "
    return f"\\underset{{{below}}}{{{arrow}}}" if below else arrow


def _label(typed: str) -> str:
    return f"\\text{{{typed}}}" if re.fullmatch("[a-z ]{3,}", typed) else chemistry(typed)


def _species(typed: str) -> str:
    """One formula, such as `2H2O`, `SO4^2-`, `^14_6C` or `CuSO4*5H2O`."""
    latex, at = _amount(typed, 0)
    has_base = False
    scripts: dict[str, str] = {}
    while part := _PART.match(typed, at):
        kind, at = part.lastgroup or "", part.end()
        text = part[kind]
        if kind in ("above", "below") or (has_base and kind in ("count", "charge")):
            sign = "_" if kind in ("below", "count") else "^"
            scripts[sign] = scripts.get(sign, "") + _script(text)
            continue
        latex += _scripts(scripts, has_base)
        scripts, has_base = {}, kind not in ("count", "bond") and text not in "([-=#*.·+/,"
        if kind == "sign" and text in "*.·" and at < len(typed):
            amount, at = _amount(typed, at)
            latex += "\\cdot " + amount
        else:
            latex += _plain(kind, text)
    return latex + _scripts(scripts, has_base)


def _amount(typed: str, at: int) -> tuple[str, int]:
    amount = _AMOUNT.match(typed, at)
    if not amount:
        return "", at
    latex = f"\\tfrac{{{amount[1]}}}{{{amount[2]}}}" if amount[1] else amount[0]
    return latex + "\\," * (amount.end() < len(typed)), amount.end()


def _script(typed: str) -> str:
    typed = typed[1:-1] if typed.startswith("{") else typed
    if "$" in typed or "\\" in typed:
        return typed.replace("$", "")
    upright = re.sub("[A-Za-z]{2,}|[A-Z]", lambda word: f"\\mathrm{{{word[0]}}}", typed)
    return re.sub(r"\.(?!\d)", r"\\bullet ", upright)


def _scripts(scripts: dict[str, str], has_base: bool) -> str:
    """A charge stands after a count, and a mass number over an atomic number."""
    below, above = (f"{sign}{{{scripts[sign]}}}" if sign in scripts else "" for sign in "_^")
    if not has_base:
        return f"{{}}{above}{below}" if scripts else ""
    return below + "{}" * bool(below and above) + above


def _plain(kind: str, text: str) -> str:
    if kind == "letters":
        return f"\\mathrm{{{text}}}"
    if kind == "words":
        return "\\text" + text
    if kind == "maths":
        return f"{{{text}}}"
    return _BONDS[text] if kind == "bond" or text in ("-", "=", "#") else text
