"""What has been decided since an exam was built: corrected keys, annulled questions, new rules."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from cardproof.diagnostics import Position, Problem, counted, did_you_mean, refused
from cardproof.exams.record import ExamRecord, MarkingRules, RecordedQuestion
from cardproof.exams.rework import KeyChange, reworked
from cardproof.outputs import Progress
from cardproof.processes import supervised
from cardproof.source.decks import Deck
from cardproof.source.exam_options import ExamOptions, MarkingOptions
from cardproof.text import Media
from cardproof.verify.verifier import VerifyOptions, verify

CardId = tuple[str, str]
"""Its bank and its id."""
PaperId = tuple[str, str]
"""Its build and its label."""


@dataclass
class Scheme:
    questions: dict[PaperId, Sequence[RecordedQuestion]] = field(default_factory=dict)
    """As the cards now answer them."""
    corrected: set[tuple[PaperId, CardId]] = field(default_factory=set)
    pictures: dict[str, Media] = field(default_factory=dict)
    annulled: Collection[CardId] = ()
    rules: MarkingRules | None = None
    """In place of those recorded."""
    problems: list[Problem] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    @property
    def changes_marks(self) -> bool:
        return bool(self.corrected or self.annulled or self.rules)


def current_scheme(
    deck: Deck,
    records: Sequence[ExamRecord],
    sat: Collection[PaperId],
    seconds: float,
    progress: Progress,
) -> Scheme:
    options = deck.outputs.get("exam")
    marking = options.marking if isinstance(options, ExamOptions) else MarkingOptions()
    cards = {card for record in records for card in record.order}
    scheme = Scheme(annulled={c for name in marking.annul for c in _named(name, cards, deck)})
    scheme.notices += (f"`{name}` is annulled: everyone gets its points." for name in marking.annul)
    rules = MarkingRules(marking.wrong, marking.several)
    if marking.retroactive:
        scheme.rules = rules
    elif other := next((record for record in records if record.marking != rules), None):
        message = f"the recipe's `marking` is not that of build {other.build}, which was used"
        detail = f"That has wrong: {other.marking.wrong:g} and several: {other.marking.several}."
        remedy = "To mark a sat exam by new rules, add `retroactive: true` to them."
        scheme.problems.append(Problem("warning", Position(deck.path), message, detail, remedy))
    ids = {id_ for _, id_ in cards}
    files = [f._replace(entries=[e for e in f.entries if e.id in ids]) for f in deck.files]
    decks = verify([deck._replace(files=files)], VerifyOptions(seconds, None))
    for record in records:
        papers = tuple(paper for paper in record.papers if (record.build, paper.paper) in sat)
        with supervised(seconds):
            today, changes, held, media = reworked(
                replace(record, papers=papers), decks, seconds, progress
            )
        scheme.pictures |= media
        scheme.questions |= {(record.build, p.paper): p.questions for p in today.papers}
        scheme.corrected |= {((record.build, c.paper), (c.bank, c.id)) for c in changes}
        scheme.notices += _corrections(changes)
        scheme.problems += (
            Problem("warning", Position(deck.path), str(key), remedy=_held(key.papers))
            for key in held
            if (key.bank, key.id) not in scheme.annulled
        )
    return scheme


def _named(name: str, cards: Collection[CardId], deck: Deck) -> list[CardId]:
    named: Mapping[CardId, tuple[str, str]] = {card: (card[1], "/".join(card)) for card in cards}
    if len(found := [card for card, names in named.items() if name in names]) > 1:
        remedy = f"Write its bank too, as in `{'/'.join(found[0])}`."
        raise refused(deck.path, f"`annul` names `{name}`, which several banks have", remedy)
    if not found:
        remedy = did_you_mean(name, (id_ for _, id_ in cards), "Name it by its card's id.")
        raise refused(deck.path, f"`annul` names `{name}`, which this exam does not ask", remedy)
    return found


def _held(papers: Sequence[str]) -> str:
    return (
        f"That holds on {counted(len(papers), 'paper')}. If that key is wrong, restore what was "
        "printed and correct only the key, or annul the question."
    )


def _corrections(changes: Sequence[KeyChange]) -> list[str]:
    by_card: dict[CardId, list[KeyChange]] = {}
    for change in changes:
        by_card.setdefault((change.bank, change.id), []).append(change)
    return [
        f"The key of `{first.id}` has been corrected on "
        f"{counted(len({first.paper, *(change.paper for change in others)}), 'paper')}. "
        f"On paper {first.paper} it was {first.before}, and is {first.after}"
        for first, *others in by_card.values()
    ]
