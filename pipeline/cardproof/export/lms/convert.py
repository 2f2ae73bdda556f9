"""From a deck to the problems of one platform. All three LMS formats start here."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardproof.export.asking.labels import part_label, remark_heading
from cardproof.export.asking.notices import Notices
from cardproof.export.asking.terms import term_neighbours, term_of
from cardproof.export.lms.cloze import ask_gaps, gap_neighbours
from cardproof.export.lms.forms import Draft, Item, Platform, Task
from cardproof.export.lms.layout import lay_out
from cardproof.export.lms.markup import Markup
from cardproof.export.lms.responses import Context, choose_task, enter_task, order_task, reveal_task
from cardproof.export.lms.terms import ask_term
from cardproof.question import Choose, Enter, Order, Part, Question, Reveal, Variant
from cardproof.text import Media


class Problem(NamedTuple):
    """Questions of which each student is to get one. A card gives several if it was split."""

    question: Question
    piece: str
    """Which part of the card this is; empty for the whole."""
    items: list[Item]

    @property
    def name(self) -> str:
        return f"{self.question.id} {self.piece}".rstrip()


class Conversion:
    def __init__(self, questions: Sequence[Question], platform: Platform) -> None:
        self.media: dict[str, Media] = {}
        self.notices = Notices()
        self._questions, self._platform = questions, platform
        self._markup = Markup(platform.dialect, self.media)
        self._terms, self._gaps = term_neighbours(questions), gap_neighbours(questions)

    def problems(self) -> Iterator[Problem]:
        for question in self._questions:
            note = partial(self.notices.add, question=question)
            context = Context(self._platform, self._markup, note)
            drafts = [self._draft(question, variant, context) for variant in question.variants]
            pieces = lay_out(drafts, self._platform)
            if len(pieces) > 1:
                note("parts, gaps or entries that cannot share a question were split into several")
            for piece, items in pieces.items():
                yield Problem(question, piece, items)

    def _draft(self, question: Question, variant: Variant, context: Context) -> Draft:
        markup, first = self._markup, variant.parts[0]
        feedback = self._feedback(question, variant)
        if term := term_of(question, variant):
            prompt, task, hints = ask_term(term, variant, self._terms, context)
            return Draft(prompt, [task._replace(points=first.points)], hints, feedback)
        if question.is_cloze:
            prompt, tasks = ask_gaps(question, variant, self._gaps, context)
        else:
            prompt = markup.block(variant.prompt)
            several = len(variant.parts) > 1
            tasks = [
                _part_task(part, part_label(place) if several else "", context)
                for place, part in enumerate(variant.parts)
            ]
        if variant.reverse:
            context.note("reversed cards are asked one way, as each way answers the other")
        return Draft(prompt, tasks, [markup.block(hint) for hint in variant.hints], feedback)

    def _feedback(self, question: Question, variant: Variant) -> str:
        markup, html = self._markup, ""
        for remark in variant.remarks:
            html += markup.labelled(remark_heading(remark), remark.text)
        # Beside the question, a translation of the term would give it away.
        for language, words in question.translations:
            html += f"<p>{markup.dialect.words(f'{language}: {words}')}</p>"
        return html


def _part_task(part: Part, label: str, context: Context) -> Task:
    match response := part.response:
        case Choose():
            task = choose_task(response, context)
        case Enter():
            task = enter_task(response, context)
        case Reveal():
            task = reveal_task(response, context)
        case Order():
            task = order_task(response, context)
        case _:
            raise TypeError(f"gaps belong to a prompt, not to the part `{part.name}`")
    ask = context.markup.block(part.ask)
    return Task(
        task.form, task.instruction, task.key, task.slips, part.name, label, ask, part.points
    )
