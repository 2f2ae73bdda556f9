"""What Anki has between `[latex]` and `[/latex]`: running text in LaTeX, with formulas in it."""

import re
from hashlib import sha1
from html import escape, unescape
from unicodedata import normalize

from cardproof.diagnostics import Fault
from cardproof.importers.markup.pieces import TextContext

_BLOCK = re.compile(r"\[latex\]((?>[^\[]|\[(?!/?latex\]))++)\[/latex\]")
_TOKEN = re.compile(
    r"(?P<gap>\{\{c[\d,]+::)"
    r"|\$\$(?P<display>(?>\\.|[^$\\]|\$(?!\$))++)\$\$|\$(?P<inline>(?>\\.|[^$\\])++)\$"
    r"|(?P<maths>\\\((?>[^\\]|\\[^()])++\\\)|\\\[(?>[^\\]|\\[^\[\]])++\\\])"
    r"|\\begin\{(?P<setting>(?:equation|align|gather|multline|eqnarray|displaymath|math)\*?)\}"
    r"(?P<set>.{1,5000}?)\\end\{(?P=setting)\}"
    r"|\\(?P<edge>begin|end)\{(?P<name>\w+)\}"
    r"|\\(?P<accent>[\"'`^~=.]|[cv](?=\{))\{?(?P<letter>[a-zA-Z])(?:(?<=\{.)\})?"
    r"|\\item\[(?P<label>[^\[\]]*)\]|\\[vh]space\*?\{[^{}]*\}"
    r"|\\(?P<command>[a-zA-Z]+|.)(?:(?<=[a-zA-Z]) *)?"
    r"|(?P<sign>\n\s*\n|---?|``|''|[{}~])|%[^\n]*|(?P<words>[^\\${}~%`'\n-]+|.)",
    re.S,
)
_STYLES = {
    **dict.fromkeys(("textbf", "bf", "bfseries"), "b"),
    **dict.fromkeys(("textit", "emph", "textsl", "it", "em", "itshape"), "i"),
    **dict.fromkeys(("texttt", "tt"), "code"),
    **dict.fromkeys(("text", "textrm", "textsf", "textsc", "textnormal", "mbox"), "span"),
    **{"underline": "u", "textsuperscript": "sup", "textsubscript": "sub"},
}
_SWITCHES = ("bf", "bfseries", "it", "em", "itshape", "tt")
_SETTINGS = {"itemize": "ul", "description": "ul", "enumerate": "ol"} | dict.fromkeys(
    ("center", "flushleft", "flushright", "quote"), "div"
)
_SIGNS = {"--": "–", "---": "—", "``": "“", "''": "”", "~": " "}
_COMMANDS = {
    **{sign: escape(sign) for sign in "%&$#_{}"},
    **dict.fromkeys((" ", ",", ";", "\n", "quad", "qquad"), " "),
    **dict.fromkeys(("noindent", "centering", "small", "large", "Large", "normalsize", "-"), ""),
    **dict.fromkeys(("par", "smallskip", "medskip", "bigskip"), "<br><br>"),
    **{"\\": "<br>", "newline": "<br>", "item": "<li>", "ldots": "…", "dots": "…", "ss": "ß"},
}
_ACCENTS = dict(
    zip("\"'`^~=.cv", "\u0308\u0301\u0300\u0302\u0303\u0304\u0307\u0327\u030c", strict=True)
)


def with_latex_as_html(html: str, context: TextContext) -> str:
    return _BLOCK.sub(lambda found: _block(found[1], context), html)


def _block(field: str, context: TextContext) -> str:
    latex = unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", re.sub(r"<br( /)?>|<div>", "\n", field)))
    latex = latex.replace("\xa0", " ")
    try:
        return _as_html(latex)
    except Fault as fault:
        unread = fault
    # Anki keeps the picture that it drew of each text under this name.
    stem = f"latex-{sha1(latex.encode(), usedforsecurity=False).hexdigest()}"
    for name in (f"{stem}.png", f"{stem}.svg"):
        try:
            context.media.add(name)
        except Fault:
            continue
        context.warn(f"Anki's picture stands for its LaTeX, as {unread.message}", "")
        return f'<img src="{name}">'
    context.warn(f"its LaTeX was kept as code, as {unread.message}", "Rewrite it in the card file.")
    return f"<pre>{escape(latex).replace('[', '&#91;').replace(chr(92), '&#92;')}</pre>"


def _as_html(latex: str) -> str:
    """Raises Fault at a command that has no counterpart."""
    html: list[str] = []
    closings = [""]
    """What ends each open group."""
    style = ""
    for token in _TOKEN.finditer(latex):
        if token["gap"]:
            html.append(token[0])
            closings += "}", "}"
        elif token["sign"] == "{":
            html.append(f"<{style}>" if style else "")
            closings.append(f"</{style}>" if style else "")
            style = ""
        elif token["sign"] == "}":
            html.append(closings.pop() if len(closings) > 1 else "")
        elif token["command"] in _SWITCHES:
            html.append(f"<{_STYLES[token['command']]}>")
            closings[-1] = f"</{_STYLES[token['command']]}>{closings[-1]}"
        elif token["command"] in _STYLES:
            style = _STYLES[token["command"]]
        else:
            html.append(_shown(token))
    return "".join([*html, *reversed(closings)])


def _shown(token: re.Match[str]) -> str:
    if token["inline"]:
        return escape(f"\\({token['inline']}\\)", quote=False)
    if token["setting"] or token["display"]:
        is_one_line = not token["setting"] or token["setting"].endswith(("math", "tion", "tion*"))
        inner = (token["display"] or token["set"]) if is_one_line else token[0]
        return escape(f"\\[{inner}\\]", quote=False)
    if token["accent"]:
        return normalize("NFC", token["letter"] + _ACCENTS[token["accent"]])
    if token["label"] is not None:
        return f"<li><b>{_as_html(token['label'])}</b> "
    if token["name"] in _SETTINGS:
        return f"<{'/' * (token['edge'] == 'end')}{_SETTINGS[token['name']]}>"
    if token["name"] or (token["command"] and token["command"] not in _COMMANDS):
        raise Fault(f"`{token[0].strip()}` has no counterpart in a card")
    if token["command"]:
        return _COMMANDS[token["command"]]
    if token["sign"]:
        return _SIGNS.get(token["sign"], "<br><br>")
    return escape(token["maths"] or token["words"] or "", quote=False)
