"""Values as plain text, in the language's own notation."""

from cardproof.diagnostics import Fault
from cardproof.expr.limits import spend
from cardproof.expr.printing.digits import Numeral, numeral
from cardproof.expr.printing.tidy import tidy
from cardproof.expr.syntax import Node
from cardproof.expr.values import Display, Distribution, Formed, Value, bare, is_formula, items

_BINDING = {"if": 0, "or": 1, "and": 2, "not": 3, "compare": 4, "+": 5, "-": 5, "neg": 6, "^": 8}
_BINDING |= dict.fromkeys(("*", "/", "//", "%", "@"), 7)
_TIGHTEST = 9


def numeral_words(found: Numeral, cut_mark: str = "…") -> str:
    text = found.digits + cut_mark * found.cut
    if found.denominator:
        text += "/" + found.denominator
    if found.exponent is not None:
        text += f"e{found.exponent}"
    return text + "%" * found.percent


def shown_parameters(dist: Distribution) -> list[tuple[str, Value]]:
    """The arguments that make a distribution, with a name for those that need one."""
    named = {"Normal": "var", "Gamma": "rate"}.get(dist.family)
    return [
        (name if name == named else "", value)
        for name, value in dist.parameters.items()
        if name != "sd"
    ]


def plain(value: Value, digits: int = 6) -> str:
    kind = type(value)
    if kind is str:
        return f'"{value}"'
    if kind is bool:
        return "true" if value else "false"
    if kind is float:
        return "oo" if value > 0 else "-oo"
    if isinstance(value, tuple):
        spend(10 * len(value))
        return "[" + ", ".join([plain(member, digits) for member in value]) + "]"
    if kind is Distribution:
        listed = (f"{name}{'=' * bool(name)}{plain(x)}" for name, x in shown_parameters(value))
        return f"{value.family}({', '.join(listed)})"
    if kind is Display:
        return _written(value.content, 0) if value.form == "formula" else plain(value.content[1])
    if is_formula(value):
        return _written(tidy(value), 0)
    return numeral_words(numeral(value if kind is Formed else bare(value), digits=digits))


def words(value: Value) -> str:
    """A value as it reads in a sentence. It is never rounded."""
    if type(value) is str:
        return value
    if isinstance(value, tuple):
        return ", ".join(
            f"({words(member)})" if isinstance(member, tuple) else words(member)
            for member in items(value)
        )
    text = plain(value)
    if "…" in text:
        raise cannot_be_exact(text)
    return text


def cannot_be_exact(shown: str) -> Fault:
    return Fault(
        f"{shown} cannot be printed exactly",
        "Round it where it is defined, as in `x: round(…, 2)`, so that the key uses what is shown.",
    )


def _written(node: Node, weakest: int) -> str:
    text = _unbracketed(node)
    binding = _BINDING.get(node.op, _TIGHTEST)
    if node.op == "value" and not text.startswith(("[", '"')):
        binding = _BINDING["neg" if text[0] == "-" else "/"] if text[0] == "-" or "/" in text else 9
    return f"({text})" if binding < weakest else text


def _unbracketed(node: Node) -> str:
    op, args = node.op, node.args
    if op == "value":
        return "" if node.label is None else plain(node.label)
    if op == "name":
        return str(node.label)
    if op in _BINDING:
        return _operation(node, _BINDING[op])
    parts = [_written(arg, 0) for arg in args]
    if op == "for":
        target = node.label if isinstance(node.label, str) else repr(node.label).replace("'", "")
        return f"for {target} in {parts[0]}"
    if op == "index":
        return f"{_written(args[0], _TIGHTEST)}[{', '.join(parts[1:])}]"
    pattern, separator = {
        "call": (f"{node.label}(%s)", ", "),
        "keyword": (f"{node.label}=%s", ""),
        "list": ("[%s]", ", "),
        "comprehension": ("[%s]", " "),
        "where": ("if %s", ""),
        "slice": ("%s", ":"),
    }[op]
    return pattern % separator.join(parts)


def _operation(node: Node, binding: int) -> str:
    op, args = node.op, node.args
    if op == "if":
        return f"{_written(args[1], 1)} if {_written(args[0], 1)} else {_written(args[2], 0)}"
    if op in ("neg", "not"):
        return ("-" if op == "neg" else "not ") + _written(args[0], binding + (op == "neg"))
    if op == "compare":
        first, *rest = (_written(arg, binding + 1) for arg in args)
        return first + "".join(f" {s} {text}" for s, text in zip(node.label, rest, strict=True))
    regroups = op in ("+", "*", "and", "or") and args[1].op == op
    left = _written(args[0], binding + (op == "^"))
    right = _written(args[1], binding + (not regroups))
    return f"{left}{op}{right}" if op in ("*", "/", "^") else f"{left} {op} {right}"
