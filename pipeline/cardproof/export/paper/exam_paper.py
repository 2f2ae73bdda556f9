"""One paper of an exam: its questions in their order, in LaTeX and for the record."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial

from cardproof.exams.record import RecordedPaper, RecordedQuestion
from cardproof.exams.recording import in_printed_order, recorded
from cardproof.exams.seats import Seat
from cardproof.export.conversion.labels import letter
from cardproof.export.conversion.shuffling import shuffled
from cardproof.export.exam_plan import ExamQuestion, ExamSection
from cardproof.export.job import Job
from cardproof.export.paper.answer_space import with_answer_space
from cardproof.export.paper.document import LatexDocument, command, one_line, said, words
from cardproof.export.paper.lists import run_in
from cardproof.export.paper.text_language import stated_language
from cardproof.export.paper.variant_writer import VariantWriter
from cardproof.question import Part, Variant
from cardproof.source.exam_options import ExamOptions

_POINTS_PER_ROOM = 3
"""A part that is worth more than this gets more room for working, up to three times the usual."""

Write = Callable[[VariantWriter, ExamQuestion], str]


class ExamPaper:
    def __init__(self, job: Job[ExamOptions], sections: Sequence[ExamSection], seat: Seat) -> None:
        self.job, self.seat = job, seat
        self.label = str(seat.version + 1) if job.options.is_one_file else letter(seat.version)
        self.sections = [self._in_own_order(*section) for section in enumerate(sections)]
        self.points = sum(section.points for section in sections)
        self._say = partial(said, job.words)

    def _in_own_order(self, index: int, section: ExamSection) -> ExamSection:
        if not self.job.options.shuffles:
            return section
        key = f"{self.job.seed}\0paper {self.seat.version}\0section {index}"
        order = shuffled(len(section.questions), key)
        return section._replace(questions=[section.questions[at] for at in order])

    def owner(self, document: LatexDocument) -> tuple[str, str]:
        """The student's name and number in LaTeX. Both are empty on an unnamed paper."""
        if not (student := self.seat.student):
            return "", ""
        return document.name(student.name), one_line(
            student.id or student.username or student.email
        )

    def variant(self, asked: ExamQuestion) -> Variant:
        variants = asked.question.variants
        return variants[self.seat.version % len(variants)]

    def number(self, asked: ExamQuestion) -> int:
        places = [each.question.place for section in self.sections for each in section.questions]
        return places.index(asked.question.place) + 1

    def cards(self, document: LatexDocument) -> list[tuple[VariantWriter, ExamQuestion]]:
        """Enters its questions in a document."""
        return [
            (VariantWriter(document, asked.question, self.job.seed, self.seat.version), asked)
            for section in self.sections
            for asked in section.questions
        ]

    def asked(self, document: LatexDocument) -> tuple[str, RecordedPaper]:
        """What the student is handed, and the record of it."""
        cards, instructions = self.cards(document), self.job.options.instructions
        owner = self.owner(document)
        latex = [
            self._heading(),
            command("cpnamedbox", *owner) if self.seat.student else command("cpnamebox"),
            command("cpinstructions", self._typed(instructions)) if instructions else "",
            command("cpinstructions", self._say("sheet.notice")) * self.job.options.answer_sheet,
            self._scores(),
            *self._sections(cards, self._ask),
            command("cpend", self._say("exam.end")),
        ]
        questions = tuple(_recorded(number, *card) for number, card in enumerate(cards, 1))
        record = RecordedPaper(self.label, self.seat.student, self.points, questions, ())
        return "\n".join(latex), record

    def key(self, document: LatexDocument, answered: Write) -> str:
        heading = self._heading(command("cptag", self._say("exam.answer_key")))
        return "\n".join([heading, *self._sections(self.cards(document), answered)])

    def _heading(self, *first: str) -> str:
        say, minutes = self._say, self.job.options.minutes
        count = sum(len(section.questions) for section in self.sections)
        facts = [*first, say("exam.questions", count=count)]
        facts.append(say("exam.points", count=_number(self.points)))
        facts += [say("exam.minutes", count=minutes)] if minutes else []
        title = one_line(self.job.title)
        return command("cptitle", title, r" \textperiodcentered\ ".join(facts), self.label)

    def _typed(self, instructions: str) -> str:
        return words(instructions, language=stated_language(self.job.words))

    def _scores(self) -> str:
        boxes = [
            (self._say("exam.section", number=n), section.points)
            for n, section in enumerate(self.sections, 1)
        ]
        boxes = [*boxes * (len(boxes) > 1), (self._say("exam.total"), self.points)]
        in_words = self.job.words.signs.in_words
        scores = (command("cpscore", label, in_words(f"{_number(n)}")) for label, n in boxes)
        return command("cpscores", "".join(scores))

    def _sections(
        self, cards: Sequence[tuple[VariantWriter, ExamQuestion]], write: Write
    ) -> Iterator[str]:
        numbered, several = enumerate(cards, 1), len(self.sections) > 1
        for index, planned in enumerate(self.sections, 1):
            section = planned.section
            if several or section.title:
                label = self._say("exam.section", number=index) if several else ""
                if label and section.title:
                    label = self._say("label", label=label)
                points = self._say("exam.points", count=_number(planned.points))
                yield command("cpsection", run_in(label, one_line(section.title)), points)
            if section.instructions:
                instructions = command("cpaside", self._typed(section.instructions))
                yield command("cpinstructions", instructions)
            for _, (number, (card, asked)) in zip(planned.questions, numbered, strict=False):
                yield command("cpproblem", card.number, number, write(card, asked))

    def _ask(self, card: VariantWriter, asked: ExamQuestion) -> str:
        weight = asked.points / len(card.variant.parts) / _POINTS_PER_ROOM
        room = self.job.options.room * min(max(weight, 1), 3)
        return with_answer_space(card, room, points_beside(asked))


def _recorded(number: int, card: VariantWriter, asked: ExamQuestion) -> RecordedQuestion:
    question = recorded(card.question, card.variant)
    parts = (
        replace(in_printed_order(held, card.order(part)), points=asked.share(part))
        for held, part in zip(question.parts, card.variant.parts, strict=True)
    )
    return replace(question, number=number, parts=tuple(parts))


def points_beside(asked: ExamQuestion) -> Callable[[Part], str]:
    return lambda part: command("cppoints", short_points(asked.share(part), asked))


def short_points(points: float, asked: ExamQuestion) -> str:
    return said(asked.question.words, "exam.points_short", count=_number(points))


def _number(points: float) -> Decimal:
    return Decimal(f"{points:.2f}".rstrip("0").rstrip("."))
