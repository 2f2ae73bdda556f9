"""A text without its ruby. A `ruby` element holds its base, and then one `reading`."""

from collections.abc import Callable, Iterator

from cardproof.text.nodes import Element, Gap, Node, Nodes, Text, merged

Pick = Callable[[Nodes, Nodes], Nodes]
"""Given a base and its reading: what stands for both."""


def without_ruby(text: Text, pick: Pick = lambda base, reading: base) -> Text:
    return text._replace(nodes=merged(_flattened(text.nodes, pick)))


def _flattened(nodes: Nodes, pick: Pick) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, Gap):
            yield node._replace(answer=without_ruby(node.answer, pick))
        elif not isinstance(node, Element):
            yield node
        elif node.kind == "ruby":
            reading = node.children[-1]
            assert isinstance(reading, Element)
            yield from _flattened(pick(node.children[:-1], reading.children), pick)
        else:
            yield node._replace(children=merged(_flattened(node.children, pick)))
