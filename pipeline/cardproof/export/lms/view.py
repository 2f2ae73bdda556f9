"""Each question as the three LMSs will ask it, for its author to read in `show` and the preview."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardproof.export.conversion.convert import converter
from cardproof.export.conversion.gaps import numbered_blanks
from cardproof.export.conversion.labels import earns, lms_instruction, part_labels
from cardproof.export.conversion.matching import key_lines
from cardproof.languages import ENGLISH, Catalogue
from cardproof.outputs import CAPABILITIES, OUTPUTS
from cardproof.question import (
    Choose,
    Enter,
    EnterFormula,
    Gaps,
    Match,
    Order,
    Question,
    Response,
    Reveal,
    Variant,
)
from cardproof.text import GapWriter, Text, join, literal
from cardproof.text.nodes import stacked
from cardproof.variants.data_tables import with_tables

_PLATFORMS = ("moodle", "canvas", "blackboard")
_SPELLINGS_SHOWN = 8


class LmsView(NamedTuple):
    """The first variant with its keys, and what was converted."""

    text: Text
    notices: tuple[str, ...]

    @property
    def blank(self) -> GapWriter:
        return numbered_blanks(self.text, "___({})___".format)


class LmsViews:
    """Of the questions of a topic, which may lend each other options."""

    def __init__(self, topic: Sequence[Question]) -> None:
        self._converters = {
            name: converter(with_tables(topic, OUTPUTS[name]), CAPABILITIES[name])
            for name in _PLATFORMS
        }

    def of(self, question: Question) -> dict[str, LmsView]:
        """By a heading that names the platforms that ask it alike."""
        alike: dict[LmsView, list[str]] = defaultdict(list)
        for name, convert in self._converters.items():
            notices: set[str] = set()
            converted = convert(with_tables([question], OUTPUTS[name])[0], notices.add)
            text = stacked(_lines(converted.variants[0], converted.words))
            alike[LmsView(text, tuple(sorted(notices)))].append(name.title())
        return {f"In {_listed(names)}": lms_view for lms_view, names in alike.items()}


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _lines(variant: Variant, words: Catalogue) -> Iterator[Text]:
    yield variant.prompt
    for label, part in zip(part_labels(variant), variant.parts, strict=True):
        lines = [part.ask, lms_instruction(part.response, bool(variant.prompt.gaps), words)]
        first, *others = filter(None, lines)
        yield join(literal(f"{label} "), first) if label else first
        yield from others
        yield from (join(literal(mark), text) for mark, text in _key(part.response))


def _key(response: Response) -> list[tuple[str, Text]]:
    match response:
        case Choose():
            return [
                (f"[{'x' if o.correct else earns(o.credit, ENGLISH) or ' '}] ", o.text)
                for o in response.options
            ]
        case Enter():
            return [("key: ", literal("; ".join(entry.decimal for entry in response.entries)))]
        case Reveal() if response.accept:
            more = "; …" * (len(response.accept) > _SPELLINGS_SHOWN)
            return [("key: ", literal("; ".join(response.accept[:_SPELLINGS_SHOWN]) + more))]
        case Match():
            return key_lines(response)
        case Order():
            return [(f"{number}. ", step) for number, step in enumerate(response.steps, 1)]
        case Reveal() | EnterFormula() | Gaps():
            return []
