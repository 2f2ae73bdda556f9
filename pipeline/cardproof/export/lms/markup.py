"""Texts as an LMS takes them: HTML that needs no style sheet."""

import re
from functools import lru_cache

from cardproof.export.html_writer import HtmlWriter
from cardproof.text import GapWriter, Text
from cardproof.text.html import Dialect, escape, to_html
from cardproof.text.media import anonymous

# No LMS styles a bare table, and its cells would run together.
_TABLE = '<table border="1" cellpadding="6" style="border-collapse: collapse; margin: 0.5em 0">'
_CODE = '<code style="white-space: pre-wrap">'
_TOKEN_COLOURS = {
    "keyword": "122, 36, 160",
    "comment": "93, 102, 117",
    "string": "21, 105, 58",
    "number": "163, 58, 10",
    "name": "30, 76, 180",
}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_BLOCK = re.compile(r"<(?:p|ul|ol|table|blockquote|h4)(?=[ >])")


class Markup(HtmlWriter):
    def __init__(self, dialect: Dialect) -> None:
        super().__init__(dialect)
        # Variants share most of their texts.
        self.block = lru_cache(64)(self.styled)

    def html(self, text: Text, gap: GapWriter | None = None, inline: bool = False) -> str:
        """A student can read the address of a picture or a sound, such as `femur.png`."""
        html = to_html(text, self.dialect, gap=gap, inline=inline)
        for file in text.media:
            packed = file if file.mime == "text/csv" else anonymous(file)
            self.media[packed.name] = packed
            html = html.replace(file.name, packed.name)
        return html

    def inline(self, text: Text | None) -> str:
        return self.styled(text, None, True)

    def styled(self, text: Text | None, gap: GapWriter | None = None, inline: bool = False) -> str:
        if text is None:
            return ""
        html = self.html(text, gap, inline)
        if not text.is_inline:
            html = html.replace("<table>", _TABLE)
        html = html.replace("<code>", _CODE)
        if not html.isascii() and _RIGHT_TO_LEFT.search(html):
            # In the course's own direction, formulas and punctuation would be misplaced.
            if inline and text.is_paragraph:
                return f'<span dir="auto">{html}</span>'
            return _BLOCK.sub(r'\g<0> dir="auto"', html)
        return html

    def plain(self, words: str) -> str:
        return self.dialect.words(words)


def from_the_right(html: str) -> str:
    """Whichever way the course runs, and even where a paragraph starts with a Latin letter."""
    return html and '<div dir="rtl">' + html.replace(' dir="auto"', ' dir="rtl"') + "</div>"


def headed(heading: str, html: str) -> str:
    """Run a heading into the first paragraph, if the HTML starts with one."""
    if html.startswith("<p>"):
        return f"<p>{heading} {html[3:]}"
    return f"<p>{heading}</p>{html}"


def with_extensions(latex: str) -> str:
    """A formula that asks for what MathJax 2.7, which Moodle and Canvas use, does not load."""
    if "cancel{" in latex:
        latex = r"\require{cancel}" + latex
    return r"\require{color}" + latex if r"\color[" in latex else latex


def linked_media(dialect: Dialect, folder: str) -> Dialect:
    """The dialect with its media and data files under a platform's name for the package's files."""
    return dialect._replace(
        image=lambda file, alt, style: (
            f'<img src="{folder}/{file.name}" alt="{escape(alt)}" '
            f'style="{style and style + "; "}max-width: 100%">'
        ),
        file=lambda file: f'href="{folder}/{file.name}"',
        sound=lambda file: f'<audio controls src="{folder}/{file.name}"></audio>',
        token=lambda kind: f'style="color: rgb({_TOKEN_COLOURS[kind]})"',
    )
