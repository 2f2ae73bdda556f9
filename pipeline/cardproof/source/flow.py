"""`[…]` and `{…}`, where YAML ends a value at every comma, whether or not the author meant it."""

import re
from typing import Any

from cardproof.diagnostics import Fault

COMMA = Fault(
    "within `{…}` or `[…]` YAML ends a value at a comma",
    "Put the text in single quotes if the comma belongs to it. If not, put a space after the "
    "comma, and a `:` after each key.",
)
_IN_NUMBER = re.compile(r"(?<=\d),\d")
_PRICE = re.compile(r"\$\d[\d.]*(?= [a-z]{2}|$)")


class FlowList(list[Any]):
    """`[a, b]`, which may be a list or may be text that happens to look like one."""

    source = ""


class FlowMap(dict[str, Any]):
    source = ""


class CutOff:
    """Stands for what a comma cut off a text. No model accepts it, so it is reported."""


def is_open(text: str) -> bool:
    """Whether a text ends within brackets or maths."""
    dollars = text.count("$") - len(_PRICE.findall(text))
    return text.count("(") > text.count(")") or dollars % 2 == 1


def rejoined(items: list[Any], source: str) -> list[Any]:
    """Undo the split at a comma within brackets or maths, as in `[max(a, b) > 0]`."""
    if "(" not in source and "$" not in source:
        return items
    spans: list[tuple[int, int]] = []
    depth = dollars = end = 0
    for item in items:
        if not isinstance(item, str):
            return items
        start = source.find(item, end)
        if start < 1 or source[start - 1] in "'\"":
            return items
        end = start + len(item)
        spans.append((spans.pop()[0] if depth > 0 or dollars % 2 else start, end))
        depth += item.count("(") - item.count(")")
        dollars += item.count("$") - len(_PRICE.findall(item))
    return items if depth or dollars % 2 else [source[start:end] for start, end in spans]


def doubting_numbers(items: list[Any], source: str) -> list[Any]:
    """`[1,000, 2,500]` may be two numbers or four. `[1,2,3]`, with no space at all, is three."""
    if not _IN_NUMBER.search(source) or " " not in source[1:-1].strip():
        return items
    doubted, end = list(items), 0
    for index, item in enumerate(items):
        if not isinstance(item, str):
            continue
        if (start := source.find(item, end)) < 0:
            break
        if start == end + 1 and _IN_NUMBER.match(source, end):
            doubted[index] = CutOff()
        end = start + len(item)
    return doubted
