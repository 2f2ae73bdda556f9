"""Divide a card's parts into questions: together where the platform allows, else one by one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import prod
from typing import NamedTuple

from cardproof.export.conversion.gaps import numbered_blanks, outer_gaps
from cardproof.export.conversion.grouping import box_count
from cardproof.export.conversion.labels import (
    earns,
    lms_instruction,
    part_labels,
    remark_heading,
    stack_instruction,
)
from cardproof.export.conversion.numbers import spellings, with_unit
from cardproof.export.conversion.spelling import typed_spelling
from cardproof.export.lms.markup import Markup, from_the_right, headed
from cardproof.languages import Catalogue
from cardproof.question import (
    Choose,
    Enter,
    EnterFormula,
    Gaps,
    Match,
    Mistake,
    Order,
    Part,
    Question,
    Reveal,
    Variant,
)
from cardproof.text import Text

_BRACKETS = (
    "border: solid; border-width: 0 2px; border-radius: 0.8em; "
    "border-collapse: separate; border-spacing: 0.5em 0.2em"
)


class Item(NamedTuple):
    """One question of the LMS. Its texts are HTML in the platform's dialect."""

    text: str
    boxes: list[Part]
    """A vector or a matrix has one for each entry, so every `Enter` here is a single number."""
    hints: list[str]
    feedback: str
    variant: int
    """Counted from 1."""
    parts: dict[str, Part]
    """What it asks, by label."""
    words: Catalogue

    @property
    def embedded(self) -> bool:
        """Whether the text holds `field(n)` for each box. If not, there is one box."""
        return "\0" in self.text

    @property
    def points(self) -> float:
        return sum(box.points for box in self.boxes)

    def labelled_hints(self, markup: Markup) -> str:
        return "".join(
            headed(f"<strong>{markup.plain(self.words.label('hint'))}</strong>", hint)
            for hint in self.hints
        )


class ItemGroup(NamedTuple):
    """Questions of which each student is to get one. A card gives several if it was split."""

    question: Question
    piece: str
    """Which part of the card this is; empty for the whole."""
    items: list[Item]

    @property
    def name(self) -> str:
        return f"{self.question.id} {self.piece}".rstrip()


def field(number: int) -> str:
    """A stand-in for an input box. No card's text can hold this character."""
    return f"\0{number}\0"


def with_fields(text: str, fields: Sequence[str] | Mapping[int, str]) -> str:
    pieces = text.split("\0")
    pieces[1::2] = [fields[int(number)] for number in pieces[1::2]]
    return "".join(pieces)


def lay_out(
    questions: Iterable[Question], markup: Markup, fold_hints: bool = False
) -> Iterator[ItemGroup]:
    """Folded hints stand in a question's text, for the student to open."""
    for group in _groups(questions, markup):
        if fold_hints:
            group = group._replace(items=[_with_folded_hints(i, markup) for i in group.items])
        yield group


def _with_folded_hints(item: Item, markup: Markup) -> Item:
    summary = f"<summary>{markup.plain(item.words('hint'))}</summary>"
    # Each is inside the one before, so that they open in order.
    folded = "".join(f"<details>{summary}{hint}" for hint in item.hints)
    return item._replace(text=item.text + folded + "</details>" * len(item.hints), hints=[])


def _groups(questions: Iterable[Question], markup: Markup) -> Iterator[ItemGroup]:
    for question in questions:
        shared = question.shared_parts
        layouts = [
            _VariantLayout(v, n, markup, question) for n, v in enumerate(question.variants, 1)
        ]
        parts = question.variants[0].parts
        for index, part in enumerate(parts):
            if index not in shared:
                piece = part.name if len(parts) > 1 else ""
                yield ItemGroup(question, piece, [layout.alone(index) for layout in layouts])
            elif index == shared[0]:
                yield ItemGroup(question, "", [layout.together(shared) for layout in layouts])


def accepted_texts(box: Part) -> tuple[str, ...]:
    """What is right in a box that compares text."""
    if isinstance(box.response, Enter):
        return spellings(box.response.entries[0], box.response.signs)
    assert isinstance(box.response, Reveal)
    return typed_spelling(box.response).accept


def mistake_list(item: Item, markup: Markup) -> str:
    """Every mistake with its reason, for where the platform cannot tell which one was made."""

    def row(label: str, mistake: Mistake) -> str:
        head = f"{label} {markup.inline(mistake.text)}".lstrip()
        head += markup.plain(f" ({earns(mistake.credit, item.words)})") * bool(mistake.credit)
        return headed(f"{head}:", markup.block(mistake.why)) if mistake.why else head

    rows = "".join(
        f"<li>{row(label, m)}</li>"
        for label, part in item.parts.items()
        for m in _mistakes(part)
        if m.why or m.credit
    )
    if not rows:
        return ""
    heading = markup.plain(item.words.label("common_mistakes"))
    return f"<p><strong>{heading}</strong></p><ul>{rows}</ul>"


class _VariantLayout:
    """One variant. In a cloze, the prompt holds `field(n)` where part `n` is a gap in the words."""

    def __init__(self, variant: Variant, number: int, markup: Markup, question: Question) -> None:
        self._words, self._in_stack = question.words, question.needs_algebra
        self._variant, self._number, self._markup = variant, number, markup
        self._parts, self._labels = variant.parts, part_labels(variant)
        self._gaps = outer_gaps(variant.prompt)
        blank = numbered_blanks(variant.prompt, lambda n: field(n - 1)) if self._gaps else None
        self._prompt = markup.styled(variant.prompt, blank)

    def alone(self, index: int) -> Item:
        part, text = self._parts[index], self._prompt
        if self._gaps:
            text = with_fields(text, list(map(_blank, self._labels)))
        # A part may depend on earlier ones, as in "hence find", so they are repeated.
        text += "".join([self._ask(n) for n in range(index + 1) if self._parts[n].ask])
        only = ""
        if len(self._parts) > 1:
            only = f"<strong>{self._said('lms.answer_only', part=self._labels[index])}</strong> "
        text += _aside(only + self._instruction(index))
        return self._item(text + (_grid(part, 0) if box_count(part) > 1 else ""), {"": part})

    def together(self, shared: Sequence[int]) -> Item:
        """Typed gaps stand in the prompt's own words. Other parts follow, one below another."""
        blanks, rows, first = list(map(_blank, self._labels)), [], 0
        instructions: dict[str, None] = {}
        for index, part in enumerate(self._parts):
            in_words = bool(self._gaps) and not self._gaps[index].in_maths
            if index not in shared:
                if part.ask and index < shared[-1] and not in_words:
                    rows.append(self._ask(index) + _aside(self._said("lms.own_question")))
                continue
            if in_words and not isinstance(part.response, Choose):
                hint = f" (<em>{self._markup.inline(part.ask)}</em>)" if part.ask else ""
                blanks[index] = field(first) + hint
                instructions[self._instruction(index)] = None
            else:
                rows.append(self._row(index, _grid(part, first)))
            first += box_count(part)
        text = with_fields(self._prompt, blanks) + "".join([*map(_aside, instructions), *rows])
        return self._item(text, {self._labels[index]: self._parts[index] for index in shared})

    def _item(self, text: str, parts: dict[str, Part]) -> Item:
        markup, feedback, boxes = self._markup, "", []
        for label, part in parts.items():
            boxes += _boxes(part)
            if key := _model_answer(part):
                feedback += self._labelled(f"{self._words('answer')} {label}".rstrip(), key)
        for remark in self._variant.remarks:
            feedback += self._labelled(remark_heading(remark, self._words), remark.text)
        hints = [markup.block(hint) for hint in self._variant.hints]
        if self._words.direction == "rtl":
            text, feedback = from_the_right(text), from_the_right(feedback)
        return Item(text, boxes, hints, feedback, self._number, parts, self._words)

    def _said(self, key: str, **values: object) -> str:
        return self._markup.plain(self._words(key, **values))

    def _labelled(self, label: str, text: Text) -> str:
        heading = f"<strong>{self._said('label', label=label)}</strong>"
        return headed(heading, self._markup.block(text))

    def _row(self, index: int, box: str) -> str:
        label, instruction = self._labels[index], self._instruction(index)
        if self._parts[index].ask:
            return f"{self._ask(index)}{_aside(instruction)}<div>{box}</div><br>"
        return f"<p><strong>{label}</strong> <em>{instruction}</em></p><div>{box}</div><br>"

    def _ask(self, index: int) -> str:
        ask, label = self._markup.block(self._parts[index].ask), self._labels[index]
        return headed(f"<strong>{label}</strong>", ask) if ask and label else ask

    def _instruction(self, index: int) -> str:
        response = self._parts[index].response
        if self._in_stack and isinstance(response, Enter | EnterFormula):
            text = stack_instruction(response, self._words)
        else:
            text = lms_instruction(response, bool(self._gaps), self._words)
        return self._markup.block(text, None, True)


def _model_answer(part: Part) -> Text | None:
    """None where the LMS shows the key itself."""
    match response := part.response:
        case Reveal():
            return response.answer
        case Enter() | EnterFormula():
            return with_unit(response.answer, response)
        case Choose() | Order() | Gaps() | Match():
            return None


def _mistakes(part: Part) -> tuple[Mistake, ...]:
    match response := part.response:
        case Reveal() | Enter():
            return response.mistakes
        case Choose() | EnterFormula() | Order() | Gaps() | Match():
            return ()


def _boxes(part: Part) -> list[Part]:
    if not isinstance(enter := part.response, Enter) or not enter.shape:
        return [part]
    boxes = []
    for index, entry in enumerate(enter.entries):
        mistakes = tuple(m._replace(entries=m.entries[index : index + 1]) for m in enter.mistakes)
        number = enter._replace(entries=(entry,), mistakes=mistakes)
        boxes.append(Part(number, points=part.points / len(enter.entries)))
    return boxes


def _grid(part: Part, first: int) -> str:
    """The part's boxes, numbered from `first`. An entry that is not asked for is a dot."""
    if box_count(part) == 1:
        return field(first)
    if isinstance(enter := part.response, Enter):
        shape, cells = enter.shape, ["·"] * prod(enter.shape)
        for number, index in enumerate(enter.asked or range(len(cells)), first):
            cells[index] = field(number)
        if enter.is_complex:
            pairs = zip(cells[::2], cells[1::2], strict=True)
            cells = [f"{re} + {im}&nbsp;<em>i</em>" for re, im in pairs]
            if not enter.written_shape:
                return cells[0]
    else:
        assert isinstance(enter, EnterFormula)
        shape, cells = enter.formula.shape, [field(first + n) for n in range(box_count(part))]
    width = len(cells) // shape[0]
    rows = "".join(
        "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells[start : start + width]) + "</tr>"
        for start in range(0, len(cells), width)
    )
    return f'<table style="{_BRACKETS}; text-align: center">{rows}</table>'


def _blank(label: str) -> str:
    return f"<strong>___{label}___</strong>"


def _aside(html: str) -> str:
    return f"<p><em>{html}</em></p>"
