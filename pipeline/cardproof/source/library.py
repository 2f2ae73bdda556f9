"""The files of one project, each read once however many decks take it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path

from cardproof.diagnostics import Problem, Refused, has_errors
from cardproof.files import real
from cardproof.languages import Catalogue, standard_code
from cardproof.source.card_file import CardFile, Entry, read_cards
from cardproof.source.document import Document, read_document, read_text
from cardproof.source.project import Project, left_out, shortened, yaml_files
from cardproof.source.recipe import Recipe, is_recipe
from cardproof.source.spans import plain_key
from cardproof.source.validation import validate
from cardproof.source.words import by_language

_UNCLASH = {"id": "Give one of them another id.", "anki_guid": "Remove it from the copy."}


class Library:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._read: dict[Path, CardFile | Document | Refused] = {}
        self._own_words = by_language(project.settings.words)
        self._catalogues: dict[tuple[str, Catalogue | None], Catalogue] = {}

    def words(self, language: str, fallback: Catalogue | None = None) -> Catalogue:
        """The catalogue of a language, or else `fallback`'s words. It is one object for all."""
        words = Catalogue(standard_code(language), self._own_words, fallback)
        key = standard_code(language), None if words.written_in == words.language else fallback
        return self._catalogues.setdefault(key, words)

    def read(self, path: Path) -> CardFile | Document:
        """A file's cards, or its document if it is a recipe."""
        key = real(path)
        if key not in self._read:
            try:
                document = read_document(shortened(path), self.project.guard)
                self._read[key] = document if is_recipe(document) else read_cards(document)
            except Refused as refusal:
                self._read[key] = refusal
        found = self._read[key]
        if isinstance(found, Refused):
            raise found
        return found

    def gather(self, path: Path, problems: list[Problem]) -> tuple[list[CardFile], list[Document]]:
        """The card files and the recipes at a path, which may be a folder."""
        found, is_folder = [], os.path.isdir(path)
        try:
            for file in chain(yaml_files(path, problems), [] if is_folder else [path]):
                try:
                    found.append(self.read(file))
                except Refused as refusal:
                    problems += refusal.problems
        except Refused as refusal:
            problems += refusal.problems
        files = [file for file in found if isinstance(file, CardFile)]
        if is_folder:
            cause, remedy = "it has no `bank` or `cards`", "Add them if it is meant to hold cards."
            problems += (left_out(file.path, cause, remedy) for file in files if file.is_foreign)
            files = [file for file in files if not file.is_foreign]
        return files, [file for file in found if isinstance(file, Document)]

    @cached_property
    def note_recipes(self) -> list[tuple[Path, Recipe]]:
        """The recipes in `decks/` that make an Anki deck in a `language`, each with its folder."""
        recipes, paths = [], list[Path]()
        with suppress(Refused):
            paths += yaml_files(self.project.folder("decks"))
        for path in paths:
            # A faulty recipe is reported by the build that makes it.
            with suppress(Refused):
                may_state = "language" in read_text(path, self.project.guard).lower()
                if may_state and isinstance(document := self.read(path), Document):
                    recipe = validate(Recipe, document.data, document)
                    if recipe.language and "anki" in map(plain_key, recipe.outputs or ["anki"]):
                        recipes.append((path.parent, recipe))
        return recipes

    def census(self) -> set[tuple[str, str, bool]] | None:
        """Bank, id and whether it is a cloze, for every card. None if any file has an error."""
        problems: list[Problem] = []
        self.gather(self.project.root, problems)
        files = [
            file for file in self._read.values() if isinstance(file, CardFile) and file.is_ours
        ]
        if has_errors(problems) or any(has_errors(file.problems) for file in files):
            return None
        return {
            (file.header.bank, entry.id, entry.type in ("cloze", "occlusion"))
            for file in files
            for entry in file.entries
        }


def clashes(files: Iterable[CardFile]) -> Iterable[tuple[Entry, Entry, Problem]]:
    """Pairs of cards that would be one note in Anki."""
    banks: dict[str, dict[str, Entry]] = {}
    guids: dict[str, Entry] = {}
    for file in files:
        ids = banks.setdefault(file.header.bank, {})
        for entry in file.entries:
            if entry.card is None:
                continue
            key, first = "id", ids.setdefault(entry.id, entry)
            if first is entry and (guid := entry.card.anki_guid):
                key, first = "anki_guid", guids.setdefault(guid, entry)
            if first is not entry:
                at = first.place.position
                message = f"`{entry.id}` has the same {key} as the card at {at.file}:{at.line}"
                yield first, entry, entry.place.at(key).error(message, _UNCLASH[key])
