"""A bank's texts, as the HTML that `markup/html.py` reads."""

import re
from html import escape, unescape

import pyromark

from cardproof.importers.banks.mathml import latex_of

_CODE = r"<pre\b.*?(?:</pre>|\Z)|<code\b.*?(?:</code>|\Z)"
_DELIMITED = r"\\\((?>[^\\]|\\[^()])++\\\)|\\\[(?>[^\\]|\\[^\[\]])++\\\]"
_MATHS = re.compile(
    rf"""(?P<kept>{_CODE}|{_DELIMITED})
    |\$\$(?P<display>(?>[^$]|\$(?!\$))++)\$\$
    |\[tex\](?P<tex>(?>[^\[]|\[(?!/?tex\]))++)\[/tex\]
    |\$(?=[^$<>]*?(?:\\[A-Za-z]|\^|_\{{))(?P<dollar>[^$<>\s](?:[^$<>]*[^$<>\s])?)\$(?!\d)
    |<img\b[^<>]*?\bdata-equation-content="(?P<picture>[^"]*)"[^<>]*>
    |<span\b[^<>]*\bclass="math"[^<>]*>(?!\\[(\[]|\$)(?P<span>[^<>]*)</span>
    |(?P<mathml><(?:\w+:)?math[\s>].*?(?:</(?:\w+:)?math>|\Z))""",
    re.S | re.X,
)
_SIGNS_OF_MATHS = re.compile(r"\$|\[tex|math|equation")
_BLOCK_EDGE = r"</?(?:p|div|br|td|li)\b[^<>]*>"
_STARTS_BLOCK = re.compile(rf"(?:\A|{_BLOCK_EDGE})\s*\Z")
_ENDS_BLOCK = re.compile(rf"[\s.,]*(?:\Z|{_BLOCK_EDGE})")
_HTML_TAGS = """a abbr audio b big blockquote br caption center cite code col colgroup dd del div
    dl dt em figcaption figure font h[1-6] hr i iframe img ins kbd li mark math ol p pre q rp rt
    ruby s samp script small source span strike strong style sub sup table tbody td tfoot th thead
    tr tt u ul var video"""
_NO_TAG = re.compile(rf"<(?!/?(?:{'|'.join(_HTML_TAGS.split())})(?:\s[^<>]*|/)?>|!--)", re.I)
_LAID_OUT = re.compile(r"<(?:p|div|br|ul|ol|table|pre|math)\b", re.I)
_IN_MARKDOWN = re.compile(rf"```.*?```|`[^`\n]+`|({_DELIMITED}|\$\$.+?\$\$)", re.S)
_LONGEST_OPTION = 300
_MARKDOWN = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)


def as_html(text: str, markup: str) -> str:
    """`markup` is Moodle's name for it. Its own format is HTML in which line breaks count."""
    if markup == "html":
        return text
    if markup == "markdown":
        return _MARKDOWN.html(_IN_MARKDOWN.sub(_past_markdown, text))
    if markup in ("plain", "plain_text"):
        return escape(text, quote=False).replace("\n", "<br>")
    if "<math" not in text:
        text = _NO_TAG.sub("&lt;", text)  # `List<String>` is no tag.
    return (
        text if _LAID_OUT.search(text) else re.sub(r"(<[^<>]*>)|\n", lambda m: m[1] or "<br>", text)
    )


def _past_markdown(found: re.Match[str]) -> str:
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", found[0]) if found[1] else found[0]


def without_tags(html: str) -> str:
    return " ".join(unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", html)).split())


def is_blank(html: str) -> bool:
    return not html or not (without_tags(html) or re.search(r"<(?:img|audio)\b", html))


def with_one_notation(html: str) -> str:
    r"""Every formula in `\(…\)` or `\[…\]`."""
    if r"\require{" in html:
        html = re.sub(r"\\require\{\w+\}", "", html)
    return _MATHS.sub(_formula, html) if _SIGNS_OF_MATHS.search(html) else html


def _formula(found: re.Match[str]) -> str:
    if found["kept"]:
        return found[0]
    latex = escape(latex_of(found[0])) if found["mathml"] else found[found.lastgroup or 0]
    # Moodle's older filter for maths keeps `$$…$$` in the line, and many banks were written for it.
    stands_alone = _ENDS_BLOCK.match(found.string, found.end()) and _STARTS_BLOCK.search(
        found.string[max(found.start() - 200, 0) : found.start()]
    )
    is_all = without_tags(found.string[:_LONGEST_OPTION]) == without_tags(found[0])
    is_display = (found["display"] and stands_alone and not is_all) or 'display="block"' in found[
        0
    ][:200]
    return rf"\[{latex}\]" if is_display else rf"\({latex}\)" if latex.strip() else ""
