"""HTML as the small XHTML of QTI 2.1, which has no styles and takes its maths as MathML 2."""

import re
from html import unescape

from lxml import etree

from cardproof.export.xml_text import legal
from cardproof.export.xml_tree import Element
from cardproof.text import Media
from cardproof.text.html import Dialect, escape, mathml

MEDIA = "media/"
_MATHML = "http://www.w3.org/1998/Math/MathML"
_BLOCKS = {"p", "div", "ul", "ol", "table", "blockquote", "h4", "pre", "hr"}
_HOLDS_BLOCKS = {"div", "li", "td", "th", "blockquote"}
_NEAREST = {"u": "em", "mark": "strong", **dict.fromkeys(("ruby", "rt", "rp", "del"), "span")}
_ATTRIBUTES = {"href", "src", "alt", "width", "data", "type"}
_VOID = re.compile("<(br|hr)>")
_HTML_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot);)[A-Za-z]+;")
_LONE_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")
_ALIGNMENT = re.compile(r"text-align: ?(left|right|center)")
_WIDTH = re.compile(r"width: ([\d.]+)(%|px)")


def _path(file: Media) -> str:
    """Blackboard strips SVG, so such a picture is packed as a PNG."""
    return MEDIA + file.name + ".png" * (file.mime == "image/svg+xml")


def _image(file: Media, alt: str, style: str) -> str:
    size = _WIDTH.match(style)
    width = f' width="{max(1, round(float(size[1])))}{size[2].strip("px")}"' if size else ""
    return f'<img src="{_path(file)}" alt="{escape(alt[:256])}"{width}/>'


DIALECT = Dialect(
    maths=lambda latex, display: mathml(latex, display).replace(
        "<math", f'<math xmlns="{_MATHML}"', 1
    ),
    image=_image,
    sound=lambda file: f'<object data="{_path(file)}" type="{file.mime}"/>',
    file=lambda file: f'href="{_path(file)}"',
)


def content(html: str, tag: str, /, **attributes: str) -> Element:
    """An element that holds the HTML. A `<box n="…"/>` in it stays, for an input to replace."""
    xml = _VOID.sub(r"<\1/>", _HTML_ENTITY.sub(lambda entity: unescape(entity[0]), legal(html)))
    root = etree.XML(f"<{tag}>{xml}</{tag}>")
    # From the inside out, as an element that becomes a block changes what its parent can be.
    for element in reversed(list(root.iterdescendants())):
        if etree.QName(element).namespace:
            _fit_maths(element)
        elif element.tag != "box":
            _fit(element)
    root.attrib.update(attributes)
    return root


def _fit(element: Element) -> None:
    tag = str(element.tag)
    has_blocks = any(child.tag in _BLOCKS for child in element)
    if tag == "del":
        _strike(element)
    elif tag == "ol" and (start := element.get("start")):
        tag = "div"
        for number, item in enumerate(element, int(start)):
            first = item[0] if len(item) and not item.text and item[0].tag == "p" else item
            item.tag, first.text = "div", f"{number}. {first.text or ''}"
    elif tag == "table" and element[0].tag == "tr":
        _gather(element, "tbody")
    elif tag == "tbody" and not len(element):
        etree.SubElement(etree.SubElement(element, "tr"), "td")
    elif tag in ("td", "th") and not has_blocks:
        # A table has no borders or padding here, and its cells would run together.
        _enclose(element, "\u2002", "\u2002")
    elif tag == "a":
        # The schema refuses a lone `%` and a second `#`, which browsers let pass.
        pieces = _LONE_PERCENT.sub("%25", element.attrib["href"]).split("#", 1)
        element.set("href", "#".join(piece.replace("#", "%23") for piece in pieces))
    elif tag == "blockquote":
        _gather(element, "div")
    if element.get("dir") and not has_blocks and tag in ("p", "span", "h4"):
        _enclose(element, "\u2068", "\u2069")  # These isolate as `dir="auto"` does.
    element.tag = "div" if has_blocks and tag not in _HOLDS_BLOCKS else _NEAREST.get(tag, tag)
    for name in set(element.keys()) - _ATTRIBUTES:
        del element.attrib[name]


def _gather(element: Element, tag: str) -> None:
    inner = etree.Element(tag)
    inner.text, element.text = element.text, None
    inner.extend(element)
    element.append(inner)


def _enclose(element: Element, before: str, after: str) -> None:
    element.text = before + (element.text or "")
    if len(element):
        element[-1].tail = (element[-1].tail or "") + after
    else:
        element.text += after


def _strike(element: Element) -> None:
    """No element strikes words out, so each character gets a combining stroke."""

    def struck(text: str | None) -> str:
        return "".join(character + "\u0336" for character in text or "")

    for inner in element.iter():
        inner.text = struck(inner.text)
        if inner is not element:
            inner.tail = struck(inner.tail)


def _fit_maths(element: Element) -> None:
    name = etree.QName(element).localname
    if name == "mtd" and (alignment := _ALIGNMENT.search(element.get("style", ""))):
        element.set("columnalign", alignment[1])
    sizing = [key for key in ("displaystyle", "scriptlevel") if key in element.attrib]
    if sizing and name != "mstyle":
        # In MathML 2 only `mstyle` takes these, and a table its own `displaystyle`.
        wrapper = element.makeelement(
            f"{{{_MATHML}}}mstyle", {k: element.attrib[k] for k in sizing}
        )
        for key in sizing:
            if (name, key) != ("mtable", "displaystyle"):
                del element.attrib[key]
        element.addprevious(wrapper)
        wrapper.append(element)
