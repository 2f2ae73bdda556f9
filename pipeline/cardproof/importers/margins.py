"""What stands around a text's content: front matter, comments and links within the page."""

import re
import tomllib
from typing import Any

import yaml

from cardproof.importers.document import ParsedText, TextLine, parse
from cardproof.importers.draft import split_tags
from cardproof.languages import SHIPPED, standard_code

_FRONT_MATTER = re.compile(
    r"\s*+(---|\+\+\+) *\n(?=\1|\n?#? ?[\w\"'][^\n:=?]{0,60}(?::\s|\s?=))((?:.*\n){0,500}?)"
    r"(?:\1|\.\.\.) *(?:\n|\Z)"
)
_SIDE_OF_A_CARD = re.compile(r"^(?:a|ans|answer|back|c) ?\d*:", re.I | re.M)
_TITLE_KEYS = ("title", "name", "deck", "target deck", "cards-deck")
_TAG_KEYS = ("tags", "tag", "file tags")
_LANGUAGE = re.compile(rf"(?:{'|'.join(SHIPPED)})(?:[-_][a-z0-9]{{2,4}}){{0,2}}", re.I | re.A)
_PAGE_LINK = r"\[(?>[^\[\]]|\[[^\[\]]*+\])*+\]\(#(?>[^()]|\([^()]*+\))*+\)"
_NAVIGATION = re.compile(
    rf"(?>[^\w\[]|[\d_])*+(?:{_PAGE_LINK}[^\w\[]*+_*+)+|<a (?:name|id)=[^<>]*+>(?:</a>)?"
    r"|(?:<br ?/?>|&nbsp;)+|\[\[?_?TOC_?\]?\]"
)
_COMMENT = re.compile(r"(`[^`\n]*+`)|<!--(?>(?!<!--|-->).)*+-->", re.S)


def read_document(text: str, *, is_markdown: bool) -> ParsedText:
    found = _FRONT_MATTER.match(text)
    if found and not _SIDE_OF_A_CARD.search(found[2]):
        document = parse(text[found.end() :], found[0].count("\n") + 1)
        _apply(_values(found[2]), document)
    else:
        document = parse(text)
    if is_markdown:
        if "<!--" in text:
            _without_comments(document)
        _without_navigation(document)
    return document


def _values(matter: str) -> dict[str, Any]:
    try:
        values = tomllib.loads(matter)
    except (tomllib.TOMLDecodeError, RecursionError):
        try:
            values = yaml.load(matter, yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError):
            # Notes hold much that is nearly YAML, such as a title with a colon in it.
            values = dict(re.findall(r"^([\w -]+): *(.*)", matter, re.M))
    return {key.lower(): value for key, value in values.items()} if isinstance(values, dict) else {}


def _apply(values: dict[str, Any], document: ParsedText) -> None:
    if key := next((key for key in _TITLE_KEYS if isinstance(values.get(key), str)), None):
        document.title = values.pop(key).strip(" \"'")
    for key in _TAG_KEYS:
        tags = values.pop(key, "")
        if isinstance(tags, list):
            tags = "".join(f"{tag}," for tag in tags if isinstance(tag, str))
        document.tags += split_tags(str(tags).strip("[]")) if not isinstance(tags, dict) else []
    for key in ("lang", "language"):
        # Other values may name a programming language, as `cs` and `ts` do.
        if isinstance(code := values.get(key), str) and _LANGUAGE.fullmatch(code):
            document.language = standard_code(values.pop(key))
    document.unused_keys = list(values)


def _without_comments(document: ParsedText) -> None:
    def cut(found: re.Match[str]) -> str:
        return found[1] or "\0" + "\n\0" * found[0].count("\n")

    prose = "\n".join("" if line.fenced else line.text for line in document.lines)
    kept = []
    for line, text in zip(document.lines, _COMMENT.sub(cut, prose).split("\n"), strict=True):
        if "\0" not in text:
            kept.append(line)
            continue
        document.comments.append(line)
        if (rest := text.replace("\0", "").rstrip()).strip("> "):
            words = _COMMENT.sub(r"\1", line.words) if line.level else rest
            kept.append(line._replace(text=rest, words=words.strip()))
    document.lines = kept


def _without_navigation(document: ParsedText) -> None:
    kept: list[TextLine] = []
    for line in document.lines:
        may_be = "#" in line.words or line.words[:1] in ("<", "&", "[")
        if line.fenced or not may_be or not _NAVIGATION.fullmatch(line.words):
            kept.append(line)
        elif "#" in line.words:
            document.navigation.append(line)
    document.lines = kept
