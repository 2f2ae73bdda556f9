"""A text with boxes in it, as a card's question and what each of its parts asks."""

import re
from string import ascii_lowercase

from cardproof.importers.banks.question import BOX

BLANK = "_____"
LAST_BOX = re.compile(rf"{BOX.pattern}(?=(?>\s|&nbsp;|</\w+>|<br */?>|<p>)*+\Z)")
_LEAD = re.compile(r"(?<!\S)(?:(?:[^\W_]|[’',:=?-])+ ){1,5}\Z")
_LINE_END = re.compile(r"\n\n|<br>\n|\Z")


def divided(text: str) -> list[str] | None:
    """The question and what each part asks, if each box has a line of its own at the text's end."""
    cuts: list[int] = []
    starts = [0, *(found.end() for found in _LINE_END.finditer(text))][:-1]
    lines = [text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=True)]
    for index, line in enumerate(lines):
        if not (count := len(BOX.findall(line))):
            continue
        if count > 1 or "\n" in line.rstrip() or "```" in text:
            return None
        if not cuts:
            cuts.append(index if BOX.sub("", _trimmed(line)) else index - 1)
        cuts.append(index + 1)
    if cuts[0] < 1 or cuts[-1] < len(lines):
        return None
    question, *asks = (
        _trimmed("".join(lines[a:b])) for a, b in zip([0, *cuts], cuts, strict=False)
    )
    asks = [
        re.sub(rf"\A(\**)\(?{name}\)\1\s*", "", _trimmed(LAST_BOX.sub("", ask)))
        for name, ask in zip(ascii_lowercase, asks, strict=False)
    ]
    return [question, *(BOX.sub(BLANK, ask) or BLANK for ask in asks)]


def labelled(text: str) -> list[str]:
    """The same, with a lettered blank for each box. A part repeats the words before its blank."""
    names, pieces = iter(ascii_lowercase), BOX.split(text)[:-1:2]
    leads = (_LEAD.search(piece[-200:]) for piece in pieces)
    asks = [f"… {lead[0]}{BLANK}" if lead else BLANK for lead in leads]
    return [BOX.sub(lambda _: f"({next(names)})\xa0{BLANK}", text), *asks]


def _trimmed(text: str) -> str:
    return text.strip().removesuffix("<br>")
