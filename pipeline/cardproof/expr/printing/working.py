"""An expression with a variant's numbers in place of its names."""

from collections.abc import Mapping
from contextlib import suppress
from functools import reduce
from itertools import islice
from typing import TYPE_CHECKING

from cardproof.diagnostics import Fault
from cardproof.expr.syntax import Node, target_names
from cardproof.expr.values import Formed, Value

if TYPE_CHECKING:
    from cardproof.expr.expression import Expression

_MOST_TERMS = 8
"""A sum or product with more terms than this keeps its sign and is not written out."""
_LOOKUPS = ("len", "count", "index")
_OPERATORS = frozenset("+-*/^")
_CHAINS = {"sum": "+", "prod": "*"}


def with_values(expression: "Expression", node: Node, values: Mapping[str, Value]) -> Node:
    if node.op == "name":
        return _shown(values[node.label]) if node.label in values else node
    is_call = node.op == "call" and node.label not in expression.functions
    # A part that reads a name which a comprehension or an integral binds stays as it is written.
    if node.op in _OPERATORS:
        args = tuple([with_values(expression, arg, values) for arg in node.args])
        return Node(node.op, args)
    with suppress(Fault):
        if node.op == "index" or (is_call and node.label in _LOOKUPS):
            return _shown(expression.piece(node, values))
        if node.op == "if" and type(test := expression.piece(node.args[0], values)) is bool:
            return with_values(expression, node.args[1 if test else 2], values)
        if node.op == "comprehension":
            scopes = map(dict, islice(expression.scopes(node, values), _MOST_TERMS + 1))
            terms = tuple(with_values(expression, node.args[0], scope) for scope in scopes)
            if len(terms) <= _MOST_TERMS:
                return Node("list", terms)
    if node.op == "comprehension":
        bound = {name for clause in node.args[1:] for name in target_names(clause.label or ())}
        values = {name: value for name, value in values.items() if name not in bound}
    args = tuple(with_values(expression, arg, values) for arg in node.args)
    if is_call and node.label in _CHAINS and (terms := _terms(args[0])):
        return reduce(lambda a, b: Node(_CHAINS[node.label], (a, b)), terms)
    return node._replace(args=args)


def _shown(value: Value) -> Node:
    """A percentage goes into working as the number that it stands for."""
    is_percent = type(value) is Formed and value.form == "percent"
    return Node("value", (), value.number if is_percent else value)


def _terms(node: Node) -> tuple[Node, ...]:
    if node.op == "value" and isinstance(node.label, tuple) and len(node.label) <= _MOST_TERMS:
        return tuple(map(_shown, node.label))
    return node.args if node.op == "list" else ()
