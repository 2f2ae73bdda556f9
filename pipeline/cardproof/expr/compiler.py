"""Turning a syntax tree into closures, once, with every name and call checked."""

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import count
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from cardproof.diagnostics import Fault, did_you_mean
from cardproof.expr import arithmetic, logic
from cardproof.expr.calls import check_arguments, unknown_function
from cardproof.expr.closures import (
    Code,
    Values,
    applied,
    listed,
    once,
    stream,
    unpack,
    with_keywords,
)
from cardproof.expr.functions import lists, matrices
from cardproof.expr.limits import MAX_NESTING, spend, too_deep
from cardproof.expr.rng import Rng
from cardproof.expr.syntax import Node, Target, target_names, walk
from cardproof.expr.table import TABLE
from cardproof.expr.values import PI, Display, Term, Value, is_symbol, items

if TYPE_CHECKING:
    from cardproof.expr.expression import Expression

CONSTANTS = {"pi": PI, "π": PI, "e": Term("exp", 1), "oo": inf}
WORKINGS = ("formula", "substituted")

_OPERATORS: dict[str, Callable[..., Value]] = {
    "+": arithmetic.add,
    "-": arithmetic.subtract,
    "*": arithmetic.multiply,
    "/": arithmetic.divide,
    "//": arithmetic.floor_divide,
    "%": arithmetic.remainder,
    "^": arithmetic.power,
    "@": matrices.matrix_product,
    "neg": arithmetic.negate,
    "not": logic.negation,
    "index": lists.subscript,
    "slice": slice,
    "list": lambda *members: members,
}
_local_symbols = count()


class Shared(NamedTuple):
    """A function that a card file or the project defines."""

    parameters: tuple[str, ...]
    body: "Expression"


class NotASymbol(Fault):
    """Calculus was asked for in a name that holds a number."""

    name = ""


class Compiler:
    def __init__(
        self,
        names: Collection[str],
        functions: Mapping[str, Shared],
        definitions: Mapping[str, "Expression"],
    ) -> None:
        self.names, self.functions, self.definitions = names, functions, definitions
        self.read: set[str] = set()
        self.draws = self.needs_sympy = False
        self.varying = 0
        """How many nodes so far can differ from one evaluation to the next."""

    def compile(self, node: Node, local: frozenset[str] = frozenset()) -> Code:
        if node.op == "value":
            value = node.label
            return lambda values, rng: value
        if node.op == "name":
            return self.name(node, local)
        before = self.varying
        if node.op in _OPERATORS:
            _refuse_repetition(node)
            args = [self.compile(arg, local) for arg in node.args]
            code = applied(_OPERATORS[node.op], args, node.offset)
        else:
            code = _FORMS[node.op](self, node, local)
        return code if self.varying > before else once(code)

    def name(self, node: Node, local: frozenset[str]) -> Code:
        name = node.label
        if name not in local:
            if name not in self.names:
                if name in CONSTANTS:
                    return self.compile(Node("value", (), CONSTANTS[name]))
                raise self.unknown_name(node, local)
            self.read.add(name)
        self.varying += 1

        def load(values: Values, rng: Rng | None) -> Value:
            try:
                return values[name]
            except KeyError:
                raise Fault(f"`{name}` has no value here", "", node.offset) from None

        return load

    def unknown_name(self, node: Node, local: frozenset[str]) -> Fault:
        name = node.label
        if name in ("inf", "infinity", "Infinity"):
            remedy = "Write `oo` for infinity."
        elif name in TABLE or name in self.functions:
            remedy = f"`{name}` is a function. Call it, as in `{name}(x)`, or define it in `vars`."
        else:
            otherwise = f'Define it in `vars` or `symbols`. For the word, write `label("{name}")`.'
            remedy = did_you_mean(name, [*self.names, *local, "pi", "true", "false"], otherwise)
        return Fault(f"unknown name `{name}`", remedy, node.offset)

    def compare(self, node: Node, local: frozenset[str]) -> Code:
        first, *rest = operands = [self.compile(arg, local) for arg in node.args]
        tests = [logic.COMPARISONS[sign] for sign in node.label]
        if len(tests) == 1:
            return applied(tests[0], operands, node.offset)

        def links(values: Values, rng: Rng | None) -> Iterator[Value]:
            left = first(values, rng)
            for test, operand in zip(tests, rest, strict=True):
                right = operand(values, rng)
                yield test(left, right)
                left = right

        return applied(logic.all_of, [links], node.offset)

    def connective(self, node: Node, local: frozenset[str]) -> Code:
        operands = [self.compile(arg, local) for arg in node.args]

        def lazily(values: Values, rng: Rng | None) -> Iterator[Value]:
            return (operand(values, rng) for operand in operands)

        return applied(TABLE[node.op].apply, [lazily], node.offset)

    def conditional(self, node: Node, local: frozenset[str]) -> Code:
        test, yes, no = (self.compile(arg, local) for arg in node.args)
        test = applied(logic.condition, [test], node.offset)

        def run(values: Values, rng: Rng | None) -> Value:
            verdict = test(values, rng)
            if type(verdict) is bool:
                return yes(values, rng) if verdict else no(values, rng)
            return logic.either(verdict, yes(values, rng), no(values, rng))

        return run

    def scopes(
        self, node: Node, local: frozenset[str]
    ) -> tuple[Callable[[Values, Rng | None], Iterator[Values]], frozenset[str]]:
        """The values in force for each item of a comprehension, and the names that it adds."""
        if len(node.args) > MAX_NESTING:
            raise too_deep(node.offset)
        weight = 2 + sum(3 if part.op == "call" else 1 for part in walk(node))
        clauses: list[tuple[Target | None, Code]] = []
        for clause in node.args[1:]:
            check = items if clause.op == "for" else logic.branch
            code = applied(check, [self.compile(clause.args[0], local)], clause.offset)
            clauses.append((clause.label, code))
            local = local.union(target_names(clause.label or ()))

        def enter(depth: int, scope: dict[str, Value], rng: Rng | None) -> Iterator[Values]:
            target, code = clauses[depth]
            last = depth + 1 == len(clauses)
            found = code(scope, rng)
            if target is None:
                if found:
                    yield from (scope,) if last else enter(depth + 1, scope, rng)
                return
            spend(weight * len(found) + len(scope))
            scope = dict(scope)
            for member in found:
                if type(target) is str:
                    scope[target] = member
                else:
                    unpack(target, member, scope)
                if last:
                    yield scope
                else:
                    yield from enter(depth + 1, scope, rng)

        return lambda values, rng: enter(0, dict(values), rng), local

    def members(self, node: Node, local: frozenset[str]) -> Code:
        scopes, inner = self.scopes(node, local)
        item = self.compile(node.args[0], inner)
        return lambda values, rng: (item(scope, rng) for scope in scopes(values, rng))

    def comprehension(self, node: Node, local: frozenset[str]) -> Code:
        return applied(listed, [self.members(node, local)], node.offset)

    def call(self, node: Node, local: frozenset[str]) -> Code:
        name = node.label
        if name in self.functions:
            return self.shared_call(node, local)
        if name in WORKINGS:
            return self.working(node, local)
        if name not in TABLE or name in CONSTANTS:
            raise unknown_function(node, [*self.names, *local], [*self.functions, *WORKINGS])
        entry = TABLE[name]
        check_arguments(node, entry.apply, skipped=entry.draws)
        if name in ("all", "any") and node.args[0].op == "comprehension":
            connect = logic.all_of if name == "all" else logic.any_of
            return applied(connect, [self.members(node.args[0], local)], node.offset)
        before = self.varying
        if entry.calculus:
            self.needs_sympy = True
            args = self.calculus_arguments(node, local)
        else:
            args = [self.argument(arg, local) for arg in node.args]
        function = with_keywords(entry.apply, node)
        if not entry.draws:
            return applied(function, args, node.offset)
        given = applied(_OPERATORS["list"], args, node.offset)
        given = given if self.varying > before else once(given)
        self.draws = True
        self.varying += 1
        return applied(lambda rng, found: function(rng, *found), [stream, given], node.offset)

    def argument(self, node: Node, local: frozenset[str]) -> Code:
        return self.compile(node.args[0] if node.op == "keyword" else node, local)

    def calculus_arguments(self, node: Node, local: frozenset[str]) -> list[Code]:
        """A variable that the call itself binds, as in `integrate(x, x, 0, 1)`, is its own."""
        if len(node.args) < 2:
            return [self.argument(arg, local) for arg in node.args]
        body, variable, *rest = node.args
        others = [self.argument(arg, local) for arg in rest]
        name = variable.label if variable.op == "name" else None
        binds = node.label == "solve" or (bool(rest) and node.label != "diff")
        if not (name and binds) or name in local or name in self.names:
            return [self.argument(body, local), self.variable(variable, local), *others]
        domain = "integer" if node.label == "summation" else "real"
        symbol = Term("symbol", name, domain, next(_local_symbols))
        inner = self.argument(body, local | {name})
        return [
            lambda values, rng: inner({**values, name: symbol}, rng),
            lambda values, rng: symbol,
            *others,
        ]

    def variable(self, node: Node, local: frozenset[str]) -> Code:
        if node.op == "list":
            members = [self.variable(arg, local) for arg in node.args]
            return applied(_OPERATORS["list"], members, node.offset)

        def checked(value: Value) -> Value:
            if is_symbol(value) or (isinstance(value, tuple) and all(map(is_symbol, value))):
                return value
            fault = NotASymbol(
                "calculus needs a symbol here, but this has a value",
                "Use a name that is listed in `symbols`.",
            )
            fault.name = node.label if node.op == "name" else ""
            raise fault

        return applied(checked, [self.argument(node, local)], node.offset)

    def shared_call(self, node: Node, local: frozenset[str]) -> Code:
        parameters, body = self.functions[node.label]
        check_arguments(node, parameters)
        names = [
            arg.label if arg.op == "keyword" else name
            for arg, name in zip(node.args, parameters, strict=True)
        ]
        args = [self.argument(arg, local) for arg in node.args]
        self.draws |= body.draws
        self.varying += body.draws
        self.needs_sympy |= body.needs_sympy
        weight = 10 + sum(1 for _ in walk(body.tree))

        def run(values: Values, rng: Rng | None) -> Value:
            given = {name: arg(values, rng) for name, arg in zip(names, args, strict=True)}
            try:
                spend(weight)
                return body.code(given, rng)
            except Fault as fault:
                fault.offset = node.offset
                fault.detail = fault.detail or f"in `{node.label}`, which is `{body.source}`"
                raise

        return run

    def working(self, node: Node, local: frozenset[str]) -> Code:
        check_arguments(node, ("name",))
        (arg,) = node.args
        if arg.op != "name" or arg.label not in self.definitions:
            otherwise = f"Write `{node.label}(answer)`, or name a var or a part."
            remedy = did_you_mean(str(arg.label), self.definitions, otherwise)
            raise Fault(f"`{node.label}` needs a name that the card defines", remedy, arg.offset)
        definition = self.definitions[arg.label]
        self.read |= definition.names
        self.varying += 1
        if node.label == "formula":
            return lambda values, rng: Display("formula", definition.tree)
        if definition.draws:
            raise Fault(
                f"`{arg.label}` is drawn at random, so it has no working to show",
                f"Write `<<{arg.label}>>`.",
                arg.offset,
            )
        return lambda values, rng: Display("formula", definition.substituted(values))


_FORMS: dict[str, Callable[[Compiler, Node, frozenset[str]], Code]] = {
    "compare": Compiler.compare,
    "and": Compiler.connective,
    "or": Compiler.connective,
    "if": Compiler.conditional,
    "comprehension": Compiler.comprehension,
    "call": Compiler.call,
}


def _refuse_repetition(node: Node) -> None:
    if node.op == "*" and any(arg.op == "list" and len(arg.args) == 1 for arg in node.args):
        raise Fault(
            "`*` scales the entries of a list, and does not repeat it",
            "To repeat an item, write `[x for _ in range(n)]`.",
            node.offset,
        )
