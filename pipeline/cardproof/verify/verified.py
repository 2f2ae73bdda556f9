"""One card on its way to being a question."""

from typing import TYPE_CHECKING, NamedTuple

from cardproof.diagnostics import Place, Problem, has_errors
from cardproof.question import Question, Status, Topic, Variant
from cardproof.source.card_file import CardFile, Entry
from cardproof.source.cards import Definition
from cardproof.source.decks import tags_of
from cardproof.variants.texts import Texts, parse_texts
from cardproof.verify.advice import advise
from cardproof.verify.context import Context, subdeck
from cardproof.verify.lowering import ROLES, lower, ticking_many
from cardproof.verify.task import Study, Task

if TYPE_CHECKING:
    from cardproof.variants.pool import Filling


class Pool(NamedTuple):
    """Which variants to draw."""

    seed: int
    size: int
    avoid: tuple["Pool", ...] = ()
    """For a graded output: the pools that students practise on."""


class Verified:
    """A card with no expressions is finished at once. Any other waits for its studies."""

    __slots__ = (
        "_context",
        "_entry",
        "_file",
        "_question",
        "_texts",
        "problems",
        "status",
        "studies",
    )

    def __init__(self, file: CardFile, entry: Entry, context: Context) -> None:
        self._file, self._entry, self._context = file, entry, context
        self.problems: list[Problem] = []
        self.status = Status.FAILED
        self.studies: dict[Pool, Study] | None = None
        """The first is the project's own pool, on which the evidence was weighed."""
        if (card := entry.card) is None or context.problems:
            return
        texts = parse_texts(card, entry.place, context.setting, self.problems)
        if not self.problems:
            self.problems += advise(card, texts, entry.place)
        if card.has_expressions:
            self._texts, self.studies = texts, {}
        elif not (self.problems and has_errors(self.problems)):
            self.status = Status.PROSE
            self._question = self._asked((lower(card, texts),))

    @property
    def id(self) -> str:
        return self._entry.id

    @property
    def type(self) -> str:
        return self._entry.type

    @property
    def place(self) -> Place:
        return self._entry.place

    @property
    def topic(self) -> Topic:
        topic, card = self._context.topic, self._entry.card
        return (
            topic._replace(path=subdeck(card.deck) or topic.path) if card and card.deck else topic
        )

    @property
    def _first_study(self) -> Study:
        return next(iter((self.studies or {}).values()), Study(self.status))

    @property
    def evidence(self) -> tuple[str, ...]:
        study = self._first_study
        return study.evidence + (f"{study.tried:,} different draws were tried",) * (study.tried > 1)

    def task(self, pool: Pool, prove: bool, samples: int | None) -> Task:
        card, studies, context = self._entry.card, self.studies, self._context
        assert card is not None and studies is not None
        slots = {path: text.slots for path, text in self._texts.items() if text.slots}
        return Task(
            card,
            context.topic.bank,
            dict(sorted(slots.items())),
            context.functions,
            pool.seed,
            pool.size,
            max(pool.size, samples or 0),
            prove=prove and not studies,
            weigh=not studies,
            avoid=frozenset(f.front for other in pool.avoid for f in studies[other].fillings),
        )

    def shortcut(self, pool: Pool) -> Study | None:
        """The study of a further pool, where it follows from the first with no more drawing."""
        if not self.studies:
            return None
        first, study = next(iter(self.studies.items()))
        exhausted = len(study.fillings) < first.size
        if pool.avoid:
            return study._replace(fillings=()) if exhausted else None
        if pool.seed == first.seed and (pool.size <= first.size or exhausted):
            return study._replace(fillings=study.fillings[: pool.size])
        return study if exhausted and len(study.fillings) == 1 else None

    def record(self, pool: Pool, study: Study) -> None:
        assert self.studies is not None
        for path, fault, severity in study.findings:
            if severity == "error" or not self.studies:
                self.problems.append(self.place.at(*path).problem(fault, severity))
        if has_errors(self.problems):
            self.status = Status.FAILED
        elif not self.studies:
            self.status = study.status
        self.studies[pool] = study

    def fresh(self, pool: Pool) -> int | None:
        """How many variants a graded pool found; None for a card with no numbers to vary."""
        card = self._entry.card
        if not card or not self.studies:
            return None
        varies = len(self._first_study.fillings) > 1
        has_numbers = varies or (self.type == "computed" and not card.symbols)
        return len(self.studies[pool].fillings) if has_numbers else None

    def question(self, pool: Pool, most: int) -> Question:
        if self.studies is None:
            return self._question
        fillings = self.studies[pool].fillings or self._first_study.fillings
        return self._asked(ticking_many([self._variant(f) for f in fillings[:most]]))

    def _variant(self, filling: "Filling") -> Variant:
        assert self._entry.card is not None
        texts = self._texts | {
            path: self._texts[path].fill(values)
            for path, values in filling.printed.items()
            if not self._texts[path].figures
        }
        if filling.plots:
            texts |= _with_figures(texts, filling)
        return lower(self._entry.card, texts, filling)

    def _asked(self, variants: tuple[Variant, ...]) -> Question:
        entry = self._entry
        card = entry.card
        assert card is not None
        translations = card.translations if type(card) is Definition else None
        return Question(
            self.topic,
            entry.id,
            entry.type,
            self.status,
            entry.place,
            variants,
            ROLES.get(entry.type, "question"),
            tags_of(self._file, entry),
            card.priority,
            tuple(translations.items()) if translations else (),
            card.anki_guid,
        )


def _with_figures(texts: Texts, filling: "Filling") -> Texts:
    from cardproof.text.plain import to_plain
    from cardproof.variants.picture import picture

    pictures = {}
    for name, plot in filling.plots.items():
        own = ("figures", name)
        labels = {path: to_plain(text) for path, text in texts.items() if path[:2] == own}
        pictures[name] = picture(plot, labels, own)
    return {
        path: text.fill(filling.printed.get(path, ()), pictures)
        for path, text in texts.items()
        if text.figures
    }
