"""One side of a step in the expression language, once for each way in which it can be read."""

import unicodedata
from fractions import Fraction
from typing import NamedTuple

from cardproof.verify.arithmetic.numerals import WrittenNumber, numeral
from cardproof.verify.arithmetic.tokens import FUNCTIONS, Lexeme

_MAX_READINGS = 16
_MAX_NESTING = 20
_END = Lexeme("stop", "", 0, 0, False, False)
_CLOSERS = dict(zip("([{⌊⌈", ")]}⌋⌉", strict=True))
_ROUNDINGS = {"⌊": "floor", "⌈": "ceil"}


class Translation(NamedTuple):
    template: str
    """An expression with `n0`, `n1` and so on for its numerals."""
    numerals: tuple[WrittenNumber, ...]

    def values(self, nudged: int = -1, by: Fraction = Fraction(0)) -> list[Fraction]:
        return [n.value + by if i == nudged else n.value for i, n in enumerate(self.numerals)]


def translations(tokens: list[Lexeme]) -> list[Translation]:
    """The usual reading first. There are none if the tokens are not plainly arithmetic."""
    found: list[Translation] = []
    pending: list[frozenset[str]] = [frozenset()]
    for unusual in pending:
        parser = _Translator(tokens, unusual)
        try:
            if (translation := parser.whole()) not in found:
                found.append(translation)
        except SyntaxError:
            return []
        pending += (unusual | {d} for d in parser.doubts if unusual | {d} not in pending)
        if len(pending) > _MAX_READINGS:
            return []
    return found


class _Translator:
    def __init__(self, tokens: list[Lexeme], unusual: frozenset[str]) -> None:
        self._tokens, self._unusual = tokens, unusual
        self._letters = list(map(_letter, tokens))
        self._at = self._depth = 0
        self._numerals: list[WrittenNumber] = []
        self.doubts: dict[str, None] = {}
        """The points at which another reading was possible."""

    def whole(self) -> Translation:
        template = self._sum()
        if self._peek() is not _END:
            raise SyntaxError
        return Translation(template, tuple(self._numerals))

    def _otherwise(self, doubt: str) -> bool:
        self.doubts[doubt] = None
        return doubt in self._unusual

    def _peek(self, ahead: int = 0) -> Lexeme:
        at = self._at + ahead
        return self._tokens[at] if 0 <= at < len(self._tokens) else _END

    def _take(self) -> Lexeme:
        self._at += 1
        return self._peek(-1)

    def _accept(self, *signs: str) -> str:
        token = self._peek()
        return self._take().text if token.kind == "sign" and token.text in signs else ""

    def _shape(self, count: int) -> str:
        return "".join(self._letters[self._at : self._at + count])

    def _sum(self) -> str:
        total = self._product()
        while sign := self._accept("+", "-"):
            if sign == "-" and self._peek(-1).spaced and not self._peek().spaced:
                raise SyntaxError  # `7 -2 + 3` may end one sum and start another.
            total += f" {sign} {self._product()}"
        return total

    def _product(self) -> str:
        product = self._signed()
        while sign := self._accept("*", "x", "of", "/", "÷"):
            if sign not in "/÷":
                product += f" * {self._signed()}"
                continue
            slash = self._peek(-1)
            is_apart = sign == "÷" or slash.spaced or slash.in_maths or self._peek().spaced
            divisor = self._signed(is_divisor=True)
            if is_apart and self._peek().text == "/" and self._otherwise("fraction"):
                self._take()
                divisor = f"({divisor} / {self._signed()})"
            product += f" / {divisor}"
        return product

    def _signed(self, is_divisor: bool = False) -> str:
        is_after_sign = self._peek(-1).kind == "sign" and not self._peek().spaced
        sign = self._accept("-", "+")
        is_dash = self._peek().spaced or self._peek(-2).text == "-"
        if sign and is_after_sign and is_dash and not self._peek().in_maths:
            raise SyntaxError  # As in `1.5--1`, or the price `2/- `.
        factors = [self._power()]
        while (token := self._peek()).kind in ("open", "name", "number"):
            previous = self._peek(-1)
            is_bracketed = previous.kind == "close" and previous.text != "{"
            if token.kind == "number" and not is_bracketed and previous.text != "!":
                raise SyntaxError
            if token.text == "{" or (token.spaced and not token.in_maths and token.kind != "name"):
                raise SyntaxError
            factors.append(self._power())
        if is_divisor and len(factors) > 1 and self._otherwise("left to right"):
            return sign + " * ".join(factors)
        return sign + (f"({' * '.join(factors)})" if len(factors) > 1 else factors[0])

    def _power(self) -> str:
        base = self._atom()
        while (token := self._peek()).kind == "sign":
            if self._accept("!"):
                is_last = self._peek() is _END and not token.in_maths
                if self._peek().text == "!":
                    raise SyntaxError
                base = base if is_last and self._otherwise("cheer") else f"factorial({base})"
            elif self._accept("%"):
                base = base if self._otherwise("per cent") else f"({base}/100)"
            elif self._accept("°"):
                base = f"radians({base})" if self._otherwise("radians") else base
            elif exponent := self._exponent():
                base = f"({base}^{exponent})"
            else:
                break
        return base

    def _exponent(self) -> str:
        token = self._peek()
        if self._accept("^"):
            return f"({self._accept('-', '+')}{self._nested(is_bracket=False)})"
        raised = unicodedata.normalize("NFKC", token.text).replace("−", "-")
        if token.kind == "sign" and raised[-1].isdigit() and len(raised) < 10:
            self._take()
            return f"({int(raised)})"
        return ""

    def _nested(self, is_bracket: bool) -> str:
        self._depth += 1
        if self._depth > _MAX_NESTING:
            raise SyntaxError
        inner = self._sum() if is_bracket else self._power()
        self._depth -= 1
        return inner

    def _atom(self) -> str:
        token = self._peek()
        if token.kind == "number":
            return self._number()
        if token.kind == "open":
            return self._bracket()
        if self._take().kind != "name":
            raise SyntaxError
        if token.text in FUNCTIONS:
            return self._call(token.text)
        if token.text == "frac":
            return f"({self._bracket()}/{self._bracket()})"
        if token.text == "binom":
            return f"binomial({self._bracket()}, {self._bracket()})"
        return token.text

    def _bracket(self) -> str:
        is_list = self._shape(3) in ("[n]", "[d]", "(d)") and self._is_list()
        opener = self._take()
        if opener.kind != "open" or is_list:
            raise SyntaxError
        inner = self._nested(is_bracket=True)
        if self._take()[:2] != ("close", opener.text):
            raise SyntaxError
        return f"{_ROUNDINGS.get(opener.text, '')}({inner})"

    def _is_list(self) -> bool:
        """`[3]` may be a class or a reference, and `(2,3)` a point."""
        if self._peek().text == "[":
            return self._peek(-1).text != "sqrt"
        if self._peek(-1).kind == "name" and self._peek(-1).text != "log":
            return False
        whole, comma, decimals = self._peek(1).text.partition(",")
        return bool(comma) and whole.isdigit() and len(decimals) < 3

    def _numeral(self) -> str:
        read = numeral(self._take().text, self._otherwise)
        if read is None:
            raise SyntaxError
        self._numerals.append(read)
        return f"n{len(self._numerals) - 1}"

    def _number(self) -> str:
        """With what is written as part of it: `2½`, `2 1/2`, `3 × 10^8`, `0.1(6)`."""
        is_whole, is_divisor = self._shape(1) == "n", self._peek(-1).text in ("/", "÷")
        number = self._numeral()
        following = self._peek()
        if is_whole and following.kind == "number" and not following.text.isascii():
            return f"({number} + {self._numeral()})"
        if is_whole and self._shape(3) == "n/n":
            top, _ = self._numeral(), self._take()
            return f"({number} + {top}/{self._numeral()})"
        if is_whole and self._shape(7) == "frac{n}{n}" and not self._otherwise("product"):
            return f"({number} + {self._atom()})"
        is_scientific = following.text in ("*", "x") and self._peek(1).text == "10"
        if is_divisor and is_scientific and not self._otherwise("left to right"):
            self._take()
            return f"({number} * {self._nested(is_bracket=False)})"
        if not is_whole and self._shape(4) == "(n)" and self._otherwise("recurring"):
            self._at += 3
            self._numerals[-1] = self._numerals[-1]._replace(is_cut=True)
        return number

    def _call(self, name: str) -> str:
        if name == "sqrt" and self._peek().text == "[":
            degree = self._bracket()
            return f"({self._bracket()}^(1/{degree}))"
        base = self._atom() if name == "log" and self._accept("_") else ""
        if self._peek().kind == "open":
            argument = self._bracket()
            if name != "sqrt" and self._peek().text == "^" and self._otherwise("inner power"):
                argument += f"^{self._exponent()}"
        else:
            argument = self._nested(is_bracket=False)
            while self._peek().text in ("pi", "/") and self._otherwise("long argument"):
                argument += f" {self._accept('/') or '*'} {self._nested(is_bracket=False)}"
        if name in ("log", "lg"):
            base = base or (
                "e" if self._otherwise("ln") else "2" if self._otherwise("lb") else "10"
            )
            return f"log({argument}, {base})"
        if name in ("sin", "cos", "tan") and self._otherwise("degrees"):
            return f"{name}(radians({argument}))"
        return f"({argument}^(1/3))" if name == "cbrt" else f"{name}({argument})"


def shape(tokens: list[Lexeme]) -> str:
    """The tokens with `n` for each whole number and `d` for any other, such as `n/n`."""
    return "".join(map(_letter, tokens))


def _letter(token: Lexeme) -> str:
    if token.kind == "number":
        return "n" if token.text.isdigit() else "d"
    return _CLOSERS[token.text] if token.kind == "close" else token.text
