"""Each card type, lowered to a prompt, parts and remarks. A new type adds one function here."""

from collections.abc import Callable, Sequence
from itertools import starmap
from typing import TYPE_CHECKING, Any, Literal

from cardproof.diagnostics import KeyPath
from cardproof.languages import Catalogue
from cardproof.question import (
    Choose,
    Enter,
    EnterFormula,
    Gaps,
    Mask,
    Mistake,
    Occlusion,
    Option,
    Order,
    Part,
    Remark,
    Response,
    Reveal,
    Variant,
)
from cardproof.source import cards
from cardproof.source.answers import Answer
from cardproof.source.any_card import Card
from cardproof.source.choices import ChoiceList
from cardproof.text import Text, join, literal
from cardproof.text.nodes import shown, stacked
from cardproof.variants.texts import Texts

if TYPE_CHECKING:
    from cardproof.variants.data import Key, VariantData

Lowered = tuple[Text, tuple[Part, ...], Reveal | None]
"""The prompt, the parts, and the response when asked the other way round."""

_REMARKS: tuple[Literal["reason", "solution", "notes"], ...] = ("reason", "solution", "notes")
_HAS_REMARKS = frozenset({*_REMARKS, "fields", "source"})


def lower(card: Card, texts: Texts, words: Catalogue, data: "VariantData | None" = None) -> Variant:
    """`texts` are filled already."""
    prompt, parts, reverse = _LOWERINGS[type(card)](card, texts, data, words)
    hints = _listed(texts, "hints", card.hints) if card.hints else ()
    remarks = () if _HAS_REMARKS.isdisjoint(card.model_fields_set) else _remarks(card, texts)
    return Variant(prompt, parts, hints, remarks, reverse, data.values if data else {})


def ticking_many(variants: Sequence[Variant]) -> tuple[Variant, ...]:
    """Whether several choices may be ticked must not betray how many are right in this variant."""
    many = {
        index
        for variant in variants
        for index, part in enumerate(variant.parts)
        if isinstance(part.response, Choose) and part.response.many
    }

    def ticked(index: int, part: Part) -> Part:
        if index in many and isinstance(part.response, Choose):
            return part._replace(response=part.response._replace(many=True))
        return part

    return tuple(
        variant._replace(parts=tuple(starmap(ticked, enumerate(variant.parts))))
        if many
        else variant
        for variant in variants
    )


def _listed(texts: Texts, key: str, items: Sequence[object]) -> tuple[Text, ...]:
    return tuple(texts[key, index] for index in range(len(items)))


def _remarks(card: Card, texts: Texts) -> tuple[Remark, ...]:
    remarks = [Remark(role, texts[role,]) for role in _REMARKS if (role,) in texts]
    remarks += (Remark("field", texts["fields", label], label) for label in card.fields or ())
    return (*remarks, Remark("source", texts["source",])) if card.source else tuple(remarks)


def _only(card: Card, response: Response) -> tuple[Part, ...]:
    return (Part(response, "answer", None, card.points or 1),)


def _typed(card: cards.Recall, answer: Text) -> Reveal:
    if not card.typed:
        return Reveal(answer, (), (), card.accept)
    from cardproof.text.plain import to_typed

    return Reveal(answer, accept=tuple(dict.fromkeys([to_typed(answer), *card.accept])))


def _basic(card: cards.Basic, texts: Texts, *_: object) -> Lowered:
    question = texts["question",]
    reverse = Reveal(question) if card.reverse else None
    return question, _only(card, _typed(card, texts["answer",])), reverse


def _definition(card: cards.Definition, texts: Texts, *_: object) -> Lowered:
    term, definition = texts["term",], texts["definition",]
    if card.reverse:
        return term, _only(card, Reveal(definition)), _typed(card, term)
    return term, _only(card, _typed(card, definition)), None


def _option(text: Text, origin: str, is_key: bool, mistake: Mistake | None = None) -> Option:
    if mistake and not is_key:
        return Option(text, False, mistake.why, mistake.credit, origin)
    return Option(text, is_key, origin=origin)


def _true_or_false(truth: bool, words: Catalogue, mistakes: Sequence[Mistake] = ()) -> Choose:
    options = (
        _option(literal(words(f"verdict.{name}")), name, verdict == truth, *mistakes[:1])
        for verdict, name in ((True, "true"), (False, "false"))
    )
    return Choose(tuple(options), shuffle=False, truth=truth)


def _truefalse(
    card: cards.TrueFalse, texts: Texts, data: "VariantData | None", words: Catalogue
) -> Lowered:
    truth = bool(data and data.truths[0])
    response = _true_or_false(truth if card.answer is None else card.answer, words)
    return texts["statement",], _only(card, response), None


def _choice(card: cards.Choice, texts: Texts, data: "VariantData | None", _: object) -> Lowered:
    return texts["question",], _only(card, _choose(card.choice_lists[0], texts, data)), None


def _choose(choices: ChoiceList, texts: Texts, data: "VariantData | None") -> Choose:
    path, owner, span = choices
    truths = data.truths[span] if data else [bool(choice.verdict) for choice in owner.choices]
    options = [
        Option(
            texts[(*path, "choices", i, "text")],
            truth,
            texts.get((*path, "choices", i, "why")),
            origin=f"choices.{i}",
        )
        for i, truth in enumerate(truths)
        if not data or span.start + i not in data.left_out
    ]
    return Choose(tuple(options), sum(truths) > 1, owner.may_shuffle)


def _cloze(card: cards.Cloze, texts: Texts, *_: object) -> Lowered:
    text = texts["text",]
    numbers = sorted({number for gap in text.gaps for number in gap.numbers})
    wrong = [
        (int(name[1:]), texts["wrong", name, index])
        for name, options in (card.wrong or {}).items()
        for index in range(len(options))
    ]
    return text, _only(card, Gaps(tuple(numbers), tuple(wrong))), None


def _steps(card: cards.Steps, texts: Texts, *_: object) -> Lowered:
    return texts["question",], _only(card, Order(_listed(texts, "steps", card.steps))), None


def _matching(card: cards.Matching, texts: Texts, *_: object) -> Lowered:
    from cardproof.variants.pairs import matched

    pairs = [
        (texts["pairs", i, "left"], texts["pairs", i, "right"]) for i in range(len(card.pairs))
    ]
    response = matched(pairs, _listed(texts, "extra", card.extra))
    return texts["question",], _only(card, response), None


def _occlusion(card: cards.OcclusionCard, texts: Texts, *_: object) -> Lowered:
    from cardproof.pictures.masked import numbered, outlined

    masks = tuple(
        Mask(mask.id, mask.box, texts.get(("masks", index, "label")))
        for index, mask in enumerate(card.masks)
    )
    heading, (image,) = texts.get(("question",)), texts["image",].media
    boxes = [mask.box for mask in masks]
    labels = (
        join(literal(f"({n})\xa0"), m.label, literal(" "))
        for n, m in enumerate(masks, 1)
        if m.label
    )
    answer = stacked([shown(outlined(image, boxes)), join(*labels)])
    prompt = stacked(filter(None, [heading, shown(numbered(image, boxes))]))
    return prompt, _only(card, Reveal(answer, occlusion=Occlusion(heading, image, masks))), None


def _pitfall(card: cards.Pitfall, texts: Texts, *_: object) -> Lowered:
    response = Reveal(
        texts["right",], (Mistake(texts["wrong",], texts.get(("why",)), origin="wrong"),)
    )
    return texts["question",], _only(card, response), None


def _computed(card: cards.Computed, texts: Texts, data: "VariantData", words: Catalogue) -> Lowered:
    question = texts["question",]
    responses: dict[KeyPath, Response] = {
        choices.path: _choose(choices, texts, data) for choices in card.choice_lists
    }
    asks = {path[:-1]: text for path, text in texts.items() if path[-1] == "ask"}
    for (_, path, answer), key in zip(card.answers, data.keys, strict=True):
        responses[path] = _response(answer, path, key, texts, words)
    if not card.parts:
        return question, _only(card, responses[()]), None
    parts, share = [], card.points / len(card.parts) if card.points else 1
    for index, part in enumerate(card.parts):
        path = ("parts", index)
        response = responses[path] if path in responses else Reveal(texts[(*path, "model")])
        parts.append(Part(response, part.name, asks[path], part.points or share))
    return question, tuple(parts), None


def _response(
    answer: Answer, path: KeyPath, key: "Key", texts: Texts, words: Catalogue
) -> Response:
    listed = [
        Mistake(
            literal(m.printed),
            texts.get((*path, "mistakes", i, "why")),
            m.entries,
            slip.credit,
            f"mistakes.{i}",
        )
        for i, (m, slip) in enumerate(zip(key.mistakes, answer.mistakes, strict=True))
    ]
    # Where two mistakes come to the same, the student gets the better of them.
    wrong = [i for i, mistake in enumerate(key.mistakes) if not mistake.is_right]
    order = sorted(wrong, key=lambda i: -listed[i].credit)
    mistakes = tuple(listed[i] for i in order)
    unit = texts.get((*path, "unit"))
    labels = {label: texts[(*path, "options", i)] for i, label in enumerate(answer.options)}
    if key.offered and key.kind != "truth":
        return _offered(key, listed, labels, unit)
    if formula := key.formula:
        if formula.test:
            values = tuple(formula.test.mistakes[i] for i in order)
            formula = formula._replace(test=formula.test._replace(mistakes=values))
        shown = literal(key.printed)
        return EnterFormula(shown, formula, key.instruction, unit, mistakes, key.signs)
    if key.entries:
        enter = Enter(literal(key.printed), key.entries, key.shape, key.instruction, unit, mistakes)
        is_complex, up_to = key.kind == "complex", answer.up_to or ""
        return enter._replace(
            is_complex=is_complex, asked_unit=key.asked_unit, up_to=up_to, signs=key.signs
        )
    if key.kind == "truth":
        return _true_or_false(key.printed == "True", words, mistakes)
    if answer.options:
        named = {mistake.text: mistake for mistake in reversed(mistakes)}
        options = (
            _option(text, f"options.{i}", label == key.printed, named.get(literal(label)))
            for i, (label, text) in enumerate(labels.items())
        )
        return Choose(tuple(options), shuffle=False)
    accept = (
        (key.printed, *answer.accept)
        if key.kind == "label" and isinstance(key.printed, str)
        else ()
    )
    shown = literal(key.printed)
    return Reveal(join(shown, literal(" "), unit) if unit else shown, mistakes, accept)


def _offered(
    key: "Key", mistakes: Sequence[Mistake], labels: dict[str, Text], unit: Text | None
) -> Choose:
    options = []
    for printed, index, is_key, entries in key.offered:
        text = labels[str(printed)] if labels else literal(printed)
        text = join(text, literal(" "), unit) if unit else text
        mistake = None if index is None else mistakes[index]
        origin = "answer" if is_key else mistake.origin if mistake else "near"
        if labels:
            origin = f"options.{list(labels).index(str(printed))}"
        options.append(_option(text, origin, is_key, mistake)._replace(entries=entries))
    return Choose(tuple(options))


_LOWERINGS: dict[type[Card], Callable[[Any, Texts, Any, Catalogue], Lowered]] = {
    cards.Basic: _basic,
    cards.Definition: _definition,
    cards.TrueFalse: _truefalse,
    cards.Choice: _choice,
    cards.Cloze: _cloze,
    cards.Steps: _steps,
    cards.Pitfall: _pitfall,
    cards.Computed: _computed,
    cards.Matching: _matching,
    cards.OcclusionCard: _occlusion,
}
