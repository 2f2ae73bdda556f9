"""Takes out of a text whatever a Markdown parser would garble.

Formulas, placeholders, gaps, code, images and signs that only look like markup each leave one
private-use character behind, which stands for their place in `Scanner.extracts`.
"""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from cardproof.diagnostics import Fault
from cardproof.text import marks
from cardproof.text.dollars import closing_dollar, is_left_open

Kind = Literal[
    "words",
    "code",
    "maths",
    "display",
    "slot",
    "code_slot",
    "gap",
    "image",
    "file",
    "link",
    "tag",
    "fault",
]

_NOTABLE = re.compile(
    r"""(?: ^ | (?![^\W_]|\ ) )  # Passing over words first makes the search much faster.
    (?: (?P<fence> ^[ \t>]*+ (?:(?:[-+*]|\d{1,9}[.)])\ +)? (?P<bar>`{3,}+(?![^\n`]*`)|~{3,}+) )
      | (?P<code> `++ )
      | (?P<maths> \$\$ | \\[(\[] | \\begin\{[A-Za-z]+\*?\} )
      | (?P<dollar> \$ )
      | (?P<keep> \\[!-/:-@\[-`{-~] | ~~++ | ^_{3,}+$
          | \]\( (?i:https?://|mailto:) (?>[^\s()<>]|\([^\s()<>]*+\))++ (?:\ "[^"\n]*+")? \) )
      | (?P<gap> \{\{[cC]\d ) | (?P<brace> [{}] | :: )
      | (?P<slot> <<(?![\s<]) )
      | (?P<tag> <(?i:/?(?:sub|sup|u|mark|ruby|r[btp])|br\ ?/?)> )
      | (?P<link> <(?i:https?://|mailto:)[^\s<>]++> )
      | (?P<image> !\[ (?P<alt>BRACKETED) \] \( (?P<path>(?>[^\n()]|\([^\n()]*+\))*+) \)
          (?P<size>\{\ *+(?:width|height)\ *+=[^{}\n]*+\})? )
      | (?P<file> \[ (?P<title>BRACKETED) \] \( (?i:file): (?P<name>[^\n()]*+) \) )
      | (?P<local> LOCAL_LINK )
      | (?P<stars> \*++ )
      | (?P<words> __(?:init|main|name|all|new|call|str|repr|len|eq|hash|iter|next|dict|doc|file
                      |class|slots|enter|exit|future|pycache|proto|[gs]et(?:item|attr))__
          | [<&~] | (?<=\])[(:] | _{3,}+ | ^[=-]$ | \\(?=\n\n|\Z) ) )""".replace(
        "BRACKETED", marks.BRACKETED
    ).replace("LOCAL_LINK", marks.LOCAL_LINK),
    re.VERBOSE | re.MULTILINE,
)
_IN_CODE = re.compile(r"(?P<gap>\{\{[cC]\d)|(?P<brace>[{}]|(?<![\w>])::|::(?![^\W\d]|[<~*{]))")
"""The `::` of `std::move` starts no hint."""
_IN_FILLED_CODE = re.compile(rf"(?P<code_slot><<(?![\s<]))|{_IN_CODE.pattern}")
_FILL = re.compile(r"(?:[^\n]*?[ \t])?fill(?!\S)")
_CLOSERS = {"$$": "$$", "\\(": "\\)", "\\[": "\\]"}
_DOLLAR_SIGNS = re.compile(r"\${2,9}+(?=[.,;:)](?!\S)|\n?\Z)")
"""Dollar signs that open no formula: `$$$` as a price rating, or the shell's `$$`."""
_PRODUCT = re.compile(
    r"(?<=[0-9A-Za-zα-ω)\]$>²³'!])\*(?=[0-9A-Za-zα-ω(\[$<√]|\.\d)"
    r"|(?<=[\d)] )\*(?=[\d.,]++%? ?[-+/=×*] ?[\d(])"  # Spaced on one side, as in `600 *40/100`.
)
_POWER = re.compile(
    r"(?<=[0-9A-Za-z)\]>])\*\*(?=\d|<<|-\d)|(?<=\b[0-9A-Za-z])\*\*(?=[A-Za-z]\b|\()"
)
_SIGN_STARS = re.compile(r"[^\w\s*]\*{1,3}\Z")
_STARS_SIGN = re.compile(r"\*{1,3}[^\w\s*]")
_EXPRESSION = re.compile(r"\d\*+\d")


class Extract(NamedTuple):
    kind: Kind
    start: int
    end: int
    content: str = ""
    """What is between the delimiters. For a gap, code or an image's alt text, it is scanned."""
    inner: int = 0
    """Where the content starts, or an image's path."""
    hint: str = ""
    """A gap's hint, scanned, or an image's path, or a data file's name."""
    fault: Fault | None = None
    """Reported later, unless Markdown finds that the item is in an indented block of code."""


class Scanner:
    def __init__(self, source: str, placeholders: bool, cloze: bool) -> None:
        self.source, self.placeholders, self.cloze = source, placeholders, cloze
        self.extracts: list[Extract] = []
        self._depth = 0
        self._open_stars: set[str] = set()
        self._unclosed: set[str] = set()

    def scan(self, start: int, end: int, notable: re.Pattern[str] = _NOTABLE) -> str:
        return self._scan(start, end, notable, stops=())[0]

    def _scan(
        self, at: int, end: int, notable: re.Pattern[str], stops: tuple[str, ...]
    ) -> tuple[str, int]:
        """What is left for Markdown, up to the first of `stops` outside braces, and its end."""
        source, pieces, braces = self.source, [], 0
        while match := notable.search(source, at, end):
            pieces.append(source[at : match.start()])
            kind, found, at = match.lastgroup, match[0], match.end()
            if kind == "gap" and self.cloze:
                found, at = self._gap(match.start(), end, notable)
            elif kind in ("brace", "gap"):
                if not braces and source.startswith(stops, match.start(), end):
                    return "".join(pieces), match.start()
                braces = max(0, braces + found.count("{") - found.count("}"))
            elif kind != "keep":
                found, at = _READERS[kind or ""](self, match, end)
            pieces.append(found)
        return "".join(pieces) + source[at:end], end

    def _extract(self, item: Extract) -> tuple[str, int]:
        self.extracts.append(item)
        return chr(marks.FIRST + len(self.extracts) - 1), item.end

    def _between(self, kind: Kind, match: re.Match[str], close: int, end: int) -> tuple[str, int]:
        content = self.source[match.end() : close]
        return self._extract(Extract(kind, match.start(), end, content, match.end()))

    def _refuse(self, match: re.Match[str], fault: Fault) -> tuple[str, int]:
        return self._extract(Extract("fault", match.start(), match.end(), fault=fault))

    def _words(self, match: re.Match[str], end: int) -> tuple[str, int]:
        return self._extract(Extract("words", match.start(), match.end(), match[0]))

    def _tag(self, match: re.Match[str], end: int) -> tuple[str, int]:
        name = match[0].lower().rstrip(" />")[1:]
        mark, after = self._extract(Extract("tag", match.start(), match.end(), name))
        if name == "br" and not self._open_stars:
            # Markdown takes a mark for a letter, and `**Why?**x` is not bold.
            closes = _SIGN_STARS.search(self.source, max(0, match.start() - 4), match.start())
            opens = _STARS_SIGN.match(self.source, after)
            mark = " " * bool(closes) + mark + " " * bool(opens)
        return mark, after

    def _link(self, match: re.Match[str], end: int) -> tuple[str, int]:
        return self._extract(Extract("link", match.start(), match.end(), match[0][1:-1]))

    def _image(self, match: re.Match[str], end: int) -> tuple[str, int]:
        alt = self.scan(*match.span("alt"))
        return self._extract(
            Extract("image", *match.span(), alt, match.start("path"), match["path"])
        )

    def _file(self, match: re.Match[str], end: int) -> tuple[str, int]:
        title = self.scan(*match.span("title"))
        return self._extract(
            Extract("file", *match.span(), title, match.start("name"), match["name"])
        )

    def _local(self, match: re.Match[str], end: int) -> tuple[str, int]:
        message = f"`{match['address'][:80]}` is not exported, so this link would lead nowhere"
        remedy = (
            "Link to an `https://` address, or to one of the card's `files` as `file:name.csv`. "
            "An image starts with `!`. If this is no link, write its dot as `\\.`."
        )
        return self._refuse(match, Fault(message, remedy, match.start("address")))

    def _stars(self, match: re.Match[str], end: int) -> tuple[str, int]:
        """Keep emphasis for Markdown, but not the signs in `2*3*4` and `x**2 + y**2`."""
        stars, start, source = match[0], match.start(), self.source
        if stars in self._open_stars and not _EXPRESSION.match(source, start - 1):
            self._open_stars.remove(stars)
        elif len(stars) < 3 and (_POWER if stars == "**" else _PRODUCT).match(source, start):
            return self._words(match, end)
        elif source[match.end() : match.end() + 1].strip(" \n.,;:)"):
            self._open_stars.add(stars)
        return stars, match.end()

    def _code(self, match: re.Match[str], end: int) -> tuple[str, int]:
        closer = re.compile(rf"(?<!`){match[0]}(?!`)|\n[ \t]*\n")
        close = closer.search(self.source, match.end(), end)
        if not close or close[0] != match[0]:
            return self._words(match, end)
        content = self.scan(match.end(), close.start(), _IN_CODE).replace("\n", " ")
        if content[0] == content[-1] == " " and content.strip():
            content = content[1:-1]
        return self._extract(Extract("code", match.start(), close.end(), content))

    def _fence(self, match: re.Match[str], end: int) -> tuple[str, int]:
        """A fenced block stays where it is, since Markdown knows its indentation."""
        bar = match["bar"]
        if "\n" not in self.source.strip():
            return self._words(match, end)
        closer = re.compile(rf"\n[ \t>]*+{bar}{bar[0]}*+(?=[ \t]*+(?:\n|\Z|\}}\}}))")
        close = closer.search(self.source, match.end(), end)
        stop = close.end() if close else end
        is_filled = self.placeholders and _FILL.match(self.source, match.end(), stop)
        return self.scan(match.start(), stop, _IN_FILLED_CODE if is_filled else _IN_CODE), stop

    def _maths(self, match: re.Match[str], end: int) -> tuple[str, int]:
        opener, start = match[0], match.start()
        closer = _CLOSERS.get(opener) or opener.replace("begin", "end", 1)
        if signs := _DOLLAR_SIGNS.match(self.source, start, end):
            return self._words(signs, end)
        close = self._find(closer, match.end(), end)
        if close is None:
            remedy = f"End it with `{closer}`, or put it in `backticks` if it is not maths."
            return self._refuse(match, Fault(f"this `{opener}` is never closed", remedy, start))
        stop = close + len(closer)
        if opener not in _CLOSERS:
            return self._extract(Extract("display", start, stop, self.source[start:stop], start))
        if not self.source[match.end() : close].strip("$"):
            return self._extract(Extract("words", start, stop, self.source[start:stop]))
        return self._between("maths" if opener == "\\(" else "display", match, close, stop)

    def _find(self, closer: str, at: int, end: int) -> int | None:
        """Where a closing delimiter is, other than after a backslash of its own."""
        source = self.source
        while closer not in self._unclosed and (close := source.find(closer, at, end)) >= 0:
            before = source[at:close]
            if (len(before) - len(before.rstrip("\\"))) % 2 == 0:
                return close
            at = close + 1
        if end == len(source):
            self._unclosed.add(closer)
        return None

    def _dollar(self, match: re.Match[str], end: int) -> tuple[str, int]:
        close = closing_dollar(self.source, match.start(), end)
        if close is not None:
            return self._between("maths", match, close, close + 1)
        if is_left_open(self.source, match.start(), end):
            remedy = "End the formula with `$`, or write `\\$` for a dollar sign."
            return self._refuse(match, Fault("this `$` is never closed", remedy, match.start()))
        return "$", match.end()

    def _slot(self, match: re.Match[str], end: int) -> tuple[str, int]:
        if not self.placeholders:
            return self._words(match, end)
        try:
            stop = marks.slot_end(self.source, match.start(), end)
        except Fault as fault:
            return self._refuse(match, fault)
        return self._between("slot", match, stop - 2, stop)

    def _code_slot(self, match: re.Match[str], end: int) -> tuple[str, int]:
        stop = marks.slot_end(self.source, match.start(), end)
        return self._between("code_slot", match, stop - 2, stop)

    def _gap(self, start: int, end: int, notable: re.Pattern[str]) -> tuple[str, int]:
        inner = marks.gap_opener(self.source, start)[1]
        self._depth += 1
        if self._depth > marks.MAX_GAP_DEPTH:
            raise marks.gaps_too_deep(start)
        answer, at = self._scan(inner, end, notable, stops=("}}", "::"))
        hint = ""
        if self.source.startswith("::", at, end):
            first = at + 2
            hint, at = self._scan(first, end, notable, stops=("}}",))
            if at < end:
                marks.check_hint(self.source, first, at)
        if at == end:
            raise marks.gap_left_open(start)
        self._depth -= 1
        mark, stop = self._extract(Extract("gap", start, at + 2, answer, inner, hint))
        if notable is not _NOTABLE:
            return mark, stop
        # The spaces at a gap's ends are not hidden with it, but they still separate words.
        before = answer[:1] == " " and self.source[start - 1 : start].isalnum()
        after = answer[-1:] == " " and self.source[stop : stop + 1].isalnum()
        return " " * before + mark + " " * after, stop


_READERS: dict[str, Callable[[Scanner, re.Match[str], int], tuple[str, int]]] = {
    "fence": Scanner._fence,
    "code": Scanner._code,
    "maths": Scanner._maths,
    "dollar": Scanner._dollar,
    "slot": Scanner._slot,
    "tag": Scanner._tag,
    "link": Scanner._link,
    "code_slot": Scanner._code_slot,
    "image": Scanner._image,
    "file": Scanner._file,
    "local": Scanner._local,
    "stars": Scanner._stars,
    "words": Scanner._words,
}
