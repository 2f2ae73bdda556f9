"""An author's own maths commands. They are expanded when a formula is read."""

import re
from collections.abc import Mapping

from cardproof.diagnostics import Fault
from cardproof.text.maths.tokens import (
    MAX_LENGTH,
    Stream,
    Token,
    arity,
    substituted,
    tokenise,
    too_long,
)

_STRUCTURAL = ("\\begin", "\\end", "\\left", "\\right")


class Macros:
    __slots__ = ("bodies",)

    def __init__(self, bodies: Mapping[str, list[Token]] = {}) -> None:
        self.bodies = bodies
        """By command, with the macros that each uses already expanded."""

    def extended(self, name: str, body: str) -> "Macros":
        """These macros and one more, which may use them. Raises `Fault`."""
        command = "\\" + name.removeprefix("\\")
        if not re.fullmatch(r"\\[A-Za-z]{1,30}", command) or command in _STRUCTURAL:
            remedy = "Use letters only, as in `E` or `norm`. Arguments go in the body, as `#1`."
            raise Fault(f"a macro cannot be called `{name}`", remedy)
        if len(body) > MAX_LENGTH:
            raise too_long()
        if body.startswith("$") and body.endswith("$"):
            body = " " + body.strip("$")
        tokens = self.expand(_balanced(tokenise(body, parameters=True)))
        self._check(tokens)
        return Macros({**self.bodies, command: _trimmed(tokens)})

    def expand(self, tokens: list[Token], depth: int = 0) -> list[Token]:
        """A body is never searched again, so a macro may wrap the command that it replaces."""
        if not any(text in self.bodies for text, _ in tokens):
            return tokens
        stream, expanded = Stream(tokens), []
        while text := stream.take():
            offset = stream.offset
            if text not in self.bodies:
                expanded.append((text, offset))
                continue
            if depth > _MAX_DEPTH:
                raise Fault(f"macros are nested more than {_MAX_DEPTH} deep", "Use fewer.", offset)
            body = self.bodies[text]
            arguments = [self.expand(stream.argument(text), depth + 1) for _ in range(arity(body))]
            tokens = substituted(body, arguments, offset)
            # `x^\half` means all of `\half`, where TeX would raise only its first token.
            if _last(expanded) in ("^", "_") and len(tokens) > 1:
                tokens = [("{", offset), *tokens, ("}", offset)]
            expanded += tokens
            if len(expanded) > MAX_LENGTH:
                raise too_long(offset)
        return expanded

    def _check(self, tokens: list[Token]) -> None:
        from cardproof.text.maths.commands import is_known, refusal

        for text, offset in tokens:
            if text == "%" or (text[0] == "\\" and not is_known(text)):
                otherwise = "A macro can use maths commands, and the macros above it."
                raise refusal(text, offset, self.bodies, otherwise)


_MAX_DEPTH = 20


def _last(tokens: list[Token]) -> str:
    return next((text for text, _ in reversed(tokens) if text != " "), "")


def _trimmed(tokens: list[Token]) -> list[Token]:
    while tokens and tokens[-1][0] == " ":
        tokens = tokens[:-1]
    return tokens[1:] if tokens and tokens[0][0] == " " else tokens


def _balanced(tokens: list[Token]) -> list[Token]:
    opened = []
    for text, offset in tokens:
        if text == "{":
            opened.append(offset)
        elif text == "}" and not opened:
            raise Fault("this `}` closes nothing", "Remove it, or write `\\}`.", offset)
        elif text == "}":
            opened.pop()
        elif not text.isprintable():
            raise Fault(f"the character U+{ord(text[0]):04X} cannot be shown", "Delete it.", offset)
    if opened:
        raise Fault("this `{` is never closed", "Add the `}` that ends it.", opened[-1])
    return tokens
