"""Cards as YAML that a person would have written."""

from collections.abc import Iterator

from cardproof.authoring.scalars import inline, scalar
from cardproof.importers.draft import Draft
from cardproof.importers.rewriting import one_line

_TRUTH_KEYS = ("answer", "reverse", "typed", "shuffle")


def head(bank: str, title: str, tags: list[str]) -> str:
    lines = [f"bank: {inline(bank)}", f"title: {inline(title)}", *_tags(tags)]
    return "\n".join(lines) + "\n\ncards:"


def card(draft: Draft) -> str:
    return "\n  - " + "\n    ".join(_lines(draft)) + "\n"


def _lines(draft: Draft) -> Iterator[str]:
    yield f"id: {inline(draft.id)}"
    if draft.type != "basic":
        yield f"type: {draft.type}"
    prompt, *texts = (f"{key}: {scalar(text, 4)}" for key, text in draft.texts.items())
    yield prompt
    if draft.choices:
        yield "choices:"
    for choice in draft.choices:
        yield f"  - text: {scalar(choice.text, 8)}"
        if choice.correct:
            yield "    correct: true"
    settings = {
        key: f"{key}: {value if key in _TRUTH_KEYS else inline(one_line(value))}"
        for key, value in draft.settings.items()
    }
    if verdict := settings.pop("answer", None):
        yield verdict
    yield from texts
    if draft.hints:
        yield "hints:"
        yield from (f"  - {scalar(hint, 6)}" for hint in draft.hints)
    if draft.fields:
        yield "fields:"
        yield from (f"  {inline(label)}: {scalar(text, 6)}" for label, text in draft.fields.items())
    yield from _tags(draft.tags)
    yield from settings.values()


def _tags(tags: list[str]) -> list[str]:
    listed = [inline(tag, in_flow=True) for tag in dict.fromkeys(map(one_line, tags)) if tag]
    return [f"tags: [{', '.join(listed)}]"] if listed else []
