"""The cards as one save left them. Those with expressions wait for their verification."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from cardproof.diagnostics import Place, Problem, Refused, unexpected
from cardproof.export.conversion.synonyms import told_apart
from cardproof.export.lms.view import LmsView, LmsViews
from cardproof.export.transcript import transcript
from cardproof.files import readable
from cardproof.question import Question, Status, Topic
from cardproof.report import Report
from cardproof.source.decks import default_paths, read_decks
from cardproof.source.document import Document
from cardproof.verify.scheduler import cached
from cardproof.verify.task import Task, Verification
from cardproof.verify.verified import VerifiedCard
from cardproof.verify.verifier import VerifiedDeck, VerifyOptions, showing, unverified


class Listed(NamedTuple):
    card: VerifiedCard
    deck: VerifiedDeck
    """The first that has it."""

    def as_shown(self, question: Question) -> Question:
        return showing([question], self.deck.source.shown_translations)[0]

    def question(self, most: int | None = None) -> Question:
        return self.as_shown(self.card.question(self.deck.pool, most or self.deck.pool.size))


class InTopic(NamedTuple):
    """A card among the others of its topic, which may be its synonyms, or lend it options."""

    question: Question
    cues: list[str]
    lms_views: dict[str, LmsView]


class Snapshot:
    def __init__(self, decks: Sequence[VerifiedDeck] = (), problems: Sequence[Problem] = ()):
        self._decks, self._problems = decks, problems
        self.cards: dict[str, Listed] = {}
        """By a key that stays the same from save to save."""
        self._keys: dict[Place, str] = {}
        namesakes = Counter[str]()
        for deck in decks:
            for card in (card for card in deck.cards if card.place not in self._keys):
                namesakes[name := readable(f"{card.place.origin.file}#{card.id}")] += 1
                key = self._keys[card.place] = f"{name}#{namesakes[name]}"
                self.cards[key] = Listed(card, deck)
        self._origins = {place.origin.file: place.origin for place in self._keys}
        self._saved = {file: _saved(file) for file in self._origins}
        self.pending: dict[str, str] = {}
        """For each card that waits, the name of its task."""
        self.tasks: dict[str, Task] = {}
        """Those that are waited for, with the file that was saved last at the front."""
        self.results: dict[str, Verification] = {}
        self._waiting: dict[str, list[str]] = defaultdict(list)
        self._topics: dict[Topic, Callable[[Place], InTopic]] = {}
        self._comparing, self._report = Lock(), self.report()

    @classmethod
    def read(cls, paths: Sequence[Path], known: Mapping[str, Verification]) -> "Snapshot":
        """`known` has earlier results. Unlike the cache it holds failures, which may be slow."""
        try:
            decks = read_decks(list(paths) or default_paths("cards"))
            snapshot = cls(unverified(decks, VerifyOptions(seconds=0)))
            snapshot._list_tasks(known)
        except Refused as refusal:
            return cls(problems=refusal.problems)
        except Exception as error:
            return cls(problems=[unexpected("the cards could not be read", error)])
        return snapshot

    def _list_tasks(self, known: Mapping[str, Verification]) -> None:
        for key in sorted(self.cards, key=lambda k: -self._saved[self._file(k)]):
            card, deck = self.cards[key]
            if card.results is not None:
                task = card.task(deck.pool, prove=False, samples=None)
                self.pending[key] = name = task.content()
                self.tasks[name] = task
                self._waiting[name].append(key)
                if result := known.get(name) or cached(task):
                    self.record(name, result)

    def record(self, name: str, result: Verification) -> None:
        if self.tasks.pop(name, None):
            self.results[name] = result
            for key in self._waiting.pop(name):
                card, deck = self.cards[key]
                card.record(deck.pool, result)
                del self.pending[key]

    def report(self) -> Report:
        return Report(self._decks, self._problems)

    def is_ready(self, key: str) -> bool:
        return key not in self.pending and self.cards[key].card.status is not Status.FAILED

    def listing(self) -> dict[str, object]:
        """What the page needs to know of every card and problem."""
        cards = [
            {
                "key": key,
                "id": card.id,
                "file": str(self._file(key)),
                "topic": " › ".join(card.topic.path),
                "status": "checking" if key in self.pending else card.status,
            }
            for key, (card, _) in self.cards.items()
        ]
        problems = [
            {
                "text": str(problem),
                "severity": problem.severity,
                "file": problem.position and str(problem.position.file),
                "card": self._card_with(problem),
            }
            for problem in self.report().problems
        ]
        saved = {str(file): time for file, time in self._saved.items()}
        return {"cards": cards, "problems": problems, "saved": saved}

    def words(self) -> dict[str, str]:
        """What a search finds each card by: how it is written, and how it reads."""
        found = {}
        for key, listed in self.cards.items():
            card = listed.card
            words = [card.type, *card.tags]
            words += _texts(card.written.model_dump(exclude_unset=True) if card.written else ())
            if self.is_ready(key):
                question = listed.question(most=1)
                words.append(transcript(question.variants[0], question.words))
            found[key] = " ".join(words)
        return found

    def in_topic(self, listed: Listed) -> InTopic:
        card = listed.card
        if card.results is not None:
            others = self._prose[card.topic] if card.may_share_options else []
            return self._together([*others, listed])(card.place)
        with self._comparing:
            if card.topic not in self._topics:
                self._topics[card.topic] = self._together(self._prose[card.topic])
            return self._topics[card.topic](card.place)

    def _together(self, cards: list[Listed]) -> Callable[[Place], InTopic]:
        alone = [listed.question() for listed in cards]
        questions, _ = told_apart(alone, is_flashcard=False)
        cues, views = self._report.cues(alone), LmsViews(questions)
        told = {question.place: question for question in questions}
        return lambda place: InTopic(told[place], cues.get(place, []), views.of(told[place]))

    @cached_property
    def _prose(self) -> dict[Topic, list[Listed]]:
        topics = defaultdict(list)
        for key, listed in self.cards.items():
            if listed.card.results is None and self.is_ready(key):
                topics[listed.card.topic].append(listed)
        return topics

    def _file(self, key: str) -> Path:
        return self.cards[key].card.place.origin.file

    def _card_with(self, problem: Problem) -> str | None:
        origin = self._origins.get(problem.position.file) if problem.position else None
        place = origin.card_at(problem) if isinstance(origin, Document) else None
        return self._keys.get(place) if place else None


def _saved(file: Path) -> float:
    with suppress(OSError):
        return file.stat().st_mtime
    return 0


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, list | tuple):
        for member in data:
            yield from _texts(member)
    elif isinstance(data, str):
        yield data
