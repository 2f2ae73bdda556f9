"""Turning a syntax tree into closures, once, with every name and call checked."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count
from math import inf
from typing import NamedTuple, Protocol

from cardproof.diagnostics import Fault, did_you_mean
from cardproof.expr import logic, syntax
from cardproof.expr.calls import check_arguments, unknown_function
from cardproof.expr.closures import (
    Code,
    Loop,
    applied,
    constant,
    listed,
    looped,
    once,
    stream,
    with_keywords,
)
from cardproof.expr.errors import NotASymbol
from cardproof.expr.functions.operations import OPERATIONS
from cardproof.expr.kinds import items
from cardproof.expr.limits import MAX_NESTING, spend, too_deep
from cardproof.expr.operators import CONNECTIVES, Op
from cardproof.expr.rng import Rng
from cardproof.expr.symbolic.truth import branch, chosen
from cardproof.expr.syntax import Call, Comprehension, Constant, Node, Operation, is_op
from cardproof.expr.table import TABLE
from cardproof.expr.values import PI, Domain, E, Symbol, Value, Values

CONSTANTS: Values = {"pi": PI, "π": PI, "e": E, "oo": inf}
WORKINGS = ("formula", "substituted")
_AMBIGUOUS = frozenset({"complex", "re", "im", "conj", "arg", "cross", "powmod", "apart"})
_AMBIGUOUS |= {"StudentT", "ChiSquared", "FisherF"}
"""A card's own function of such a name may mean something else, so it gets no special notation."""

Local = frozenset[str]
"""The names that a comprehension or an integral around a node binds."""

# Each renewal of a symbol adds 1 to its scope, so these lie far apart.
_scopes = count(1 << 32, 1 << 32)


class NamedExpression(Protocol):
    """What the compiler needs of an expression that was compiled earlier."""

    source: str
    tree: Node
    code: Code[Value]
    functions: Mapping[str, "UserFunction"]
    names: frozenset[str]
    draws: bool
    needs_sympy: bool

    def substituted(self, values: Values) -> Node: ...


class UserFunction(NamedTuple):
    """A function that a card file or the project defines."""

    parameters: tuple[str, ...]
    body: NamedExpression


class Compiler:
    def __init__(
        self,
        names: Collection[str],
        functions: Mapping[str, UserFunction],
        definitions: Mapping[str, NamedExpression],
    ) -> None:
        self.names, self.functions, self.definitions = names, functions, definitions
        self.read: set[str] = set()
        self.draws = self.needs_sympy = False
        self.varying = 0
        """How many nodes so far can differ from one evaluation to the next."""

    def compile(self, node: Node, local: Local = frozenset()) -> Code[Value]:
        before = self.varying
        match node:
            case Constant():
                return constant(node.value)
            case syntax.Name():
                return self.name(node, local)
            case syntax.Keyword():
                return self.compile(node.args[0], local)
            case Operation():
                code = self.operation(node, local)
            case syntax.Comparison():
                code = self.comparison(node, local)
            case Call():
                code = self.call(node, local)
            case Comprehension():
                code = applied(listed, [self.members(node, local)], node.offset)
        return code if self.varying > before else once(code)

    def name(self, node: syntax.Name, local: Local) -> Code[Value]:
        name = node.name
        if name not in local:
            if name not in self.names:
                if name in CONSTANTS:
                    return constant(CONSTANTS[name])
                raise self.unknown_name(node, local)
            self.read.add(name)
        self.varying += 1

        def load(values: Values, rng: Rng | None) -> Value:
            try:
                return values[name]
            except KeyError:
                raise Fault(f"`{name}` has no value here", "", node.offset) from None

        return load

    def unknown_name(self, node: syntax.Name, local: Local) -> Fault:
        name = node.name
        if name in ("inf", "infinity", "Infinity"):
            remedy = "Write `oo` for infinity."
        elif name in TABLE or name in self.functions:
            remedy = f"`{name}` is a function. Call it, as in `{name}(x)`, or define it in `vars`."
        else:
            otherwise = f'Define it in `vars` or `symbols`. For the word, write `label("{name}")`.'
            remedy = did_you_mean(name, [*self.names, *local, "pi", "true", "false"], otherwise)
        return Fault(f"unknown name `{name}`", remedy, node.offset)

    def operation(self, node: Operation, local: Local) -> Code[Value]:
        if node.op is Op.MULTIPLY and any(
            is_op(x, Op.LIST) and len(x.args) == 1 for x in node.args
        ):
            raise Fault(
                "`*` scales the entries of a list, and does not repeat it",
                "To repeat an item, write `[x for _ in range(n)]`.",
                node.offset,
            )
        args = [self.compile(arg, local) for arg in node.args]
        if node.op in OPERATIONS:
            return applied(OPERATIONS[node.op], args, node.offset)
        if node.op in CONNECTIVES:
            lazily = [lambda values, rng: (arg(values, rng) for arg in args)]
            return applied(TABLE[node.op].apply, lazily, node.offset)
        test, (yes, no) = applied(logic.condition, args[:1], node.offset), args[1:]

        def conditional(values: Values, rng: Rng | None) -> Value:
            verdict = test(values, rng)
            if type(verdict) is bool:
                return yes(values, rng) if verdict else no(values, rng)
            return chosen(verdict, yes(values, rng), no(values, rng))

        return conditional

    def comparison(self, node: syntax.Comparison, local: Local) -> Code[Value]:
        first, *rest = operands = [self.compile(arg, local) for arg in node.args]
        tests = [logic.COMPARISONS[sign] for sign in node.signs]
        if len(tests) == 1:
            return applied(tests[0], operands, node.offset)
        steps = list(zip(tests, rest, strict=True))

        def links(values: Values, rng: Rng | None) -> Iterator[Value]:
            left = first(values, rng)
            for test, operand in steps:
                right = operand(values, rng)
                yield test(left, right)
                left = right

        return applied(logic.all_of, [links], node.offset)

    def scopes(self, node: Comprehension, local: Local) -> Code[Iterator[Values]]:
        """The values in force for each item of a comprehension."""
        if len(node.clauses) >= MAX_NESTING:
            raise too_deep(node.offset)
        weight = (
            2
            + len(node.clauses)
            + sum(3 if type(part) is Call else 1 for part in syntax.walk(node))
        )
        loops: list[Loop] = []
        for target, source, offset in node.clauses:
            # A condition is a loop that runs once or not at all.
            members = items if target else lambda test: ((),) * branch(test)
            loops.append((target, applied(members, [self.compile(source, local)], offset)))
            local = local.union(syntax.target_names(target))
        return lambda values, rng: looped(loops, weight, values, rng)

    def members(self, node: Comprehension, local: Local) -> Code[Iterator[Value]]:
        scopes = self.scopes(node, local)
        item = self.compile(node.item, local.union(node.bound))
        return lambda values, rng: (item(scope, rng) for scope in scopes(values, rng))

    def call(self, node: Call, local: Local) -> Code[Value]:
        name = node.name
        if name in self.functions:
            return self.user_call(node, local)
        if name in WORKINGS:
            return self.working(node)
        if name not in TABLE or name in CONSTANTS:
            raise unknown_function(node, [*self.names, *local], [*self.functions, *WORKINGS])
        entry = TABLE[name]
        check_arguments(node, entry.apply)
        if name in ("all", "any") and isinstance(node.args[0], Comprehension):
            connect = logic.all_of if name == "all" else logic.any_of
            return applied(connect, [self.members(node.args[0], local)], node.offset)
        before = self.varying
        self.needs_sympy |= entry.calculus
        if entry.calculus and len(node.args) > 1:
            args = self.calculus_arguments(node, local)
        else:
            args = [self.compile(arg, local) for arg in node.args]
        code: Code[Value] = applied(with_keywords(entry.apply, node), args, node.offset)
        if not entry.draws:
            return code
        draw = code if self.varying > before else once(code)
        self.draws = True
        self.varying += 1
        return applied(lambda rng, draw: draw(rng), [stream, draw], node.offset)

    def calculus_arguments(self, node: Call, local: Local) -> list[Code[Value]]:
        """A variable that the call itself binds, as in `integrate(x, x, 0, 1)`, is its own."""
        body, variable, *rest = node.args
        others = [self.compile(arg, local) for arg in rest]
        name = variable.name if isinstance(variable, syntax.Name) else None
        binds = node.name == "solve" or (bool(rest) and node.name not in ("diff", "taylor"))
        if not (name and binds) or name in local or name in self.names:
            formula, symbols = self.compile(body, local), self.variable(variable, local)
            # The variable comes first: with a number in its place, the formula may have no value.
            checked = applied(lambda _, found: found, [symbols, formula], node.offset)
            return [checked, symbols, *others]
        symbol = Symbol(name, Domain(whole=node.name == "summation"), next(_scopes))
        inner = self.compile(body, local | {name})
        return [lambda values, rng: inner({**values, name: symbol}, rng), constant(symbol), *others]

    def variable(self, node: Node, local: Local) -> Code[Value]:
        if is_op(node, Op.LIST):
            members = [self.variable(arg, local) for arg in node.args]
            return applied(OPERATIONS[Op.LIST], members, node.offset)

        def checked(value: Value) -> Value:
            if all(type(x) is Symbol for x in (value if isinstance(value, tuple) else (value,))):
                return value
            fault = NotASymbol(
                "calculus needs a symbol here, but this has a value",
                "Use a name that is listed in `symbols`.",
            )
            fault.name = node.name if isinstance(node, syntax.Name) else ""
            raise fault

        return applied(checked, [self.compile(node, local)], node.offset)

    def user_call(self, node: Call, local: Local) -> Code[Value]:
        parameters, body = self.functions[node.name]
        check_arguments(node, parameters)
        args = {
            arg.name if isinstance(arg, syntax.Keyword) else name: self.compile(arg, local)
            for arg, name in zip(node.args, parameters, strict=True)
        }
        self.draws |= body.draws
        self.varying += body.draws
        self.needs_sympy |= body.needs_sympy
        weight = 10 + sum(1 for _ in syntax.walk(body.tree))

        def run(values: Values, rng: Rng | None) -> Value:
            given = {name: arg(values, rng) for name, arg in args.items()}
            try:
                spend(weight)
                return body.code(given, rng)
            except Fault as fault:
                fault.offset = node.offset
                fault.detail = fault.detail or f"in `{node.name}`, which is `{body.source}`"
                raise

        return run

    def working(self, node: Call) -> Code[Value]:
        check_arguments(node, ("name",))
        (arg,) = node.args
        name = arg.name if isinstance(arg, syntax.Name) else ""
        if name not in self.definitions:
            otherwise = f"Write `{node.name}(answer)`, or name a var or a part."
            remedy = did_you_mean(name, self.definitions, otherwise)
            raise Fault(f"`{node.name}` needs a name that the card defines", remedy, arg.offset)
        definition = self.definitions[name]
        self.read |= definition.names
        self.varying += 1
        own = _AMBIGUOUS.intersection(self.functions)
        if node.name == "formula":
            return constant(syntax.Working(syntax.with_own_calls(definition.tree, own)))
        if definition.draws:
            raise Fault(
                f"`{name}` is drawn at random, so it has no working to show",
                f"Write `<<{name}>>`.",
                arg.offset,
            )
        return lambda values, rng: syntax.Working(
            syntax.with_own_calls(definition.substituted(values), own)
        )
