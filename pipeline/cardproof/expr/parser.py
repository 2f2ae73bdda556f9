"""From the tokens of an expression to its syntax tree."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from cardproof.diagnostics import Fault
from cardproof.expr import syntax
from cardproof.expr.limits import MAX_DEPTH, MAX_DIGITS, MAX_NESTING, too_deep, too_many_digits
from cardproof.expr.operators import Op
from cardproof.expr.rationals import HALF, Rational, rational
from cardproof.expr.syntax import Call, Comprehension, Constant, Node, Operation
from cardproof.expr.tokens import TRUTHS, Token, tokenize

_OR, _AND, _NOT, _COMPARE, _SUM, _PRODUCT, _SIGN = range(1, 8)
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in", "not")
_BINDING = {"or": _OR, "and": _AND, "+": _SUM, "-": _SUM}
_BINDING |= dict.fromkeys(_COMPARISONS, _COMPARE)
_BINDING |= dict.fromkeys(("*", "/", "//", "%", "@"), _PRODUCT)
_UNBRACKETED = ("sin", "cos", "tan", "ln", "log", "log2", "log10", "exp", "sqrt", "abs")
"""Functions that are written without brackets by hand."""
_OPERANDS = ("name", "number", "string", "(", "√")


@lru_cache(maxsize=2048)
def parse(source: str) -> Node:
    parser = _Parser(tokenize(source))
    if parser.next.kind == "end":
        raise Fault("this expression is empty", "Write a value or a formula.", 0)
    tree = parser.expression()
    if parser.next.kind == "for":
        raise Fault("a comprehension needs brackets", "Write `[x for x in …]`.", parser.next.offset)
    parser.expect("end")
    level = [tree]
    for _ in range(MAX_DEPTH):
        level = [arg for node in level for arg in node.args]
        if not level:
            return tree
    raise too_deep(level[0].offset)


def _number(token: Token) -> Rational:
    if "/" in token.text:
        return rational(Fraction(token.text))
    exponent = token.text.lower().partition("e")[2].lstrip("+-0")
    if len(exponent) > 6 or int(exponent or 0) > MAX_DIGITS:
        raise too_many_digits(token.offset)
    return rational(Decimal(token.text))


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.position, self.next = tokens, 0, tokens[0]
        self.nesting = 0

    def take(self) -> Token:
        token = self.next
        self.position += token.kind != "end"
        self.next = self.tokens[self.position]
        return token

    def accept(self, kind: str) -> bool:
        return self.next.kind == kind and bool(self.take())

    def expect(self, kind: str, opener: Token | None = None) -> Token:
        if self.next.kind == kind:
            return self.take()
        if opener and self.next.kind == "end":
            raise Fault(f"this `{opener.text}` is never closed", f"Add `{kind}`.", opener.offset)
        raise self.unexpected(kind)

    def unexpected(self, wanted: str) -> Fault:
        token, last = self.next, self.tokens[self.position - 1]
        at = token.offset
        if token.kind == "=":
            return Fault("`=` does not compare", "Write `==`.", at)
        if wanted == "value" and self.position and last.kind == "%":
            return Fault("`%` is the remainder of a division", "Write 5% as `0.05`.", last.offset)
        if wanted in ("end", ")", "]") and token.kind in _OPERANDS:
            advice = f"To multiply, write `{last.text}*{token.text}`."
            if last.text in _UNBRACKETED:
                advice = f"A function needs brackets, as in `{last.text}({token.text})`."
            elif last.kind == token.kind == "name":
                advice += ' Words go in quotes, as in `label("two words")`.'
            return Fault(f"an operator is missing before `{token.text}`", advice, at)
        if token.kind == "," and wanted == "end":
            advice = "Write numbers as `1000` and `0.5`, and a list as `[1, 2]`."
            return Fault("a comma cannot stand here", advice, at)
        if token.kind in (")", "]") and wanted == "end":
            return Fault(f"this `{token.text}` closes nothing", "Remove it, or open it.", at)
        named = {"value": "a value", "name": "a name", "end": "an operator"}
        found = "the expression ends" if token.kind == "end" else f"found `{token.text}`"
        return Fault(f"expected {named.get(wanted, f'`{wanted}`')}, but {found}", "", at)

    def descend(self) -> None:
        self.nesting += 1
        if self.nesting > 2 * MAX_NESTING + 2:
            raise too_deep(self.next.offset)

    def expression(self) -> Node:
        self.descend()
        node = self.operation(_OR)
        if self.next.kind == "if":
            offset = self.take().offset
            test = self.operation(_OR)
            self.expect("else")
            node = Operation(Op.IF, (test, node, self.expression()), offset)
        self.nesting -= 1
        return node

    def operation(self, weakest: int) -> Node:
        self.descend()
        node = self.prefixed()
        while (binding := _BINDING.get(self.next.kind, 0)) >= weakest:
            if binding == _COMPARE:
                node = self.comparison(node)
            else:
                token = self.take()
                node = Operation(Op(token.kind), (node, self.operation(binding + 1)), token.offset)
        self.nesting -= 1
        return node

    def comparison(self, first: Node) -> Node:
        operands, signs, offset = [first], [], self.next.offset
        while self.next.kind in _COMPARISONS:
            sign = self.take().kind
            signs.append(Op.NOT_IN if sign == "not" and self.expect("in") else Op(sign))
            operands.append(self.operation(_SUM))
        return syntax.Comparison(tuple(signs), tuple(operands), offset)

    def prefixed(self) -> Node:
        token = self.next
        if self.accept("not"):
            return Operation(Op.NOT, (self.operation(_NOT),), token.offset)
        if self.accept("-"):
            return Operation(Op.NEGATE, (self.operation(_SIGN),), token.offset)
        if self.accept("+"):
            return self.operation(_SIGN)
        if self.accept("√"):
            return Operation(Op.POWER, (self.operation(_SIGN), Constant(HALF)), token.offset)
        node = self.suffixed(self.atom())
        token = self.next
        if self.accept("^"):
            return Operation(Op.POWER, (node, self.operation(_SIGN)), token.offset)
        return node

    def suffixed(self, node: Node) -> Node:
        while self.next.kind in ("[", "raised", "ᵀ"):
            token = self.take()
            if token.kind == "raised":
                exponent = Constant(_number(token), token.offset)
                node = Operation(Op.POWER, (node, exponent), token.offset)
            elif token.kind == "ᵀ":
                node = Call("transpose", (node,), token.offset)
            else:
                indexes = [self.subscript()]
                while self.accept(","):
                    indexes.append(self.subscript())
                self.expect("]", token)
                node = Operation(Op.INDEX, (node, *indexes), token.offset)
        return node

    def subscript(self) -> Node:
        offset = self.next.offset
        bounds = [syntax.OMITTED if self.next.kind == ":" else self.expression()]
        while len(bounds) < 3 and self.accept(":"):
            bounds.append(
                syntax.OMITTED if self.next.kind in (":", ",", "]") else self.expression()
            )
        if len(bounds) == 1:
            return bounds[0]
        return Operation(Op.SLICE, (*bounds, syntax.OMITTED)[:3], offset)

    def atom(self) -> Node:
        if self.next.kind not in ("name", "number", "string", "(", "["):
            raise self.unexpected("value")
        token = self.take()
        if token.kind == "number":
            return Constant(_number(token), token.offset)
        if token.kind == "string":
            return Constant(token.text, token.offset)
        if token.kind == "name":
            if token.text in TRUTHS:
                return Constant(TRUTHS[token.text], token.offset)
            if self.next.kind == "(":
                return Call(token.text, self.sequence(self.take(), True), token.offset)
            return syntax.Name(token.text, token.offset)
        members = self.sequence(token, False)
        if len(members) == 1 and self.tokens[self.position - 2].kind != ",":
            (only,) = members
            if token.kind == "(" or (type(only) is Comprehension and only.offset == token.offset):
                return only
        return Operation(Op.LIST, members, token.offset)

    def sequence(self, opener: Token, in_call: bool) -> syntax.Nodes:
        closer = ")" if opener.kind == "(" else "]"
        members: list[Node] = []
        while self.next.kind not in (closer, "end"):
            member = self.argument() if in_call else self.expression()
            if self.next.kind == "for":
                member = Comprehension(member, tuple(self.clauses()), opener.offset)
            members.append(member)
            if not self.accept(","):
                break
        self.expect(closer, opener)
        return tuple(members)

    def argument(self) -> Node:
        if self.next.kind != "name" or self.tokens[self.position + 1].kind != "=":
            return self.expression()
        name = self.take()
        self.take()
        return syntax.Keyword(name.text, (self.expression(),), name.offset)

    def clauses(self) -> Iterator[syntax.Clause]:
        while self.next.kind in ("for", "if"):
            token = self.take()
            target: syntax.Target = ()
            if token.kind == "for":
                target = self.target()
                self.expect("in")
            yield syntax.Clause(target, self.operation(_OR), token.offset)

    def target(self) -> syntax.Target:
        self.descend()
        targets: list[syntax.Target] = []
        while not targets or self.accept(","):
            opener = self.next
            if self.accept("(") or self.accept("["):
                targets.append(self.target())
                self.expect(")" if opener.kind == "(" else "]", opener)
            else:
                targets.append(self.expect("name").text)
        self.nesting -= 1
        return targets[0] if len(targets) == 1 else tuple(targets)
