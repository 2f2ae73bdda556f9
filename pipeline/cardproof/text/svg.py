"""An SVG file may hold a drawing, and nothing that runs or that is fetched from elsewhere."""

import re
from xml.parsers import expat

from cardproof.diagnostics import Fault

MAX_DEPTH = 100

_SVG = "http://www.w3.org/2000/svg"
_ACTIVE = frozenset(["script", "handler", "listener", "iframe", "object", "embed", "include"])
_ACTIVE |= {"link", "meta", "base", "form", "audio", "video", "img", "frame"}
_REFERENCES = frozenset(["href", "src", "srcset", "base", "background"])
_INSIDE = re.compile(r"\s*(?:#|data:image/(?:png|jpe?g|gif|webp)[;,]|$)", re.IGNORECASE)
_OUTSIDE_STYLE = re.compile(
    r"""@import|image-set|\\|url\(\s*+["']?+\s*+"""
    r"(?!#|data:(?:image/(?:png|jpe?g|gif|webp)|font/|application/(?:x-)?font))",
    re.IGNORECASE,
)
_STYLE = re.compile(rb"<style\b[^<>]*+>(?><!\[CDATA\[|[^<])*+")
_FONT_IMPORT = re.compile(
    rb"""@import\s*+(?=[^;<]{0,300}?(?i:font|typekit))(?:url\([^()]*+\)|"[^"]*+"|'[^']*+')\s*+;?"""
)


def without_web_fonts(content: bytes) -> bytes:
    """Editors import fonts from the web, in whose place any viewer takes its own."""
    return _STYLE.sub(lambda style: _FONT_IMPORT.sub(b"", style[0]), content)


def check_svg(content: bytes, written: str) -> None:
    try:
        _SvgChecker().run(content)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise Fault(f"`{written}` is not an SVG image: {error}", "Export it again.") from None
    except Fault as unsafe:
        remedy = "Export it as plain SVG with its images embedded, or as PNG."
        raise Fault(f"`{written}` holds {unsafe}", remedy) from None


class _SvgChecker:
    def __init__(self) -> None:
        self._open: list[str] = []
        self._style: list[str] = []

    def run(self, content: bytes) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda name: self._open.pop()
        parser.CharacterDataHandler = self._characters
        parser.EntityDeclHandler = self._entity
        parser.ProcessingInstructionHandler = self._instruction
        parser.Parse(content, True)
        _check_style("".join(self._style))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if not self._open and name != f"{_SVG} svg":
            raise ValueError(f'it does not start with `<svg xmlns="{_SVG}">`')
        tag = _local(name)
        self._open.append(tag)
        if len(self._open) > MAX_DEPTH:
            raise Fault(f"elements nested more than {MAX_DEPTH} deep")
        if tag in _ACTIVE:
            raise Fault(f"a `<{tag}>` element, which can run or fetch something")
        for attribute, value in attributes.items():
            _check_attribute(tag, attribute, value)

    def _characters(self, characters: str) -> None:
        if "style" in self._open:
            self._style.append(characters)

    def _entity(self, name: str, is_parameter: bool, value: str | None, *rest: object) -> None:
        # Illustrator abbreviates namespaces with entities. Those cannot grow or fetch anything.
        if is_parameter or value is None or len(value) > 200 or "&" in value:
            raise Fault(f"the XML entity `{name}`")

    def _instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet":
            raise Fault("a reference to an outside style sheet")


def _local(name: str) -> str:
    return name.rpartition(" ")[2].lower()


def _check_attribute(tag: str, attribute: str, value: str) -> None:
    name = _local(attribute)
    if name == "attributename":  # An animation can set the attribute that it names.
        name = value.rpartition(":")[2].strip().lower()
    if re.fullmatch("on[a-z]*", name) and " " not in attribute:
        raise Fault(f"a script, in `{name}`")
    is_link = tag == "a" and name == "href" and value.startswith(("https://", "http://"))
    if name in _REFERENCES and not is_link and not _INSIDE.match(value):
        raise Fault(f"a reference to something outside it, `{value[:80]}`")
    is_editors_own = " " in attribute or name.startswith(("data-", "aria-")) or name == "content"
    if not is_editors_own:
        _check_style(value)


def _check_style(style: str) -> None:
    if outside := _OUTSIDE_STYLE.search(style):
        shown = style[outside.start() :][:80]
        raise Fault(f"a style that can refer to something outside it, `{shown}`")
