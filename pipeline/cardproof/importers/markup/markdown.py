"""Markdown keeps its markup. Its pictures are copied, and what a card cannot hold is escaped."""

import re
from functools import partial
from html import unescape

from cardproof.importers.markup.glyphs import spelt_out, tidy
from cardproof.importers.markup.html import from_html
from cardproof.importers.markup.pieces import (
    MATHS,
    Passage,
    TextContext,
    replace_found,
    settle,
    words,
)
from cardproof.importers.markup.plain import from_typed
from cardproof.text.marks import BRACKETED, LOCAL_LINK

_SPECIAL = re.compile(
    r"(?:^|(?=[`\\!\[<&$]))(?:"
    r"(?P<kept>^ *(?P<fence>```|~~~).*\n(?>(?! *(?P=fence)).*\n)*+.*|``[^`\n].{0,500}?``|`[^`\n]+`"
    r"|\\[\\$`!<])"
    r"|!\[\[(?P<wiki>[^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]\]"
    r"|!\[(?P<alt>[^\[\]\n]*)\]\((?P<target>(?>[^()\n]|\([^()\n]*\))++)\)"
    rf"|(?x:{LOCAL_LINK})|\[(?P<title>{BRACKETED})\]\((?P<file>(?i:file):[^\n()]*+)\)"
    rf"|\[(?P<anchored>(?!\]){BRACKETED})\]\(#[^\s()]*+\)"
    r"|(?P<html><(?P<block>table|[uo]l|pre|dl)\b[^<>]*+>(?s:.){1,20000}?</(?P=block)>"
    r"|<a href=[^<>]++>[^<>]*+</a>|<(?:span|font) [^<>]++>[^<>]*+</(?:span|font)>)"
    r"|<summary\b[^<>]*+>(?:<b>)?(?P<summary>[^\n]{0,300}?)(?:</b>)?</summary>"
    r"|(?P<wrapper></?details\b[^<>]*+>|^ *+(?></?(?:p|div|center|b)\b[^<>]*+> *+)++$"
    r"|^ *+<p\b[^<>]*+>(?=.*</p>$)|</p>$)|(?P<entity>&(?:[a-zA-Z]{2,8}|#\d{2,5});)"
    r"|<img\b(?P<attributes>[^<>]*)>"
    r"|<(?P<tag>b|strong|i|em|code|kbd)>(?P<inner>[^<>\s](?:[^<>\n]*[^<>\s])?)</(?P=tag)>"
    rf"|{MATHS})",
    re.M,
)
_TAG_SIGNS = {"b": "**", "strong": "**", "i": "*", "em": "*", "code": "`", "kbd": "`"}
_DEFINITION = re.compile(
    r"^\[([^\[\]\n^][^\[\]\n]*)\]: +(\S{0,200}?[./]\w\S*+(?: \".*\")?) *$", re.M
)
_REFERENCE = re.compile(r"\[([^\[\]\n]*)\](?:\[([^\[\]\n]*)\]|(?![(:]))")
_LATE_FENCE = re.compile(r"^(?! *```)([^`\n]*[^\s`>*+-]) ?(?=```\w*\n)", re.M)
"""A fence after words, as in `A: ```python`, which Markdown reads only on a line of its own."""
EMBEDDED_NOTE = re.compile(r"!\[\[(?![^\[\]|#\n]*\.(?!md\b)\w{2,10} *[|#\]])[^\[\]\n]++\]\]")
"""Obsidian's `![[Note#Heading]]`. Pictures and sounds have an ending."""
_MAX_REPAIRS = 20


def with_inline_links(text: str) -> str:
    """A reference-style link's address stands far from its card, so move it into the link."""
    targets = {name.lower(): target for name, target in _DEFINITION.findall(text)}

    def inline(found: re.Match[str]) -> str:
        target = targets.get((found[2] or found[1]).lower())
        return f"[{found[1]}]({target})" if target and len(target) < 2000 else found[0]

    return _REFERENCE.sub(inline, _DEFINITION.sub("", text)) if targets else text


def from_markdown(text: str, context: TextContext) -> str:
    if "```" in text:
        text = _LATE_FENCE.sub(r"\1\n", text)
    source = replace_found(_SPECIAL, text, partial(_carried_over, context)).strip()
    for _ in range(_MAX_REPAIRS):
        if not (fault := context.fault(source)):
            return source
        at = fault.offset or 0
        sign = source[at : at + 1]
        if sign not in tuple("\\$!{<"):
            break
        context.warn(f"some markup was kept as plain text: {fault.message}", fault.remedy)
        source = f"{source[:at]}\\{source[at:]}"
    context.warn("this text's markup could not be carried over, and shows as typed", "")
    return from_typed(text, context)


def _carried_over(context: TextContext, found: re.Match[str], source: str) -> str:
    if found["kept"]:
        return source
    if found["tag"]:
        return _TAG_SIGNS[found["tag"]] + unescape(found["inner"]) + _TAG_SIGNS[found["tag"]]
    if found["wrapper"]:
        return ""
    if found["entity"]:
        return re.sub(r"[<$*_`]", r"\\\g<0>", spelt_out(tidy(unescape(source))))
    if found["html"]:
        edge = "\n\n" * bool(found["block"])
        return edge + from_html(source, context._replace(is_cloze=False)) + edge
    if (label := found["anchored"] or found["summary"]) is not None:
        label = replace_found(_SPECIAL, label, partial(_carried_over, context)).strip()
        return label if found["anchored"] or not label else f"**{label.strip('*')}**\n"
    if address := found["address"] or found["file"]:
        context.warn(f"the link to `{address[:80]}` was dropped, and its words kept", "")
        label = found["label"] or found["title"] or address
        return replace_found(_SPECIAL, label, partial(_carried_over, context))
    is_maths = found["maths"] or found["dollar"]
    piece = context.maths(source) if is_maths else _picture(found, context)
    return (
        settle([piece], context._replace(is_cloze=False)) if piece.kind == "words" else piece.text
    )


def _picture(found: re.Match[str], context: TextContext) -> Passage:
    if found["wiki"]:
        if EMBEDDED_NOTE.match(found[0]):
            context.warn("an embedded note is not read", "Paste its text here, and import again.")
            return words(f"[missing: {found['wiki'].strip()[:80]}]")
        return context.embed(found["wiki"].strip())
    if found["target"]:
        target = re.split(r""" ["'=]""", found["target"].strip())[0]
        return context.embed(target.strip("<> "), found["alt"])
    pairs = re.findall(r"""\b(src|alt)=("[^"]*"|'[^']*'|\S+)""", found["attributes"])
    attributes = {name: unescape(value.strip("\"'")) for name, value in pairs}
    return context.embed(attributes.get("src", ""), attributes.get("alt", ""))
