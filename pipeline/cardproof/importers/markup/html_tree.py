"""HTML as a tree, however badly its tags are paired."""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser

_VOID = frozenset(("br", "hr", "img", "source", "input", "meta", "link", "col", "wbr", "embed"))
_MAX_DEPTH = 60


@dataclass(slots=True)
class HtmlElement:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: "list[HtmlElement | str]" = field(default_factory=list)

    def find(self, *tags: str) -> "list[HtmlElement]":
        """The outermost elements inside this one that have one of these tags."""
        inner = (child for child in self.children if isinstance(child, HtmlElement))
        return [
            one for child in inner for one in ([child] if child.tag in tags else child.find(*tags))
        ]

    def without(self, *tags: str) -> "HtmlElement":
        children = [
            child if isinstance(child, str) else child.without(*tags)
            for child in self.children
            if isinstance(child, str) or child.tag not in tags
        ]
        return HtmlElement(self.tag, self.attributes, children)


class _Tree(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.open = [HtmlElement("")]
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == self.open[-1].tag and tag in ("li", "p", "rt"):
            self.open.pop()
        elif tag in ("tr", "td", "th"):
            self._enter_table(is_row=tag == "tr")
        element = HtmlElement(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID and len(self.open) < _MAX_DEPTH:
            self.open.append(element)

    def _enter_table(self, *, is_row: bool) -> None:
        """A row or a cell ends the one before it, and a cell without a row starts one."""
        holders = ("table", "thead", "tbody", "tfoot", *["tr"] * (not is_row))
        depths = [depth for depth, one in enumerate(self.open) if one.tag in holders]
        if depths:
            del self.open[depths[-1] + 1 :]
            if not is_row and self.open[-1].tag != "tr":
                self.handle_starttag("tr", [])

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                del self.open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def parse_html(html: str) -> HtmlElement:
    # A `<` that opens no tag is text. Left as it is, it can slow the parser or break it.
    html = re.sub(r"<(?!/?[a-zA-Z][^<>]*>|!--(?>[^<>]|<[^!]|(?<!--)>)*+>)", "&lt;", html)
    return _Tree(html).open[0] if "<" in html else HtmlElement("", {}, [unescape(html)])
