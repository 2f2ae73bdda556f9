"""Building XML documents with lxml."""

from pathlib import Path

from lxml import etree
from lxml.etree import _Element as Element

from cardproof.export.xml_text import legal

__all__ = ["Element", "add", "add_all", "template", "xml_bytes"]


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: str) -> Element:
    child = etree.SubElement(parent, tag, attributes)
    if text:
        child.text = legal(text)
    return child


def add_all(parent: Element, /, **texts: object) -> None:
    for tag, text in texts.items():
        add(parent, tag, str(text))


def template(path: Path, **values: str) -> Element:
    """The document in a file, with a value for each `{name}` in its texts and attributes."""
    root = etree.XML(path.read_bytes(), etree.XMLParser(remove_blank_text=True))
    for element in root.iter():
        element.text = element.text and legal(element.text.format_map(values))
        for name, value in element.items():
            element.set(name, legal(value.format_map(values)))
    return root


def xml_bytes(root: Element) -> bytes:
    # Moodle does not know a backup whose declaration has the single quotes that lxml writes.
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + etree.tostring(root, encoding="UTF-8")
