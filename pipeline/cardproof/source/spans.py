"""Where each value of a YAML text stands.

PyYAML's own composer raises at a second document and at an alias without an anchor, each of which
needs a place in a message. It also gives an alias the place of its anchor.
"""

from functools import cached_property
from typing import Any, NamedTuple

import yaml

_OPENING = {yaml.MappingStartEvent, yaml.SequenceStartEvent, yaml.DocumentStartEvent}
_CLOSING = {yaml.MappingEndEvent, yaml.SequenceEndEvent, yaml.DocumentEndEvent}


class _Events(NamedTuple):
    text: str
    listed: list[Any]
    closers: dict[int, int]
    """For the index of each event that opens something, that of the one that closes it."""


class Span:
    """What is within it is worked out on demand: most messages are about one card of many."""

    def __init__(self, events: _Events, index: int) -> None:
        self._events, self._index = events, index
        self.event = events.listed[index]
        """The parser's event at its start."""

    @cached_property
    def children(self) -> list["Span"]:
        children, index, closers = [], self._index + 1, self._events.closers
        while index < closers.get(self._index, 0):
            children.append(Span(self._events, index))
            index = closers.get(index, index) + 1
        return children

    @property
    def end(self) -> int:
        """After its last sign, before any comment."""
        text, listed, closers = self._events
        if self._index not in closers:
            return self.start + len(text[self.start : self.event.end_mark.index].rstrip())
        if self.is_flow:
            return int(listed[closers[self._index]].end_mark.index)
        return self.children[-1].end

    @property
    def start(self) -> int:
        return int(self.event.start_mark.index)

    @property
    def is_flow(self) -> bool:
        return bool(getattr(self.event, "flow_style", False))

    @property
    def is_blank(self) -> bool:
        """Whether this is what follows a lone `-` or `---`, which the reader skips."""
        return getattr(self.event, "value", None) == "" and not self.event.style

    def items(self) -> list["Span"]:
        is_list = isinstance(self.event, yaml.SequenceStartEvent)
        return [item for item in self.children if is_list and not item.is_blank]

    def pairs(self) -> dict[str, tuple["Span", "Span"]]:
        """Each key and value of a mapping, by the key as the format spells it."""
        children = self.children if isinstance(self.event, yaml.MappingStartEvent) else []
        pairs = zip(children[::2], children[1::2], strict=True)
        return {plain_key(getattr(pair[0].event, "value", "")): pair for pair in pairs}


def spans(text: str) -> Span | None:
    """The first document that holds anything. The text must have no syntax error."""
    events = _Events(text, list(iter(yaml.CBaseLoader(text).get_event, None)), {})
    opened, documents = [], []
    for index, kind in enumerate(map(type, events.listed)):
        if kind in _OPENING:
            opened.append(index)
        elif kind in _CLOSING:
            events.closers[start := opened.pop()] = index
            if not opened:
                documents += Span(events, start).children
    return next((span for span in documents if not span.is_blank), None)


def plain_key(key: object) -> str:
    """A key as the format spells it, however it was typed: `Exclude-Tags` is `exclude_tags`."""
    return str(key).strip().lower().replace("-", "_").replace(" ", "_")
