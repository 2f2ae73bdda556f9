"""Each response form as a QTI 2.1 interaction, with the tests that mark it."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil, floor, ulp
from typing import NamedTuple, TypeVar

from lxml.builder import E

from cardproof.export.conversion.matching import arranged
from cardproof.export.conversion.scale import interval, written
from cardproof.export.conversion.shuffling import numbered_steps, shuffled_options
from cardproof.export.conversion.spelling import typed_spelling
from cardproof.export.lms.markup import Markup
from cardproof.export.lms.qti.content import content
from cardproof.export.xml_text import legal
from cardproof.export.xml_tree import Element
from cardproof.question import (
    Choose,
    Enter,
    EnterFormula,
    Gaps,
    Match,
    Number,
    Order,
    Response,
    Reveal,
)
from cardproof.text import Text
from cardproof.text.plain import to_plain

_Thing = TypeVar("_Thing")


class Input(NamedTuple):
    declaration: Element
    interaction: Element
    marks: Sequence[tuple[Element, Element, Text | None]] = ()
    """A test, the points that it earns, and why it is wrong. The first that holds counts."""
    comments: Sequence[tuple[Element, Text]] = ()
    """A test, and what is said whenever it holds."""


def base_value(kind: str, value: object) -> Element:
    return E.baseValue(legal(str(value)), baseType=kind)


def decimal(points: float) -> str:
    return f"{points:.12g}"


def score(points: float) -> Element:
    return base_value("float", decimal(points))


class InputWriter:
    """One box. `salt` decides the order of options. Identifiers follow that, and tell nothing."""

    def __init__(self, name: str, points: float, salt: str, markup: Markup) -> None:
        self._name, self._points, self._salt, self._markup = name, points, salt, markup

    def write(self, response: Response) -> Input:
        match response:
            case Choose():
                return self._choice(response)
            case Enter():
                return self._number(response)
            case Reveal() if response.accept:
                return self._words(response)
            case Reveal():
                essay = self._interaction("extendedText", expectedLines="5")
                return Input(self._declared("single", "string", []), essay)
            case Order():
                return self._order(response)
            case Match():
                return self._match(response)
            case EnterFormula() | Gaps():
                raise TypeError("a formula or a cloze must be converted before it is written")

    def _choice(self, choose: Choose) -> Input:
        options = self._named(shuffled_options(choose, self._salt))
        right = [name for name, option in options.items() if option.correct]
        interaction = self._interaction(
            "choice",
            shuffle=str(choose.shuffle and choose.truth is None).lower(),
            maxChoices="0" if choose.many else "1",
        )
        interaction.extend(self._options("simpleChoice", {n: o.text for n, o in options.items()}))

        def picked(name: str) -> Element:
            return E("member" if choose.many else "match", base_value("identifier", name), self._it)

        comments = [(picked(name), option.why) for name, option in options.items() if option.why]
        marks = [(self._is_key(), score(self._points), None)]
        if not choose.many:
            declaration = self._declared("single", "identifier", right)
            marks += [
                (picked(name), score(self._points * option.credit), None)
                for name, option in options.items()
                if option.credit
            ]
            return Input(declaration, interaction, marks, comments)
        # The wrong ticks together take away all that the right ones earn, however it is rounded.
        gain = floor(1e9 * self._points / len(right)) / 1e9
        loss = ceil(1e9 * self._points / max(1, len(options) - len(right))) / 1e9
        shares = {name: gain if name in right else -loss for name in options}
        declaration = self._declared("multiple", "identifier", right, shares)
        return Input(declaration, interaction, [*marks, self._mapped()], comments)

    def _number(self, enter: Enter) -> Input:
        key, tolerance = _in_doubles(enter.entries[0])
        marks: list[tuple[Element, Element, Text | None]] = [
            (self._near(E.correct(identifier=self._name), tolerance), score(self._points), None)
        ]
        comments = []
        for mistake in enter.mistakes:
            value, margin = _in_doubles(mistake.entries[0])
            if mistake.why:
                wrong = E("not", self._near(E.correct(identifier=self._name), tolerance))
                made = self._near(base_value("float", value), margin)
                comments.append((E("and", made, wrong), mistake.why))
            if any(other.credit for other in enter.mistakes):
                made = self._near(base_value("float", value), margin)
                marks.append((made, score(self._points * mistake.credit), None))
        box = self._interaction("textEntry", expectedLength="12")
        return Input(self._declared("single", "float", [key]), box, marks, comments)

    def _words(self, reveal: Reveal) -> Input:
        accept, case_matters = typed_spelling(reveal)
        cased = str(case_matters).lower()

        def typed(*texts: str) -> Element:
            tests = (
                E.stringMatch(self._it, base_value("string", text), caseSensitive=cased)
                for text in texts
            )
            return E("or", *tests)

        marks = [(typed(*accept), score(self._points), None)] + [
            (typed(to_plain(mistake.text)), score(self._points * mistake.credit), mistake.why)
            for mistake in reveal.mistakes
        ]
        # Some importers read only the declaration, so it has every spelling too.
        shares = dict.fromkeys(accept, self._points)
        declaration = self._declared("single", "string", accept[:1], shares, cased)
        # The width of a box must not tell the length of its answer.
        return Input(declaration, self._interaction("textEntry", expectedLength="30"), marks)

    def _order(self, order: Order) -> Input:
        steps = self._named(numbered_steps(order, self._salt))
        key = sorted(steps, key=lambda name: steps[name][1])
        interaction = self._interaction("order", shuffle="true")
        interaction.extend(self._options("simpleChoice", {n: s for n, (s, _) in steps.items()}))
        marks = [(self._is_key(), score(self._points), None)]
        return Input(self._declared("ordered", "identifier", key), interaction, marks)

    def _match(self, match: Match) -> Input:
        match = arranged(match, self._salt)
        lefts, rights = self._named(match.lefts, "L"), self._named(match.rights, "R")
        key = [
            f"{left} {list(rights)[index]}" for left, index in zip(lefts, match.key, strict=True)
        ]
        interaction = self._interaction("match", shuffle="true", maxAssociations=str(len(lefts)))
        # Every right side may be used again, or the limit would tell which are.
        for side, most in ((lefts, "1"), (rights, str(len(lefts)))):
            choices = self._options("simpleAssociableChoice", side, matchMax=most)
            interaction.append(E.simpleMatchSet(*choices))
        shares = dict.fromkeys(key, self._points / len(key))
        declaration = self._declared("multiple", "directedPair", key, shares)
        return Input(declaration, interaction, [self._mapped()])

    @property
    def _it(self) -> Element:
        return E.variable(identifier=self._name)

    def _is_key(self) -> Element:
        return E.match(self._it, E.correct(identifier=self._name))

    def _near(self, value: Element, tolerance: str) -> Element:
        if not float(tolerance):
            return E.equal(value, self._it, toleranceMode="exact")
        return E.equal(
            value, self._it, toleranceMode="absolute", tolerance=f"{tolerance} {tolerance}"
        )

    def _mapped(self) -> tuple[Element, Element, None]:
        return E("not", E.isNull(self._it)), E.mapResponse(identifier=self._name), None

    def _named(self, things: Iterable[_Thing], letter: str = "C") -> dict[str, _Thing]:
        return {f"{self._name}_{letter}{n}": thing for n, thing in enumerate(things, 1)}

    def _options(self, tag: str, texts: Mapping[str, Text], **attributes: str) -> list[Element]:
        return [
            content(self._markup.inline(text), tag, identifier=name, **attributes)
            for name, text in texts.items()
        ]

    def _interaction(self, kind: str, **attributes: str) -> Element:
        return E(f"{kind}Interaction", responseIdentifier=self._name, **attributes)

    def _declared(
        self,
        cardinality: str,
        kind: str,
        key: Sequence[str],
        shares: Mapping[str, float] = {},
        cased: str = "true",
    ) -> Element:
        declaration = E.responseDeclaration(
            identifier=self._name, cardinality=cardinality, baseType=kind
        )
        if key:
            declaration.append(E.correctResponse(*(E.value(legal(value)) for value in key)))
        if shares:
            entries = (
                E.mapEntry(mapKey=legal(value), mappedValue=decimal(share), caseSensitive=cased)
                for value, share in shares.items()
            )
            declaration.append(E.mapping(*entries, lowerBound="0", defaultValue="0"))
        return declaration


def _in_doubles(number: Number) -> tuple[str, str]:
    """The value and its tolerance. An engine adds them as doubles, which may lose an end."""
    value, tolerance = interval(number)
    key, margin = float(written(value)), float(written(tolerance))
    if key - margin <= float(value - tolerance) and key + margin >= float(value + tolerance):
        return written(value), written(tolerance)
    return written(value), repr(margin + 4 * ulp(abs(key) + margin)) if margin else "0"
