"""A card's texts, each parsed once."""

from collections.abc import Iterable, Iterator
from typing import Any

from cardproof.diagnostics import Fault, KeyPath, Place, Problem, did_you_mean
from cardproof.source.any_card import Card
from cardproof.source.cards import Cloze
from cardproof.source.model import Model
from cardproof.text import ParseContext, Text, parse
from cardproof.text.nodes import shown

Texts = dict[KeyPath, Text]
"""By the keys that lead to each within its card."""
NOT_SHOWN = "the key depends on a value that the question does not show"
Sources = list[tuple[KeyPath, str]]


def parse_texts(
    card: Card, sources: Sources, place: Place, context: ParseContext, problems: list[Problem]
) -> Texts:
    texts = {}
    placeholders, files = card.has_placeholders, card.files or {}
    for path, source in sources:
        cloze = path == ("text",)
        try:
            if path[0] == "figures" and path[2] == "svg":
                texts[path] = _drawing(source, context)
                continue
            if path == ("image",):
                texts[path] = _picture(source, context, place.at(*path))
                continue
            texts[path] = text = parse(
                source, context, placeholders=placeholders, cloze=cloze, files=files
            )
        except Fault as fault:
            problems += map(place.at(*path).problem, fault.faults)
            continue
        if cloze and not text.gaps:
            remedy = "Mark what to hide, as in `{{c1::hidden}}`."
            problems.append(place.at(*path).error("this cloze has no gap", remedy))
        elif cloze and isinstance(card, Cloze) and card.wrong:
            problems += _unknown_gaps(card.wrong, text, place)
        if not placeholders and "<<" in source:
            problems += _unfilled(source, place.at(*path), context)
        for name in text.figures:
            if name not in (card.figures or ()):
                remedy = did_you_mean(name, card.figures or (), "Describe it under `figures`.")
                problems.append(place.at(*path).error(f"there is no figure `{name}`", remedy))
    return texts


def _unknown_gaps(names: Iterable[str], text: Text, place: Place) -> Iterator[Problem]:
    known = dict.fromkeys(f"c{number}" for gap in text.gaps for number in gap.numbers)
    for name in names:
        if name not in known:
            remedy = f"Its gaps are {', '.join(f'`{each}`' for each in known)}."
            yield place.at("wrong", name).error(f"this cloze has no gap `{name}`", remedy)


def _drawing(path: str, context: ParseContext) -> Text:
    from cardproof.text.svg_template import svg_template

    assert context.file
    return svg_template(context.file(path), path)


def _picture(path: str, context: ParseContext, place: Place) -> Text:
    from cardproof.pictures.masked import upright

    if path.startswith(("![", "figure:")) or "<<" in path:
        raise Fault("`image` is the path of one file", "Write it as `image: heart.png`.")
    if not (media := context.media(path.strip())).mime.startswith("image/"):
        raise Fault(f"`{path}` is a sound", "Give the path of a picture.")
    return shown(upright(media, place))


def sources_of(model: Model, path: KeyPath = ()) -> Sources:
    sources: Sources = []
    values = model.__dict__
    for key in model.model_fields_set.intersection(model.sides):
        value = values[key]
        if type(value) is not str:
            sources += _within(value, (*path, key))
        elif value:
            sources.append(((*path, key), value))
    return sources


def _within(value: Any, path: KeyPath) -> Sources:
    sources: Sources = []
    for key, item in value.items() if isinstance(value, dict) else enumerate(value or ()):
        if type(item) is str:
            sources.append(((*path, key), item))
        else:
            sources += (_within if type(item) is tuple else sources_of)(item, (*path, key))
    return sources


def _unfilled(source: str, place: Place, context: ParseContext) -> list[Problem]:
    """A card whose `vars` were forgotten would show its placeholders to the student."""
    try:
        slots = parse(source, context, placeholders=True).slots
    except Fault:
        return []
    remedy = "Add `vars`. If it is meant as text, put it in `backticks` or a space after `<<`."
    return [
        place.warning(
            f"`<<{slot.expression}>>` is shown as typed, as the card has no `vars`", remedy
        )
        for slot in slots[:1]
    ]
