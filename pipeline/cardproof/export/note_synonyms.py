"""The synonyms of Anki notes. A note is the same in every deck, so its whole project is searched.

What each file asks is cached by its text, so a build of one file does not parse all the others.
"""

import pickle
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from cardproof import cache
from cardproof.diagnostics import Place, Refused
from cardproof.export.conversion.notices import Notices
from cardproof.export.conversion.synonyms import (
    Ways,
    both_ways,
    is_pair,
    senses_of,
    told_apart_among,
)
from cardproof.files import real
from cardproof.question import Question, Reveal, Status, Variant
from cardproof.source.card_file import CardFile, Entry
from cardproof.source.decks import Deck
from cardproof.source.document import read_text
from cardproof.source.library import Library
from cardproof.source.project import Project, yaml_files
from cardproof.text.plain import to_plain
from cardproof.verify.context import context_of
from cardproof.verify.verified import Pool, VerifiedCard

_MAY_HOLD_PAIRS = re.compile("definition|reverse", re.IGNORECASE)
_Name = tuple[str, str]
_Index = list[tuple[_Name, tuple[str, ...], bytes]]
"""For each pair: its bank and id, its senses, and its `Ways`, to be unpickled only if needed."""


def as_notes(questions: Sequence[Question], deck: Deck) -> tuple[tuple[Question, ...], Notices]:
    pairs = {entry.place for file in deck.files for entry in file.entries if _is_fixed_pair(entry)}
    scopes: dict[Path, dict[int, Question]] = {}
    scope_of = {file.path: _scope(file.path, deck.library.project) for file in deck.files}
    for index, question in enumerate(questions):
        if question.place in pairs and is_pair(question):
            scopes.setdefault(scope_of[question.place.origin.file], {})[index] = question
    changed, notices = list(questions), Notices()
    for scope, own in scopes.items():
        ways = {_name(question): both_ways(question) for question in own.values()}
        ways = dict(_neighbours(ways, scope, own, deck)) | ways
        # In the order of their names, so that moving a card to another file changes no note.
        ways = {name: ways[name] for name in sorted(ways)}
        named = {_name(question): question for question in own.values()}
        told = told_apart_among(named, ways, notices, is_flashcard=True, across_languages=False)
        for index, question in own.items():
            changed[index] = told[_name(question)]
    return tuple(changed), notices


def cues(questions: Sequence[Question], deck: Deck) -> dict[Place, list[str]]:
    """For an author to read: what the notes say, or take, because of other cards."""
    found = {}
    for before, note in zip(questions, as_notes(questions, deck)[0], strict=True):
        if note is not before:
            found[note.place] = list(_cues(before.variants[0], note.variants[0]))
    return found


def _cues(before: Variant, after: Variant) -> Iterator[str]:
    (old,), (new,) = before.parts, after.parts
    for card, ask, written, response in (
        ("card", new.ask, old.response, new.response),
        ("reverse card", after.reverse_ask, before.reverse, after.reverse),
    ):
        if ask:
            yield f"Anki's {card} adds: {to_plain(ask)}"
        if isinstance(response, Reveal) and response.accept and response != written:
            yield f"Anki's {card} takes: {'; '.join(response.accept)}"


def _name(question: Question) -> _Name:
    return question.topic.bank, question.id


def _is_fixed_pair(entry: Entry) -> bool:
    if not (card := entry.card) or card.has_expressions:
        return False
    return card.prompt_role == "term" or getattr(card, "reverse", False)


def _scope(file: Path, project: Project) -> Path:
    """With no project file, the root may be a whole home folder."""
    if project.place:
        return project.root
    cards = project.root / "cards"
    return cards if real(file).is_relative_to(cards) else real(file).parent


def _neighbours(
    ways: dict[_Name, Ways], scope: Path, own: dict[int, Question], deck: Deck
) -> Iterator[tuple[_Name, Ways]]:
    """The pairs outside these questions that share a sense with one of them."""
    library, places = deck.library, {question.place for question in own.values()}
    held = {
        real(file.path)
        for file in deck.files
        if isinstance(whole := library.read(file.path), CardFile)
        and all(entry.place in places for entry in whole.entries if _is_fixed_pair(entry))
    }
    wanted = {sense for each in ways.values() for sense in senses_of(each)}
    is_deep = library.project.place is not None or scope == library.project.root / "cards"
    for path in yaml_files(scope, deep=is_deep):
        # A file that cannot be read is reported by the builds that take it.
        with suppress(Refused):
            for name, theirs, pickled in () if real(path) in held else _index(path, library):
                if name not in ways and not wanted.isdisjoint(theirs):
                    yield name, pickle.loads(pickled)


def _index(path: Path, library: Library) -> _Index:
    project = library.project
    if not _MAY_HOLD_PAIRS.search(text := read_text(path, project.guard)):
        return []
    entry = cache.entry("pairs", repr(project.settings), text)
    if stored := cache.load(entry):
        return list(pickle.loads(stored))
    if not isinstance(file := library.read(path), CardFile):
        return []
    context = context_of(file, project, library.words(""))
    cards = [VerifiedCard(file, each, context) for each in file.entries if _is_fixed_pair(each)]
    questions = [card.question(Pool(0, 1), 1) for card in cards if card.status is not Status.FAILED]
    # Whether a card has failed, and what its pictures are, may depend on other files.
    is_self_contained = len(questions) == len(cards) and not any(map(_has_media, questions))
    index: _Index = []
    for question in filter(is_pair, questions):
        ways = both_ways(question)
        index.append((_name(question), tuple(senses_of(ways)), pickle.dumps(ways)))
    if is_self_contained:
        cache.store(entry, pickle.dumps(index))
    return index


def _has_media(pair: Question) -> bool:
    variant = pair.variants[0]
    sides = (shown.text for shown, _, _ in both_ways(pair))
    return any(text.media for text in (*sides, *variant.hints, *(r.text for r in variant.remarks)))
