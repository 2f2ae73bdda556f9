"""An Anki field: HTML with MathJax and Anki's own tags in it."""

import re
from html import unescape
from itertools import pairwise
from urllib.parse import quote

from cardproof.importers.markup.glyphs import spelt_out, tidy
from cardproof.importers.markup.html_tree import HtmlElement, parse_html
from cardproof.importers.markup.latex import with_latex_as_html
from cardproof.importers.markup.pieces import Passage, TextContext, code, markup, settle, words
from cardproof.importers.markup.plain import ONLY_WORDS

_ANKI_TAG = re.compile(
    r"\[sound:(?P<sound>[^\[\]]+)\]"
    r"|\\\((?P<inline>(?>[^\\]|\\[^()])++)\\\)|\\\[(?P<display>(?>[^\\]|\\[^\[\]])++)\\\]"
    r"|\[(?P<old>\$\$?)\](?P<latex>(?>[^\[]|\[(?!/?(?P=old)\]))++)\[/(?P=old)\]"
    r"|<anki-mathjax(?P<block>[^<>]*)>(?P<editor>(?>[^<]|<br>)++)</anki-mathjax>"
)
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "strike": "~~", "del": "~~"}
_STYLES = {"**": r"weight: *(bold|[6-9]00)", "*": r"style: *italic", "u": r"decoration: *underline"}
_KEPT_TAGS = ("u", "sub", "sup", "mark")
_HEADINGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6"))
_PARAGRAPHS = _HEADINGS | {"p", "hr", "blockquote"}
_LINES = frozenset(("div", "li", "tr", "dd", "dt", "center", "details", "summary", "section"))
_UNSHOWN = frozenset(("script", "style", "template", "head", "title", "rp"))
_UNSUPPORTED = frozenset(("script", "iframe", "svg", "canvas", "math", "object", "embed"))
# Formulas and sounds are set aside under numbered marks while the HTML is parsed.
_ASIDE = re.compile("\ue000(\\d+)\ue001")
_LINE, _BREAK, _PARAGRAPH = markup("<line>"), markup("<break>"), markup("<paragraph>")
_SPACE = words(" ")
_GAPS = frozenset((_LINE, _BREAK, _PARAGRAPH, _SPACE))
_HINT = re.compile(r"(\{\{c[\d,]+::[^{}]{1,200}?::)(?=\S)")
"""In Anki this starts a hint. In a card's code it needs a space to do so."""


def from_html(html: str, context: TextContext) -> str:
    if ONLY_WORDS.fullmatch(html):
        return " ".join(html.split())
    return _HtmlConverter(context).convert(html)


class _HtmlConverter:
    def __init__(self, context: TextContext) -> None:
        self.context = context
        self.aside: list[re.Match[str]] = []

    def convert(self, html: str) -> str:
        if "[latex]" in html:
            html = with_latex_as_html(html, self.context)
        root = parse_html(_ANKI_TAG.sub(self._set_aside, html))
        pieces = _flowed(self._inside(root, frozenset()))
        if len(pieces) == 1 and pieces[0].kind == "block" and "\n" not in pieces[0].text:
            # One line on its own is never read as a list, so it gets a bullet as a sign.
            return re.sub(r"\A- ", "• ", pieces[0].text)
        return settle(pieces, self.context)

    def _set_aside(self, found: re.Match[str]) -> str:
        self.aside.append(found)
        return f"\ue000{len(self.aside) - 1}\ue001"

    def _split(self, text: str) -> list[str | re.Match[str]]:
        """A text's words, and between them what was set aside."""
        parts: list[str | re.Match[str]] = []
        for index, part in enumerate(_ASIDE.split(text)):
            is_aside = index % 2 and len(part) < 9 and int(part) < len(self.aside)
            parts.append(self.aside[int(part)] if is_aside else spelt_out(tidy(part)))
        return parts

    def _restored(self, text: str) -> str:
        return "".join(p if isinstance(p, str) else _without_tags(p[0]) for p in self._split(text))

    def _inside(self, element: HtmlElement, styles: frozenset[str]) -> list[Passage]:
        pieces: list[Passage] = []
        for child in element.children:
            if isinstance(child, HtmlElement):
                pieces += self._element(child, styles)
                continue
            for part in self._split(child):
                pieces += _spaced(part) if isinstance(part, str) else [self._anki_tag(part)]
        return pieces

    def _anki_tag(self, found: re.Match[str]) -> Passage:
        if found["sound"]:
            return self.context.embed(unescape(found["sound"]))
        inner = found["inline"] or found["display"] or found["latex"] or found["editor"]
        latex = " ".join(_without_tags(inner).split())
        is_display = found["display"] or found["old"] == "$$" or "true" in (found["block"] or "")
        return self.context.maths(f"\\[{latex}\\]" if is_display else f"\\({latex}\\)")

    def _element(self, element: HtmlElement, styles: frozenset[str]) -> list[Passage]:
        tag, style = element.tag, element.attributes.get("style", "")
        if tag == "svg" and element.attributes.get("aria-hidden") == "true":
            return []  # An icon, as beside each heading that was pasted from GitHub.
        if tag in _UNSUPPORTED:
            self.context.warn(f"its <{tag}> element has no counterpart in a card", "")
        if tag in _UNSHOWN or (style and re.search(r"display: *none", style)):
            return []
        if tag == "br":
            return [_BREAK]
        if tag in ("img", "audio", "video", "source") and (name := element.attributes.get("src")):
            alt = self._restored(element.attributes.get("alt", ""))
            return [self.context.embed(self._restored(name), alt)]
        if tag in ("pre", "code"):
            text = self._text(element).strip("\n")
            if self.context.is_cloze:
                text = _HINT.sub(r"\1 ", text)
            if tag == "code" and "\n" not in text:
                return [code(text, is_block=False)] if text.strip() else _spaced(text)
            return [_PARAGRAPH, code(text, is_block=True, language=_language(element)), _PARAGRAPH]
        if tag == "ruby" and element.find("rt"):
            return self._ruby(element, styles)
        if tag in ("ul", "ol") and element.find("li"):
            return [_PARAGRAPH, *self._list(element, styles), _PARAGRAPH]
        if tag == "table" and any(len(row.find("td", "th")) > 1 for row in element.find("tr")):
            return [_PARAGRAPH, *self._table(element, styles), _PARAGRAPH]
        return self._styled(element, styles)

    def _styled(self, element: HtmlElement, styles: frozenset[str]) -> list[Passage]:
        tag, style = element.tag, element.attributes.get("style", "")
        signs = {sign for sign, pattern in _STYLES.items() if style and re.search(pattern, style)}
        signs |= {_EMPHASIS.get(tag, tag)} if tag in _EMPHASIS or tag in _KEPT_TAGS else set()
        signs |= {"mark"} if tag == "span" and style and _is_highlight(style) else set()
        signs |= {"**"} if tag in _HEADINGS else set()
        pieces = self._inside(element, styles | signs - {"sub", "sup"})
        for sign in sorted(signs - styles):
            if sign in _KEPT_TAGS:
                pieces = _wrapped(pieces, markup(f"<{sign}>"), markup(f"</{sign}>"))
            else:
                pieces = _wrapped(pieces, Passage("emphasis", sign), Passage("emphasis", sign))
        target = self._restored(element.attributes.get("href", "")) if tag == "a" else ""
        if target and re.match(r"https?://|mailto:", target):
            address = quote(target, safe="/:?#@&=+,;%~")
            pieces = _wrapped(pieces, markup("["), markup(f"]({address})"))
        edge = [_PARAGRAPH] if tag in _PARAGRAPHS else [_LINE] if tag in _LINES else []
        return [*edge, *pieces, *edge]

    def _ruby(self, element: HtmlElement, styles: frozenset[str]) -> list[Passage]:
        pieces: list[Passage] = []
        base: list[Passage] = []
        for child in element.children:
            inner = self._inside(HtmlElement("", {}, [child]), styles)
            if isinstance(child, str) or child.tag != "rt":
                base += inner
            elif (reading := _flowed(inner)) and _flowed(base):
                pieces += markup("<ruby>"), *_flowed(base), markup("<rt>"), *reading
                pieces, base = [*pieces, markup("</rt></ruby>")], []
        return pieces + base

    def _text(self, element: HtmlElement) -> str:
        texts = (
            self._restored(c) if isinstance(c, str) else self._text(c) for c in element.children
        )
        text = "".join(texts)
        return text.removesuffix("\n") + "\n" if element.tag in ("br", "div") else text

    def _list(self, element: HtmlElement, styles: frozenset[str]) -> list[Passage]:
        start = element.attributes.get("start", "")
        number = int(start) if re.fullmatch(r"[0-9]{1,6}", start) else 1
        items: list[list[Passage]] = []
        for child in element.children:
            inner = self._inside(HtmlElement("", {}, [child]), styles)
            # Anki's editor puts a nested list beside its item, not inside it.
            if (isinstance(child, HtmlElement) and child.tag == "li") or not items:
                items.append([])
            items[-1] += inner
        pieces: list[Passage] = []
        for index, item in enumerate(filter(None, map(_flowed, items))):
            sign = f"{number + index}. " if element.tag == "ol" else "- "
            margin = "\n" + " " * len(sign)
            pieces.append(markup("\n" * bool(index) + sign))
            for piece, after in pairwise([*item, _LINE]):
                # A blank line before a list within the item would spread all the items out.
                is_tight = (
                    piece.text == "\n\n"
                    and after.kind == "block"
                    and after.text[:2] in ("- ", "1.")
                )
                pieces.append(piece._replace(text=piece.text[is_tight:].replace("\n", margin)))
        if pieces and not any("\n" in piece.text for piece in pieces):
            only = _block(pieces[1:], self.context)
            return [only._replace(text=pieces[0].text + only.text)]
        return [_block(pieces, self.context)]

    def _table(self, element: HtmlElement, styles: frozenset[str]) -> list[Passage]:
        rows = [
            [_flowed(self._inside(cell, styles), in_cell=True) for cell in row.find("td", "th")]
            for row in element.find("tr")
        ]
        width = max(map(len, rows))
        rows[0] += ([] for _ in range(width - len(rows[0])))
        pieces: list[Passage] = []
        for index, row in enumerate(rows):
            for cell in row:
                pieces += markup("| "), *cell, markup(" ")
            pieces.append(markup("|\n" + ("|" + " --- |" * width + "\n") * (index == 0)))
        # A browser shows the caption, and whatever strays outside the cells, above the table.
        return [
            *self._inside(element.without("td", "th"), styles),
            _PARAGRAPH,
            _block(pieces, self.context),
        ]


def _language(block: HtmlElement) -> str:
    classes = " ".join(one.attributes.get("class", "") for one in (block, *block.find("code")))
    return found[1] if (found := re.search(r"\blang(?:uage)?-(\w+)", classes)) else ""


def _is_highlight(style: str) -> bool:
    """A strong colour behind the words. Pasted text often brings a white or grey one."""
    if found := re.search(r"background(?:-color)?: *rgb\((\d{1,3}), *(\d{1,3}), *(\d{1,3})", style):
        return max(map(int, found.groups())) - min(map(int, found.groups())) > 80
    return bool(re.search(r"background(?:-color)?: *(?:yellow|#ff0\b|#ffff00)", style, re.I))


def _block(pieces: list[Passage], context: TextContext) -> Passage:
    """A list or a table, finished on its own so that no emphasis is wrapped around it."""
    shows = "".join(piece.text if piece.kind == "words" else piece.shows for piece in pieces)
    is_gapped = context.is_cloze and "{{c" in "".join(piece.text for piece in pieces)
    return Passage("block", settle(pieces, context._replace(is_cloze=is_gapped)), shows)


def _without_tags(html: str) -> str:
    if "<" not in html and "&" not in html:
        return html
    text = re.sub(r"</?(?:br|div|p)\b[^<>]*>", " ", html)
    return spelt_out(tidy(unescape(re.sub(r"</?(?:[biu]|span|font|em|strong)\b[^<>]*>", "", text))))


def _spaced(text: str) -> list[Passage]:
    """Words with the spaces around them as pieces of their own, which emphasis must not touch."""
    before, after = [_SPACE] * text[:1].isspace(), [_SPACE] * text[-1:].isspace()
    return [*before, words(inner), *after] if (inner := " ".join(text.split())) else before


def _wrapped(pieces: list[Passage], opening: Passage, closing: Passage) -> list[Passage]:
    """Each line of the pieces between two signs, which cannot span paragraphs or blocks."""
    wrapped: list[Passage] = []
    waiting: list[Passage] = []
    is_open = False
    for piece in pieces:
        if piece == _SPACE:
            waiting.append(piece)
            continue
        is_edge = piece in _GAPS or piece.kind == "block"
        wrapped += [closing] * (is_open and is_edge) + waiting
        wrapped += [opening] * (not is_open and not is_edge) + [piece]
        waiting, is_open = [], not is_edge
    return wrapped + [closing] * is_open + waiting


def _flowed(pieces: list[Passage], *, in_cell: bool = False) -> list[Passage]:
    """Each run of spaces and breaks becomes one space, one line break or one blank line."""
    flowed: list[Passage] = []
    gap: list[Passage] = []
    for piece in pieces:
        if piece in _GAPS:
            gap.append(piece)
            continue
        if flowed and gap == [_SPACE]:
            flowed.append(_SPACE)
        elif flowed and gap:
            breaks = gap.count(_BREAK) + (
                _LINE in gap[: gap.index(_BREAK) if _BREAK in gap else None]
            )
            if breaks or _PARAGRAPH in gap:
                is_blank_line = breaks > 1 or _PARAGRAPH in gap
                flowed.append(markup("<br>" if in_cell else "\n\n" if is_blank_line else "<br>\n"))
            else:
                flowed.append(_SPACE)
        if flowed and piece.kind == "emphasis" and flowed[-1] == piece:
            # `**a****b**` is not read as bold.
            flowed.pop()
        else:
            flowed.append(piece)
        gap = []
    return flowed
