"""A compiled expression, and the shared functions that it may call."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from time import monotonic

from cardproof.diagnostics import Fault
from cardproof.expr import logic
from cardproof.expr.closures import Code, Values
from cardproof.expr.compiler import WORKINGS, Compiler, Shared
from cardproof.expr.limits import MAX_STEPS, OutOfTime, start_work, too_deep, work
from cardproof.expr.printing.plain import plain
from cardproof.expr.printing.working import with_values
from cardproof.expr.rng import Endless, Rng, Script
from cardproof.expr.syntax import Node, parse, walk
from cardproof.expr.tokens import KEYWORDS, NAME, TRUTHS
from cardproof.expr.values import Value

_ROUNDING = ("round", "sig", "sci", "percent")
_COLLAPSING = ("subs", "limit", "integrate", "summation")


class Functions:
    """The functions that a project and a card file define. Each sees those before it."""

    __slots__ = ("shared",)

    def __init__(self, shared: Mapping[str, Shared] = {}) -> None:
        self.shared = shared

    def extended(self, signature: str, body: str) -> "Functions":
        usage = "Write it as in `H(p): -p*log2(p)`."
        try:
            head = parse(signature)
        except Fault:
            head = Node("value")
        if head.op != "call" or any(arg.op != "name" for arg in head.args):
            raise Fault(f"`{signature}` is not a function's name with its parameters", usage)
        parameters = tuple(arg.label for arg in head.args)
        if len(set(parameters)) < len(parameters):
            raise Fault(f"`{signature}` names a parameter twice", usage)
        if head.label in WORKINGS:
            raise Fault(f"`{head.label}` cannot be redefined", "Choose another name.")
        for node in walk(parse(body)):
            if node.op == "call" and node.label == head.label:
                raise Fault(
                    f"`{head.label}` cannot call itself",
                    "Use `sum` or `prod` over a range, or choose another name.",
                    node.offset,
                )
        definition = Shared(parameters, compile_expression(body, parameters, self))
        return Functions({**self.shared, head.label: definition})


class Expression:
    __slots__ = (
        "_pieces",
        "code",
        "draws",
        "functions",
        "names",
        "needs_sympy",
        "rounds",
        "source",
        "tree",
    )

    def __init__(self, source: str, compiler: Compiler) -> None:
        self.source, self.tree = source, parse(source)
        self.code = compiler.compile(self.tree)
        self.functions = compiler.functions
        self.names = frozenset(compiler.read)
        """The card's names that it reads."""
        self.draws, self.needs_sympy = compiler.draws, compiler.needs_sympy
        self.rounds = any(n.op == "call" and n.label in _ROUNDING for n in walk(self.tree))
        self._pieces: dict[int, Code] = {}

    @property
    def is_working(self) -> bool:
        """Whether it only shows how another name is worked out."""
        return self.tree.op == "call" and self.tree.label in WORKINGS

    def evaluate(self, values: Values, rng: Rng | None = None) -> Value:
        if monotonic() > work.deadline:  # `start_work`, without two calls in the innermost loop.
            raise OutOfTime
        work.left = MAX_STEPS
        try:
            return self.code(values, rng)
        except RecursionError:
            raise too_deep() from None

    def holds(self, values: Values) -> bool:
        """Whether a condition is true: for every value of its symbols, if any are left in it."""
        verdict = self.evaluate(values)
        return verdict if type(verdict) is bool else logic.truth(verdict)

    def sides(self, values: Values) -> str:
        """The two sides of the comparison that fails, for a message."""
        start_work()
        try:
            return self._sides(self.tree, values)
        except Fault:
            return ""

    def _sides(self, node: Node, values: Values) -> str:
        is_close = node.op == "call" and node.label == "close"
        if node.op == "compare" or is_close:
            operands = [self.piece(arg, values) for arg in node.args[: 2 if is_close else None]]
            signs = ("==",) if is_close else node.label
            for sign, left, right in zip(signs, operands, operands[1:], strict=False):
                if logic.COMPARISONS[sign](left, right) is not True:
                    return two_sides(left, right)
        for part, scope in self._conditions(node, values):
            if self.piece(part, scope) is not True:
                return self._sides(part, scope)
        return ""

    def _conditions(self, node: Node, values: Values) -> Iterator[tuple[Node, Values]]:
        """The conditions within a node that would each make it fail."""
        if node.op == "and":
            yield from ((arg, values) for arg in node.args)
        elif node.op == "if":
            yield node.args[1 if self.piece(node.args[0], values) is True else 2], values
        elif node.op == "call" and node.label == "all":
            (inner,) = node.args
            if inner.op == "comprehension":
                yield from ((inner.args[0], scope) for scope in self.scopes(inner, values))
            elif inner.op == "list":
                yield from ((arg, values) for arg in inner.args)

    def piece(self, node: Node, values: Values) -> Value:
        """The value of one node of this expression's tree."""
        if id(node) not in self._pieces:
            self._pieces[id(node)] = Compiler(values, self.functions, {}).compile(node)
        return self._pieces[id(node)](values, None)

    def scopes(self, comprehension: Node, values: Values) -> Iterator[Values]:
        scopes, _ = Compiler(values, self.functions, {}).scopes(comprehension, frozenset())
        return scopes(values, None)

    def substituted(self, values: Values) -> Node:
        return with_values(self, self.tree, values)


def two_sides(left: Value, right: Value) -> str:
    """Both values, with as many digits as it takes to see that they differ."""
    for digits in (6, 12, 30):
        if plain(left, digits) != plain(right, digits):
            return f"left is {plain(left, digits)}, right is {plain(right, digits)}"
    return f"left is {plain(left)}, right is {plain(right)}"


def compile_expression(
    source: str,
    names: Collection[str],
    functions: Functions,
    definitions: Mapping[str, Expression] = {},
) -> Expression:
    """`names` are the card's own; `definitions` serve `formula(name)` and `substituted(name)`."""
    try:
        return Expression(source, Compiler(names, functions.shared, definitions))
    except RecursionError:
        raise too_deep() from None


def check_name(name: str) -> None:
    if name in KEYWORDS or name in TRUTHS:
        raise Fault(f"`{name}` is a word of the expression language", "Choose another name.")
    if not NAME.fullmatch(name):
        raise Fault(
            f"`{name}` cannot be a name in an expression",
            "Use letters, digits and `_`, starting with a letter, as in `p_hit`.",
        )


def every_draw(
    expressions: Sequence[tuple[str, Expression]], fixed: Values, limit: int
) -> list[Rng] | None:
    """Streams that take vars through every possible draw once, or None if there are too many."""
    last = max((i for i, (_, found) in enumerate(expressions) if found.draws), default=-1)
    scripts: list[Rng] = []
    choices: list[int] | None = []
    while choices is not None:
        script, values = Script(choices), dict(fixed)
        try:
            for name, expression in expressions[: last + 1]:
                if name not in fixed:
                    values[name] = expression.evaluate(values, script)
        except Endless:
            return None
        except Fault:
            pass  # Whoever replays this path meets the same fault, and reports it.
        scripts.append(Script(script.choices))
        ahead = sum(n - 1 - made for n, made in zip(script.counts, script.choices, strict=False))
        if len(scripts) + ahead > limit:
            return None
        choices = script.following()
    return scripts


def hidden_digits(placeholder: Expression, values: Values) -> frozenset[str]:
    """The card's names whose digits a placeholder rounds away."""
    if not placeholder.rounds:
        return frozenset()
    start_work()
    hidden: set[str] = set()

    def visit(node: Node, scope: Values, origins: Mapping[str, frozenset[str]]) -> None:
        def sources(part: Node) -> frozenset[str]:
            names = {found.label for found in walk(part) if found.op == "name"}
            return frozenset().union(*(origins.get(name, ()) for name in names))

        if node.op == "comprehension":
            local = {n.label: sources(node) for n in walk(node) if n.op == "name"}
            for inner in placeholder.scopes(node, scope):
                visit(node.args[0], inner, {**local, **origins})
        elif node.op == "if":
            taken = placeholder.piece(node.args[0], scope) is True
            visit(node.args[1 if taken else 2], scope, origins)
        elif node.op == "call" and node.label in _ROUNDING:
            before, after = placeholder.piece(node.args[0], scope), placeholder.piece(node, scope)
            if logic.equal(before, after) is not True:
                hidden.update(sources(node.args[0]))
            visit(node.args[0], scope, origins)
        elif not (node.op == "call" and node.label in WORKINGS):
            for arg in node.args:
                visit(arg, scope, origins)

    visit(placeholder.tree, values, {name: frozenset({name}) for name in placeholder.names})
    return frozenset(hidden)


def only_at_points(check: Expression, answers: Collection[str]) -> bool:
    """Whether a check sees a formula only at one point or in one total, as a normalisation does."""

    def collapses(node: Node) -> bool:
        return node.op == "call" and node.label in _COLLAPSING and len(node.args) > 2

    def is_hidden(node: Node) -> bool:
        if not collapses(node):
            return (
                node.label not in answers if node.op == "name" else all(map(is_hidden, node.args))
            )
        names = {part.label for part in walk(node) if part.op == "name"} & check.names
        bound = {part.args[1].label for part in walk(node) if collapses(part)}
        return names.isdisjoint(answers) or (
            names <= bound.union(answers) and all(map(is_hidden, node.args[2:]))
        )

    return is_hidden(check.tree)
