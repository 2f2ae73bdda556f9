"""Faults of a card, or between cards, that need no computing to find."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from cardproof.diagnostics import KeyPath, Place, Problem
from cardproof.source.any_card import Card
from cardproof.source.card_file import CardFile, Entry
from cardproof.source.cards import Basic, Computed, Definition, Matching, OcclusionCard, TrueFalse
from cardproof.variants.texts import Texts

_GAP = re.compile(r"(?<!`)\{\{c\d+::")
_DISTINGUISHING = ("choices", "parts", "vars", "figures", "files", "pairs", "image", "masks")


def advise(card: Card, texts: Texts, place: Place) -> Iterator[Problem]:
    # Unlike `type`, `isinstance` is slow for a model.
    if type(card) is Basic:
        if card.accept and not card.typed:
            yield place.at("accept").warning("`accept` has no effect here", "Add `typed: true`.")
        if "{{c" in card.question and _GAP.search(card.question):
            remedy = "Write `type: cloze`, and put the sentence under `text`."
            yield place.at("question").warning("this gap is shown as typed, answer and all", remedy)
    elif type(card) is TrueFalse and not card.reason:
        remedy = "Add a `reason`: it is what the student learns from."
        yield place.at("statement").warning(f"`{card.id}` gives no reason", remedy)
    elif type(card) is Computed:
        for name, path, answer in card.answers:
            yield from _given_away(name, [("question",), (*path, "ask")], texts, place)
            yield from _repeated(answer.options, place, *path, "options")
    elif type(card) is Matching:
        yield from _ambiguous_pairs(card, texts, place)
    elif type(card) is OcclusionCard:
        yield from _mask_faults(card, place)
    for path, owner, _ in card.choice_lists:
        yield from _repeated([choice.text for choice in owner.choices], place, *path, "choices")
    for name in card.figures or ():
        if not any(name in text.figures for text in texts.values()):
            remedy = f"Place it with `![what it shows](figure:{name})`."
            yield place.at("figures", name).warning(f"figure `{name}` is never shown", remedy)
    for name in card.files or ():
        if not any(slot.origin == ("files", name) for t in texts.values() for slot in t.slots):
            remedy = f"Link to it with `[what it holds](file:{name})`."
            yield place.at("files", name).warning(f"file `{name}` is never linked", remedy)


def _given_away(name: str, paths: list[KeyPath], texts: Texts, place: Place) -> Iterator[Problem]:
    for path in paths:
        if path in texts and any(slot.expression.strip() == name for slot in texts[path].slots):
            remedy = f"Move `<<{name}>>` to the solution."
            yield place.at(*path).warning("the question shows its own answer", remedy)


def _repeated(texts: Iterable[str], place: Place, *path: str | int) -> Iterator[Problem]:
    seen = set()
    for index, text in enumerate(map(str.strip, texts)):
        if text in seen:
            remedy = "Remove or change one."
            yield place.at(*path, index).error("this choice is listed twice", remedy)
        seen.add(text)


def _ambiguous_pairs(card: Matching, texts: Texts, place: Place) -> Iterator[Problem]:
    from cardproof.variants.pairs import appearance, pair_fault

    def shown(path: KeyPath) -> KeyPath | str:
        """A text that is still to be filled is compared in each variant."""
        text = texts[path]
        return path if text.slots or text.figures else appearance(text)

    if fault := pair_fault(card, shown):
        yield place.problem(fault)


def _mask_faults(card: OcclusionCard, place: Place) -> Iterator[Problem]:
    if not card.masks:
        remedy = "Run `cardproof preview`, drag over what to hide, and paste the `masks` it gives."
        yield place.at("image").error("this picture has no masks yet", remedy)
    taken = set()
    for index, mask in enumerate(card.masks):
        if mask.id in taken:
            remedy = "Give the newer one a number that this card has never used."
            yield place.at("masks", index, "id").error(f"two masks have the id {mask.id}", remedy)
        taken.add(mask.id)


def duplicates(files: Iterable[CardFile]) -> Iterator[Problem]:
    entries = [entry for file in files for entry in file.entries]
    prompts = [entry.card and _prompt(entry.card) for entry in entries]
    uses, seen = Counter(prompts), dict[object, Entry]()
    if len(uses) == len(entries):
        return
    for entry, prompt in zip(entries, prompts, strict=True):
        if uses[prompt] == 1 or not (card := entry.card):
            continue
        rest = [getattr(card, key, ()) for key in _DISTINGUISHING]
        # A word may have several meanings, and the outputs tell those cards apart.
        if isinstance(card, Definition):
            rest.append(card.definition.casefold())
        elif isinstance(card, Basic) and card.reverse:
            rest.append(card.answer.casefold())
        if (first := seen.setdefault((prompt, any(rest) and repr(rest)), entry)) is not entry:
            other = first.place.position
            yield entry.place.at(card.prompt_key).warning(
                f"`{entry.id}` asks the same as `{first.id}` at {other.file}:{other.line}",
                "Remove one, or reword it so that a student can tell which answer is wanted.",
            )


def _prompt(card: Card) -> str:
    prompt: str = getattr(card, card.prompt_key)
    return prompt.casefold().replace(" ", "").rstrip("?.\n")
