"""Whether a `$` starts a formula or is a dollar sign."""

import re

from cardproof.text.marks import PLACEHOLDER
from cardproof.text.maths.commands import is_known

_TO_NEXT_DOLLAR = re.compile(
    r"""(?> \\(?:text[a-z]{0,6}|mbox)\{ (?> [^{}$`\n]{1,200}+ | \$[^$`\n]{1,200}+\$ ){1,9}+ \}
          | \\. | [^$`\\\n]++ | \n(?![ \t]*\n) )*+""",
    re.VERBOSE | re.DOTALL,
)
_AMOUNT = re.compile(r"[-+−]?\.?[0-9]|<<")
_AFTER_AMOUNT = re.compile(r"(?:\d|>>) ?\$")
_SCRIPT = re.compile(r"[\w)}]\^[\w{(\\-]|_\{")
_COMMAND = re.compile(r"\\[A-Za-z]{2,}")
_WORD = re.compile(r"[^\W\d_]{3}|\b(?:an|as|at|by|if|in|is|of|on|or|to)\b")
_PROSE = re.compile(r" (?:and|or|to|for|per|the|each|is|are) |^[\d.,]++(?:\}\}|::)")
_SYMBOL = re.compile(r"[^\W\d_]|=")


def closing_dollar(source: str, start: int, end: int) -> int | None:
    """Where the formula that opens at `start` closes, or None if this `$` opens none."""
    close = _next_dollar(source, start, end)
    content, after = _masked(source[start + 1 : close]), source[close + 1 : min(close + 3, end)]
    if not source.startswith("$", close, end) or not content.strip() or content[0] == "}":
        return None
    is_amount = bool(_AMOUNT.match(content))
    if is_amount and _PROSE.search(content) and not _is_latex(content):
        return None
    is_tight = not content[0].isspace() and not content[-1].isspace()
    if is_tight and not (after[:1].isalnum() or after == "<<"):
        return close
    if is_tight:
        is_range = is_amount and _AMOUNT.match(after)  # $5-$10
        is_path = content[-1] in "/-,:;(=+"  # $HOME/$USER
        return close if _is_latex(content) or not (is_range or is_path) else None
    opens_another = after[:1] not in " \n.,;:?!)"
    if (is_amount and opens_another) or "\\(" in content:
        return None
    if _is_latex(content):
        return close
    if content[0] == " " and _AFTER_AMOUNT.search(source, max(0, start - 3), start + 1):
        return None
    bare = content.replace("<<>>", "")
    is_value = bare != content and not bare.strip()
    is_symbolic = is_value or (_SYMBOL.search(bare) and not _WORD.search(bare))
    return close if is_symbolic and not opens_another else None


def is_left_open(source: str, start: int, end: int) -> bool:
    """Whether what follows a `$` that nothing closes can only have been meant as maths."""
    content = _masked(source[start + 1 : _next_dollar(source, start, end)]).partition("\\(")[0]
    if _AMOUNT.match(content):
        return _is_latex(content.split()[0]) or _has_command(content)
    return _is_latex(content) if content[:1].strip() else _has_command(content)


def _masked(content: str) -> str:
    """An expression's own words and signs, such as `for` and `^`, are no evidence either way."""
    return PLACEHOLDER.sub("<<>>", content) if ">>" in content else content


def _next_dollar(source: str, start: int, end: int) -> int:
    """Where the next `$` is, or else where code starts or the paragraph ends."""
    match = _TO_NEXT_DOLLAR.match(source, start + 1, end)
    assert match
    return match.end()


def _has_command(content: str) -> bool:
    return any(map(is_known, _COMMAND.findall(content)))


def _is_latex(content: str) -> bool:
    return _has_command(content) or bool(_SCRIPT.search(content.replace("<<>>", "1")))
