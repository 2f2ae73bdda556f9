"""The pieces of HTML that a card's face is made of."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardproof.export.conversion.spelling import Spelling
from cardproof.text import Text, literal
from cardproof.text.html import escape, to_html

Write = Callable[[Text], str]


class ResponseHtml(NamedTuple):
    """One response form, written out."""

    front: str
    back: str
    marking: str = ""
    """How `marking.js` marks it. Without this, learners judge for themselves."""
    right: Sequence[Sequence[str]] | Sequence[int] | Mapping[str, object] = ()
    """What the marking compares with."""
    typed: Sequence[tuple[Text, Spelling]] = ()
    """The key of each box that takes words."""


def box(name: str, content: str, attributes: str = "") -> str:
    return f'<div class="cp-{name}"{attributes}>{content}</div>' if content else ""


def aside(sentence: str) -> str:
    return box("aside", plain_words(sentence))


def attribute(name: str, value: str) -> str:
    return f' {name}="{escape(value)}"'


def words_input(label: str, spelling: Spelling, attributes: str = "") -> str:
    return text_input(label, f' dir="auto"{" data-cased" * spelling.case_matters}{attributes}')


def text_input(label: str, attributes: str = "") -> str:
    return (
        f'<input type="text"{attribute("aria-label", label)}{attributes} '
        'autocomplete="off" autocapitalize="off" spellcheck="false">'
    )


def option_list(kind: str, options: Iterable[str], attributes: str) -> str:
    labels = (
        f'<label class="cp-option"><input type="{kind}" value="{index}">'
        f'<span class="cp-text">{option}</span></label>'
        for index, option in enumerate(options)
    )
    return box("options", "".join(labels), attributes)


def data(name: str, value: object) -> str:
    return attribute(f"data-{name}", json.dumps(value, ensure_ascii=False, separators=(",", ":")))


@lru_cache(maxsize=1024)  # Mostly the same few labels.
def plain_words(plain: str) -> str:
    """Unlike `escape`, this also keeps MathJax from finding a formula."""
    return to_html(literal(plain), inline=True)
