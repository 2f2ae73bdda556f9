"""A cloze as a quiz asks it: every gap hidden at once, and typed where that can be graded."""

import re

from cardproof.text import Gap, Text
from cardproof.text.html import Dialect, to_html
from cardproof.text.plain import to_plain

# Anything longer has too many right wordings to be graded by comparing strings.
_FEW_WORDS = re.compile(r"\S{1,40}( \S{1,40}){0,2}")
_ONE_SYMBOL = re.compile(r"-?\d+(\.\d+)?|-?[A-Za-z]([_^](\w|\{(\w|-?\d+)\}))?", re.ASCII)
_ARTICLE = re.compile(r"^(?:[Tt]he|an?) (?=[^\W\d]{3})")
_HYPHEN = re.compile(r"(?<=[^\W\d]{2})-(?=[^\W\d]{2})")
_KEYBOARD = str.maketrans("‘’“”–−\N{NO-BREAK SPACE}", "''\"\"-- ")
_BARE_MATHS = Dialect(maths=lambda latex, display: latex)


def outer_gaps(prompt: Text) -> list[Gap]:
    """The gaps that can be seen, in reading order. A gap inside another is hidden with it."""
    outer: list[Gap] = []

    def visit(gap: Gap, content: str) -> str:
        # A gap is written after those inside it, though it starts before them.
        while outer and outer[-1].position > gap.position:
            outer.pop()
        outer.append(gap)
        return content

    to_html(prompt, gap=visit)
    return outer


def maths_blank(number: int) -> str:
    """What stands in a formula for a gap. No input box can."""
    return rf"{{\boxed{{\;({number})\;}}}}"


def spellings(answer: Text) -> tuple[str, ...]:
    """Each way to type a gap's answer; none if it is too long or too rich to type."""
    if answer.media or not answer.is_inline:
        return ()
    plain = to_plain(answer).strip()
    if answer.has_maths:
        latex = to_html(answer, _BARE_MATHS, inline=True).replace(" ", "")
        if not _ONE_SYMBOL.fullmatch(latex):
            return ()
        forms = [latex.replace("{", "").replace("}", ""), latex, plain]
    elif _FEW_WORDS.fullmatch(plain):
        typed = plain.translate(_KEYBOARD)
        forms = [plain, typed, _ARTICLE.sub("", typed)]
        forms += [_HYPHEN.sub(" ", form) for form in forms[1:]]
    else:
        return ()
    if re.fullmatch(r"-?0\.\d+", forms[0]):
        forms.append(forms[0].replace("0.", ".", 1))
    return tuple(dict.fromkeys(forms))
