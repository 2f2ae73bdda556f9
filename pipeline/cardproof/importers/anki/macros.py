"""Maths commands that a deck defines, in its fields, its templates or its LaTeX preamble."""

import re
from collections import Counter
from itertools import count

from cardproof.importers.anki.note import AnkiNote, NoteType, Template, text_of

_DEFINITION = re.compile(
    r"\\(?:(?:re)?newcommand|providecommand|def|(?P<operator>DeclareMathOperator))(?P<star>\*?)"
    r" *(?:\{ *\\(?P<braced>[A-Za-z]+) *\}|\\(?P<bare>[A-Za-z]+)) *(?:\[\d\]|(?:#\d)*) *\{"
)
_BRACE = re.compile(r"\\.|[{}]")
_BLANK = r"(?>\s|<br ?/?>|</?div>|&nbsp;)*+"
_EMPTY = re.compile(rf"\\\({_BLANK}\\\)|\\\[{_BLANK}\\\]|\[(\$\$?|latex)\]{_BLANK}\[/\1\]")
_MAX_BODY = 5000

_Defined = dict[str, str]


def without_definitions(notes: list[AnkiNote], macros: _Defined) -> list[AnkiNote]:
    """Moves the definitions to `macros`, which a card file has for all its cards."""
    types = {kind: _of_type(kind) for kind in {id(n.type): n.type for n in notes}.values()}
    parts = []
    for note in notes:
        kind, shared = types[note.type]
        own = dict(shared)
        parts.append((note._replace(type=kind, values=[_taken(v, own) for v in note.values]), own))
    uses = Counter(pair for _, own in parts for pair in own.items())
    names = {pair: _name(*pair, macros, is_everywhere=uses[pair] == len(notes)) for pair in uses}
    return [
        _renamed(note, {pair[0]: names[pair] for pair in own.items() if names[pair] != pair[0]})
        for note, own in parts
    ]


def _name(name: str, body: str, macros: _Defined, *, is_everywhere: bool) -> str:
    """Its own, unless that means something else on other cards."""
    from cardproof.text.maths.commands import is_known

    is_taken = name in macros or (is_known(f"\\{name}") and not is_everywhere)
    others = (name + "".join(chr(ord("A") + int(digit)) for digit in str(n)) for n in count(1))
    free = next(other for other in others if other not in macros) if is_taken else name
    macros[free] = body
    return free


def _renamed(note: AnkiNote, names: dict[str, str]) -> AnkiNote:
    if not names:
        return note
    used = re.compile(rf"(?<=\\)(?:{'|'.join(names)})(?![A-Za-z])")
    return note._replace(values=[used.sub(lambda one: names[one[0]], v) for v in note.values])


def _of_type(kind: NoteType) -> tuple[NoteType, _Defined]:
    defined: _Defined = {}
    _taken(kind.preamble, defined)
    templates = (
        Template(one.name, _taken(one.front, defined), _taken(one.back, defined))
        for one in kind.templates
    )
    return kind._replace(templates=tuple(templates)), defined


def _taken(html: str, defined: _Defined) -> str:
    """The text without the definitions in its formulas, which are added to `defined`."""
    kept, at = [], 0
    while "\\" in html and (found := _DEFINITION.search(html, at)):
        end = _closing_brace(html, found.end())
        if end is None or not _is_in_maths(html, found.start()):
            kept.append(html[at : found.end()])
            at = found.end()
            continue
        body = text_of(html[found.end() : end])
        wrapped = f"\\operatorname{found['star']}{{{body}}}" if found["operator"] else body
        defined[found["braced"] or found["bare"]] = wrapped
        kept.append(html[at : found.start()])
        at = end + 1
    return _EMPTY.sub("", "".join(kept) + html[at:]) if at else html


def _is_in_maths(html: str, at: int) -> bool:
    """A card about LaTeX may show a definition as text."""
    signs = re.findall(
        r"\\[()\[\]]|\[/?(?:\$\$?|latex)\]|\\documentclass", html[max(0, at - 20_000) : at]
    )
    return bool(signs) and signs[-1][:2] not in ("\\)", "\\]", "[/")


def _closing_brace(text: str, start: int) -> int | None:
    depth = 1
    for found in _BRACE.finditer(text, start, start + _MAX_BODY):
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if not depth:
            return found.start()
    return None
