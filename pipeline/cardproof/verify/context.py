"""What the cards of one file share: macros, functions, media and their topic."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from cardproof.diagnostics import Fault, Place, Problem
from cardproof.files import readable
from cardproof.languages import Catalogue
from cardproof.question import Topic
from cardproof.source.card_file import CardFile
from cardproof.source.project import Project
from cardproof.text import Macros, ParseContext, file_reader, media_reader
from cardproof.text.last_reading import LastReading

Definitions = tuple[tuple[str, str], ...]


class FileContext(NamedTuple):
    parsing: ParseContext
    functions: Definitions
    topic: Topic
    problems: list[Problem]


def context_of(file: CardFile, project: Project, words: Catalogue) -> FileContext:
    problems: list[Problem] = []
    macros = Macros()
    functions: Definitions = ()
    header = file.header
    for shared, place in ((project.settings, project.place), (header, file.place)):
        if place is None:
            continue
        for name, body in shared.macros.items():
            with _reported(place.at("macros", name), problems):
                macros = macros.extended(name, body)
        for definition in shared.functions.items():
            from cardproof.variants.compiled import shared_functions

            with _reported(place.at("functions", definition[0]), problems):
                shared_functions((*functions, definition))
                functions += (definition,)
    title = header.title or readable(file.path.stem)
    languages = (header.language.term, header.language.definition) if header.language else ("", "")
    topic = Topic(header.bank, title, subdeck(header.deck) or (title,), *languages, words)
    home = file.path.parent, project.root
    parsing = ParseContext(
        macros, media_reader(*home), file_reader(*home), LastReading(file.path, macros)
    )
    return FileContext(parsing, functions, topic, problems)


@cache
def subdeck(path: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in path.split("::") if name.strip())


@contextmanager
def _reported(place: Place, problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        problems.append(place.problem(fault))
