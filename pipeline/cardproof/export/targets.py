"""Which outputs a deck is to have, with which options and which variants."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardproof.diagnostics import Place, Position, Problem, Refused, counted, error_at
from cardproof.export.lock_files import word
from cardproof.files import real
from cardproof.outputs import DEFAULT_OUTPUTS, OUTPUTS, Request
from cardproof.source.decks import Deck
from cardproof.source.document import Document
from cardproof.source.options import Options
from cardproof.variants.shares import Holder
from cardproof.verify.verified import Pool

if TYPE_CHECKING:
    from cardproof.exams.seats import Sitting

_MISSING_NAMED = 5
_NOT_INHERITED = (
    "the sections of `exam` would tell students which cards it asks, so the page does not take "
    "them for a mock exam; to publish them, give `html` its own `sections`"
)


class Target(NamedTuple):
    """One output of one deck."""

    deck: Deck
    output: str
    options: Options
    pool: Pool
    places: Sequence[Place]
    """Of the cards that it uses, in order."""
    counts: tuple[int, ...] = ()
    """How many of those are in each section, if it has sections."""
    problems: tuple[Problem, ...] = ()
    notices: Sequence[str] = ()
    sitting: "Sitting | None" = None
    pools: Sequence[Sequence[int]] = ()
    """For a mock exam, which keeps all its cards: those from which each section draws."""

    @property
    def name(self) -> tuple[str, str]:
        return self.deck.name, self.output

    def placed(self, problem: Problem) -> Problem:
        """A problem of the output as a whole belongs in the recipe, if there is one."""
        if problem.position:
            return problem
        deck = self.deck
        read = deck.library.read(deck.path) if deck.outputs else None
        in_recipe = isinstance(read, Document) and read.locate(("outputs", self.output))
        return problem._replace(position=in_recipe or Position(deck.path))

    @property
    def untranslated(self) -> list[str]:
        """A notice for each language of the deck that lacks words."""
        deck, notices = self.deck, []
        for words in dict.fromkeys([deck.words, *map(deck.words_of, deck.files)]):
            if words.written_in != words.language:
                lack = f"there are no words in `{words.language}`, so `{words.written_in}` is used"
                notices.append(f"{lack}; add them under `words` in cardproof.yaml")
            elif missing := words.missing:
                lack = f"`{words.language}` lacks {counted(len(missing), 'word')}"
                first = ", ".join(missing[:_MISSING_NAMED]) + ", …" * bool(missing[_MISSING_NAMED:])
                notices.append(f"{lack}, for which English is used: {first}")
        return notices

    @property
    def languages(self) -> tuple[str, ...] | None:
        """Of the translations. A note is the same in every deck, so Anki heeds no recipe."""
        if self.output == "anki":
            return self.deck.library.project.settings.translations
        return self.deck.shown_translations


def recipe_of(deck: Deck) -> str:
    """Its whole path, as `2026/final.yaml` is another exam than `2027/final.yaml`."""
    whole = real(deck.path) if os.path.isdir(deck.path) else real(deck.path.parent) / deck.name
    return word(Path(os.path.relpath(whole, deck.library.project.root)).as_posix())


def targets_for(deck: Deck, request: Request) -> list[Target]:
    if not deck.is_sound:
        return []
    project = deck.library.project
    seed = project.settings.seed if request.seed is None else request.seed
    size = request.variants or project.settings.variants
    places = [entry.place for file in deck.files for entry in file.entries]
    recipe = recipe_of(deck)
    targets = []
    for name in request.outputs or deck.outputs or DEFAULT_OUTPUTS:
        options = deck.outputs.get(name) or OUTPUTS[name].load_options().model_construct()
        options, exam = _overridden(options, request), deck.outputs.get("exam")
        pool = Pool(*options.draw(seed, size))
        if options.graded:
            pool = pool._replace(holder=Holder(recipe, options.graded, pool.seed))
        if name == "html":
            targets.append(_with_mock_exam(Target(deck, name, options, pool, places), exam))
            continue
        dealing_seed = pool.seed
        if exam and hasattr(options, "sections"):
            unset = {"sections", "minutes"} - options.model_fields_set
            options = options.model_copy(update={key: getattr(exam, key) for key in unset})
            if "sections" in unset:  # So that both ask the same cards.
                dealing_seed, _ = _overridden(exam, request).draw(seed, size)
        problems = _in_other_languages(deck) if name == "anki" else ()
        target = Target(deck, name, options, pool, places, problems=problems)
        targets.append(_with_sections(target, dealing_seed))
    return targets


def _in_other_languages(deck: Deck) -> tuple[Problem, ...]:
    """A note is the same in every deck, so no recipe can give it a second language."""
    for file in deck.files:
        theirs, ours = deck.note_words(file), deck.words_of(file)
        if file.entries and (theirs.language, theirs.written_in) != (
            ours.language,
            ours.written_in,
        ):
            card = file.entries[0].id
            message = (
                f"other builds put `{card}` into Anki in another language, `{theirs.language}`"
            )
            remedy = (
                "Set `language` in the card file, or give all its Anki recipes in decks/ the same."
            )
            return (error_at(None, message, remedy),)
    return ()


def _with_sections(target: Target, seed: int) -> Target:
    if not (sections := getattr(target.options, "sections", ())):
        return target
    from cardproof.export.sections import fill_sections

    try:
        filled, notices = fill_sections(sections, target.deck, seed)
    except Refused as refusal:
        return target._replace(places=(), problems=refusal.problems)
    places = [place for section in filled for place in section]
    return target._replace(places=places, counts=tuple(map(len, filled)), notices=notices)


def _with_mock_exam(target: Target, exam: Options | None) -> Target:
    """The browser draws the cards, so the page holds nothing of what the real exam drew."""
    if not exam and not getattr(target.options, "sections", None):
        return target
    from cardproof.export.sections import gives_cards_away, pools_of

    options, deck = target.options, target.deck
    unset = {"sections", "minutes"} - options.model_fields_set
    borrows = exam and "sections" in unset
    if borrows and gives_cards_away(getattr(exam, "sections", ()), deck):
        return target._replace(notices=[_NOT_INHERITED])
    if exam:
        options = options.model_copy(update={key: getattr(exam, key) for key in unset})
    filled = _with_sections(target._replace(options=options), target.pool.seed)
    if borrows and filled.problems:  # They are the exam's to report.
        return target
    pools = pools_of(getattr(options, "sections", ()), deck)
    return filled._replace(places=target.places, pools=pools, notices=())


def _overridden(options: Options, request: Request) -> Options:
    given = {"seed": request.seed, "variants": request.variants, "pages": request.pages}
    known = type(options).model_fields
    return options.model_copy(
        update={k: v for k, v in given.items() if v is not None and k in known}
    )
