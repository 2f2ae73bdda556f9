"""Each part as STACK's inputs, and the Maxima that marks them.

A formula is compared at the points that the build has verified, as on the page.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import isinf, prod
from typing import NamedTuple

from cardproof.export.conversion import algebra
from cardproof.export.conversion.labels import letter
from cardproof.export.conversion.scale import interval, written
from cardproof.export.conversion.shuffling import shuffled_options
from cardproof.export.lms.markup import Markup, headed
from cardproof.languages import Catalogue
from cardproof.question import Choose, Enter, EnterFormula, FormulaKey, FormulaTest, Number
from cardproof.text import Text

_FORM_TESTS = {
    "expanded": "Expanded",
    "factored": "FacForm",
    "partial_fractions": "PartFrac",
    "completed_square": "CompSquare",
}
_IN_MAXIMA = {"ceil": "ceiling", "sign": "signum", "log": "lg", "oo": "inf"}
_IN_MAXIMA |= {f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan")}
_ARBITRARY = ("C", "c", "K", "k")
# STACK lets students call some 800 commands, and stores only 255 letters of what to forbid, so a
# box forbids those that would do its own work. Without brackets there is no list, set or matrix.
# The comma must stay: STACK needs it to show a decimal, and would leave that response unmarked.
_NEVER = "[[BASIC-ALGEBRA]],[[BASIC-CALCULUS]],[,{,sign,tlimit,"
_FINDS_A_VALUE = _NEVER + (
    "sum,nusum,product,geosum,arithsum,risch,ldefint,dblint,romberg,quad_qags,laplace,specint,"
    "ratdiff,residue,powerseries,ratcoef,linsolve,realroots,funcsolve,divide,quotient,remainder,"
    "ratsubst,lhs,rhs"
)
_FINDS_A_FORM = _NEVER + (
    "rat,ratnumer,ratdenom,ratsubst,lratsubst,fullratsubst,taytorat,polymod,xthru,multthru,divthru,"
    "distrib,combine,horner,sqfr,factorsum,gfactorsum,factorfacsum,factorout,rectform,divide,"
    "quotient,remainder"
)
# STACK's ways to read a product without its star: as in `2x` and `x(y+1)`, and also as in `xy`.
_IMPLIED_STARS, _SINGLE_LETTERS, _STARS_AND_SPACES = 6, 7, 4


class StackInput(NamedTuple):
    kind: str
    key: str
    settings: Mapping[str, object]


class Verdict(NamedTuple):
    """A test in Maxima, and what follows if it is the first to hold."""

    test: str
    score: float | str
    feedback: str = ""


class FormTest(NamedTuple):
    name: str
    response: str
    variable: str


class StackPart(NamedTuple):
    inputs: list[StackInput]
    variables: str
    """Statements that run before the verdicts."""
    verdicts: list[Verdict]
    """The key's comes first."""
    validator: str = ""
    """The body of a function of `cp_x`: empty text to accept it, or else why it is asked again."""
    forms: Sequence[FormTest] = ()
    wrong_form: str = ""
    legend: str = ""
    """HTML that goes before the inputs."""


def listed(items: Iterable[object]) -> str:
    return f"[{','.join(map(str, items))}]"


class PartWriter:
    def __init__(self, names: Sequence[str], markup: Markup, words: Catalogue) -> None:
        self._names, self._markup, self._words = names, markup, words

    def formula(self, typed: EnterFormula) -> StackPart:
        formula, test = typed.formula, typed.formula.test
        assert test
        symbols, keys = list(map(_name, formula.symbols)), _entries(test.key)
        is_free = formula.up_to in ("constant", "multiple")
        constants = [name for name in _ARBITRARY if is_free and name not in symbols]
        points = (
            listed(
                [f"{x}={_coordinate(v, formula.logic)}" for x, v in zip(symbols, at, strict=True)]
                + [f"{name}=7/5" for name in constants]
            )
            for at in test.points
        )
        at = "cp_truth" if formula.logic else "cp_at"
        variables = (
            f"cp_found: flatten(makelist(makelist({at}(cp_e,cp_p),cp_e,{listed(self._names)}),"
            f"cp_p,{listed(points)}));\ncp_blocks: {listed(map(listed, _blocks(formula, test)))};"
        )

        def agrees(values: Sequence[Sequence[float] | None]) -> str:
            flat = (
                x for row in values for x in (map(_value, row) if row else ["false"] * len(keys))
            )
            how = f'"{formula.up_to or ""}",{prod(formula.shape[1:])}'
            return f"cp_agrees(cp_found,{listed(flat)},cp_blocks,{how})"

        verdicts = [Verdict(agrees(test.values), 1)] + [
            Verdict(agrees(values), mistake.credit, self._markup.block(mistake.why))
            for mistake, values in zip(typed.mistakes, test.mistakes, strict=True)
            if any(values)
        ]
        form = _FORM_TESTS.get(formula.form or "")
        are_letters = all(map(algebra.LETTER.fullmatch, symbols))
        settings = {
            "boxsize": 40 // min(4, prod(formula.shape[1:]) + bool(formula.shape)),
            "insertstars": _SINGLE_LETTERS if are_letters else _IMPLIED_STARS,
            "forbidwords": _FINDS_A_FORM if form else _FINDS_A_VALUE,
            "allowwords": ",".join(symbols),
            "forbidfloat": int(formula.form == "exact"),
            "showvalidation": 3 if formula.shape else 2,
            "options": "hideanswer,nounits,consolidatesubscripts",
        }
        return StackPart(
            [StackInput("algebraic", key, settings) for key in keys],
            variables,
            verdicts,
            self._only(symbols, constants),
            [
                FormTest(form, name, _variable(formula, key))
                for name, key in zip(self._names, keys, strict=True)
                if form
            ],
            f"<p>{self._said(f'script.formula.not_{formula.form}')}</p>" if form else "",
        )

    def numbers(self, enter: Enter) -> StackPart:
        unit, found = algebra.asked_unit(enter), f"map(cp_exact,{listed(self._names)})"
        if unit:
            found = f"[cp_in_unit({self._names[0]},{unit})]"
        elif enter.up_to:
            step, width = 1 + enter.is_complex, prod(enter.shape[1:])
            found = f'cp_standard({found},"{enter.up_to}",{step},{width})'

        def within(entries: Sequence[Number]) -> str:
            return f"cp_within(cp_found,{listed(_range(entry, bool(unit)) for entry in entries)})"

        verdicts = [Verdict(within(enter.entries), 1)] + [
            Verdict(within(m.entries), m.credit, self._markup.block(m.why)) for m in enter.mistakes
        ]
        settings = {
            "boxsize": 8 if enter.shape else 15,
            "insertstars": _STARS_AND_SPACES if unit else 0,
            "forbidwords": _FINDS_A_VALUE,
            "forbidfloat": 0,
            "showvalidation": 3,
            "options": "hideanswer",
        }
        keys = [written(interval(entry).value) for entry in enter.entries]
        if unit:
            box = StackInput("units", f"{keys[0]}*{unit}", settings)
            return StackPart([box], f"cp_found: {found};", verdicts)
        return StackPart(
            [StackInput("numerical", key, settings) for key in keys],
            f"cp_found: {found};",
            verdicts,
            f'if cp_is_plain(cp_x) then "" else {self._quoted("lms.plain_number")}',
        )

    def choice(self, choose: Choose, salt: str) -> StackPart:
        """STACK rewrites a button's text, so the options are listed, and picked by letter."""
        options, (name,) = list(enumerate(shuffled_options(choose, salt), 1)), self._names
        key = listed(f'[{n},{str(o.correct).lower()},"{letter(n - 1)}"]' for n, o in options)
        right = [n for n, option in options if option.correct]

        def lettered(texts: Iterable[tuple[int, Text | None]]) -> str:
            return "".join(
                headed(f"<strong>{letter(n - 1)}.</strong>", self._markup.block(text))
                for n, text in texts
                if text
            )

        variables = ""
        if choose.many:
            hits = f"length(sublist({name},lambda([cp_n],member(cp_n,{listed(right)}))))"
            loss = f"(length({name})-cp_hits)/{max(1, len(options) - len(right))}"
            variables = f"cp_hits: {hits};\ncp_share: ev(max(0,cp_hits/{len(right)}-{loss}),simp);"
            verdicts = [Verdict("true", "cp_share", lettered((n, o.why) for n, o in options))]
        else:
            verdicts = [
                Verdict(f"is({name}={n})", o.correct or o.credit, self._markup.block(o.why))
                for n, o in options
            ]
        settings = {"mustverify": 0, "showvalidation": 0}
        box = StackInput("checkbox" if choose.many else "radio", key, settings)
        return StackPart(
            [box], variables, verdicts, legend=lettered((n, o.text) for n, o in options)
        )

    def _only(self, symbols: list[str], constants: list[str]) -> str:
        """A response with another name in it is asked again."""
        key = "script.formula.unknown_name" if symbols else "script.formula.no_letters"
        message = self._quoted(key, word="\0", symbols=", ".join(symbols))
        unknown = f"lambda([cp_n], not member(cp_n,{listed(symbols + constants)}))"
        named = message.replace("\0", '",first(cp_v),"')
        return (
            f"block([cp_v: sublist(listofvars(cp_x),{unknown})],"
            f'if emptyp(cp_v) then "" else sconcat({named}))'
        )

    def _said(self, key: str, **values: object) -> str:
        return self._markup.plain(self._words(key, **values))

    def _quoted(self, key: str, **values: object) -> str:
        """As a string of Maxima's, which may not know Unicode."""
        html = self._said(key, **values).replace("\\", "&#92;")
        return f'"{html.encode("ascii", "xmlcharrefreplace").decode()}"'


def _name(symbol: str) -> str:
    """STACK reads `x_1` as `x1`."""
    return re.sub(r"_(?=\d+$)", "", symbol)


def _entries(key: str) -> list[str]:
    """The key's entries in Maxima, row by row."""
    maxima = re.sub(r"[A-Za-z]\w*", lambda word: _IN_MAXIMA.get(word[0], _name(word[0])), key)
    entries, depth = [""], 0
    for character in maxima.replace("[", "").replace("]", ""):
        depth += (character == "(") - (character == ")")
        if character == "," and not depth:
            entries.append("")
        else:
            entries[-1] += character
    return [entry.strip() for entry in entries]


def _variable(formula: FormulaKey, key: str) -> str:
    used = [
        x for x in map(_name, formula.variables or formula.symbols) if x in re.split(r"\W", key)
    ]
    return used[0] if used else "x"


def _blocks(formula: FormulaKey, test: FormulaTest) -> list[Sequence[int]]:
    """The places, counted from 1, of the values that share a constant, a factor or an order."""
    size = prod(formula.shape)
    groups: dict[object, list[range]] = {}
    for k, point in enumerate(test.points):
        fixed = tuple(x for j, x in enumerate(point) if j not in test.moving) if test.moving else k
        groups.setdefault(fixed, []).append(range(k * size + 1, (k + 1) * size + 1))
    blocks: list[Sequence[int]] = []
    for rows in groups.values():
        by_column = formula.up_to == "constant" and len(rows) > 1
        blocks += zip(*rows, strict=True) if by_column else [[n for row in rows for n in row]]
    return blocks


def _coordinate(value: float, is_truth: bool) -> str:
    if is_truth:
        return str(bool(value)).lower()
    return str(int(value)) if value == int(value) else f"bfloat({Fraction(repr(value))})"


def _value(value: float) -> str:
    if isinf(value):
        return "10^300" if value > 0 else "-10^300"
    return str(Fraction(repr(value)))


def _range(number: Number, is_converted: bool) -> str:
    """Some of STACK's factors between units are rounded, so a converted value gets room."""
    room = abs(number.value) / 10**12 * is_converted
    return listed([number.low - room, number.high + room])
