"""Joins words and markup into card text, escaping only what the real parser would misread."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from html import unescape
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from cardproof.diagnostics import Fault
from cardproof.importers.media import MediaFolder
from cardproof.text import Gap, Macros, ParseContext, Text, parse
from cardproof.text.dollars import closing_dollar
from cardproof.text.html import Dialect, to_html
from cardproof.text.maths import portable

MATHS = (
    r"(?P<dollar>\$(?!\$))|(?P<maths>\$\$(?>[^$]|\$(?!\$))++\$\$"
    r"|\\\((?>[^\\]|\\[^()])++\\\)|\\\[(?>[^\\]|\\[^\[\]])++\\\]"
    r"|\\begin\{(?P<setting>[A-Za-z]+\*?)\}(?s:.){1,3000}?\\end\{(?P=setting)\})"
)
# Each rule's match ends in a sign that may need a backslash.
_RULES = (
    r"\\(?=[^\w ]|_|\Z|begin)",
    r"\*",
    r"(?<![^\W_])_|_(?![^\W_])",
    r"`",
    r"~",
    r"\$",
    r"\|",
    r"<",
    r"!(?=\[|\Z)",
    # A backslash before a bracket would start a formula, so a link is broken at its colon.
    r"\]\((?i:https?|mailto|file):",
    r"\]\([^()\n]{0,300}\.",
    # Anki ends a gap at the first `}}`; a card pairs up the braces inside it.
    r"(?<!\{)\{(?=[^{}]{0,200}\}\}(?!\}))",
    r"^ *[-+#>=:]",
    r"^ *\d{1,9}[.)]",
)
_INLINE_FORMULA = re.compile(
    r"\$([!#%-_a-z|~{][ -#%-_a-~]*+)(?<![ \\])\$|\\\(([!-#%-_a-~][ -#%-_a-~]*)\\\)"
)
_SHORT = 2000
_WORDS = r"[^\W_]++(?>[ ,'’-]++[^\W_]++)*+"
_PLAIN_SENTENCE = re.compile(
    rf"(?![\d :-])(?>[^\W_]++|[ ,.;:?'’\"()/%-]++"
    rf"|(?<![^ (])(?:\0|(?P<sign>\*\*|\x01){_WORDS}(?P=sign))(?![^ ,.;:?)]))++"
)
"""Words, and set off by spaces: formulas as `\\0`, bold between `\\x01`, or typed `**stars**`."""
_GAP_SIGNS = re.compile(r"\{\{c[\d,]+::|[{}:]")
_WORDS_ONLY = Dialect(maths=lambda *_: "", image=lambda *_: "", sound=lambda _: "")


class Passage(NamedTuple):
    kind: Literal["words", "markup", "formula", "emphasis", "code", "block"]
    text: str
    shows: str = ""
    """The words that a piece of `code`, or a finished `block`, shows."""


def words(text: str) -> Passage:
    return Passage("words", text)


def markup(text: str) -> Passage:
    return Passage("markup", text)


class TextContext(NamedTuple):
    """What one text is rewritten with."""

    media: MediaFolder
    warn: Callable[[str, str], None]
    """Takes the message and the remedy."""
    faultless: set[str]
    """A cache of texts without gaps that parsed cleanly, since most are checked twice."""
    is_cloze: bool = False
    macros: Macros = Macros()

    @property
    def parsing(self) -> ParseContext:
        return ParseContext(self.macros, self.media.read)

    def read(self, source: str) -> Text | Fault:
        try:
            text = parse(source, self.parsing, cloze=self.is_cloze)
        except Fault as fault:
            return fault
        if not self.is_cloze:
            self.faultless.add(source)
        return text

    def fault(self, source: str) -> Fault | None:
        if not self.is_cloze and source in self.faultless:
            return None
        read = self.read(source)
        return read if isinstance(read, Fault) else None

    def maths(self, source: str) -> Passage:
        """A formula with its delimiters; as words, with a warning, if a card cannot hold it."""
        if "{{c" not in source and (inline := _INLINE_FORMULA.fullmatch(source)):
            with suppress(Fault):
                portable(inline[1] or inline[2], self.parsing.macros)
                return Passage("formula", source)
        gapped = self._replace(is_cloze=self.is_cloze and "{{c" in source)
        if not (fault := gapped.fault(source)):
            return markup(source)
        self.warn(f"a formula was kept as plain text: {fault.message}", fault.remedy)
        return words(source)

    def embed(self, name: str, alt: str = "") -> Passage:
        """A picture or sound; its name as words, with a warning, if it cannot be had."""
        alt = " ".join(re.sub(r"[^\w .,;:?!'()/+=%-]", " ", alt).split())
        if re.match(r"https?://", name, re.I):
            self.warn("a picture on the web was not fetched", "Save it beside the cards.")
            return words(f"{alt} {name}".strip())
        try:
            return markup(f"![{alt}]({self.media.add(name)})")
        except Fault as fault:
            self.warn(f"`{name[:80]}` was not carried over: {fault.message}", fault.remedy)
            return words(f"[missing: {name[:80]}]")


def replace_found(
    pattern: re.Pattern[str], text: str, by: Callable[[re.Match[str], str], str]
) -> str:
    """Like `pattern.sub`, for a pattern that holds `MATHS`. `by` also gets the text to replace.

    Whether a `$` opens a formula, and where that ends, is for the card parser to say.
    """
    pieces: list[str] = []
    done = at = 0
    while found := pattern.search(text, at):
        at = found.end()
        if found["dollar"]:
            if (close := closing_dollar(text, found.start(), len(text))) is None:
                continue
            at = close + 1
        pieces += text[done : found.start()], by(found, text[found.start() : at])
        done = at
    return "".join(pieces) + text[done:]


def settle(pieces: list[Passage], context: TextContext) -> str:
    if (source := _plain_sentence(pieces, context)) is not None:
        return source
    pieces = [
        piece
        for is_words, run in groupby(filter(lambda p: p.text, pieces), lambda p: p.kind == "words")
        for piece in ([words("".join(piece.text for piece in run))] if is_words else run)
    ]
    if (
        len(pieces) == 1
        and pieces[0].kind == "words"
        and not _finder(_RULES).search(pieces[0].text)
    ):
        return pieces[0].text.strip()
    if (source := _least_escaped(pieces, context)) is not None:
        return source
    plainer = [piece for piece in pieces if piece.kind != "emphasis"]
    if len(plainer) < len(pieces):
        context.warn("bold or italics that Markdown cannot express here became plain", "")
        return settle(plainer, context)
    context.warn("this text's markup could not be carried over, and shows as typed", "")
    return _escaped("".join(piece.text for piece in pieces)).strip()


def _plain_sentence(pieces: list[Passage], context: TextContext) -> str | None:
    """Most texts are so simple that what the parser will make of them is known without it."""
    shape = source = ""
    for kind, text, _ in pieces:
        if kind == "words":
            shape += text
            source += text.replace("*", "\\*")
        elif text:
            is_bold = kind == "emphasis" and text == "**"
            shape += "\0" if kind == "formula" else "\x01" if is_bold else "\n"
            source += text
    if context.is_cloze or len(source) > _SHORT or not _PLAIN_SENTENCE.fullmatch(shape):
        return None
    context.faultless.add(source := source.strip())
    return source


@cache
def _finder(rules: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(rules) or "(?!)", re.M)


def _escaped(text: str, rules: tuple[str, ...] = _RULES) -> str:
    # Each rule is searched for alone, as the match of one may span the sign of another.
    signs = {found.end() - 1 for rule in rules for found in _finder((rule,)).finditer(text)}
    return "\\".join(text[start:end] for start, end in pairwise([0, *sorted(signs), len(text)]))


def _least_escaped(pieces: list[Passage], context: TextContext) -> str | None:
    expected = "".join(p.text if p.kind == "words" else p.shows for p in pieces)

    def written(rules: tuple[str, ...]) -> str:
        texts = (_escaped(p.text, rules) if p.kind == "words" else p.text for p in pieces)
        return "".join(texts).strip()

    def works(rules: tuple[str, ...]) -> bool:
        text = context.read(written(rules))
        return isinstance(text, Text) and _bare(_shown(text), context) == _bare(expected, context)

    if works(()):
        return written(())
    typed = [piece.text for piece in pieces if piece.kind == "words"]
    rules = tuple(rule for rule in _RULES if any(map(_finder((rule,)).search, typed)))
    if not works(rules):
        return None
    for rule in rules:
        fewer = tuple(other for other in rules if other != rule)
        rules = fewer if fewer and works(fewer) else rules
    return written(rules)


def _shown(text: Text) -> str:
    def with_hint(gap: Gap, content: str) -> str:
        return content + (to_html(gap.hint, _WORDS_ONLY) if gap.hint and not gap.in_maths else "")

    return unescape(re.sub(r"<rp>.</rp>|<[^<>]*>", "", to_html(text, _WORDS_ONLY, gap=with_hint)))


def _bare(text: str, context: TextContext) -> str:
    text = "".join(text.split())
    return _GAP_SIGNS.sub("", text) if context.is_cloze else text


def code(text: str, *, is_block: bool, language: str = "") -> Passage:
    longest = max(map(len, re.findall(r"`+", text)), default=0)
    if is_block:
        fence = "`" * max(3, longest + 1)
        return Passage("block", f"{fence}{language}\n{text}\n{fence}", text)
    fence, pad = "`" * (longest + 1), " " * bool(longest)
    return Passage("code", f"{fence}{pad}{text}{pad}{fence}", text)
