"""The answer sheets of an exam: the last leaves of each paper, and their boxes in its record."""

from collections.abc import Sequence
from dataclasses import replace

from cardproof.exams.record import RecordedBox, RecordedPaper
from cardproof.export.paper.document import LatexDocument
from cardproof.export.paper.sheet_printing import corner_codes, sheet_latex
from cardproof.export.sheets.codes import SheetName
from cardproof.export.sheets.fields import ExamFields
from cardproof.export.sheets.layout import BOX_MM, PlacedBox, lay_out


class AnswerSheets:
    def __init__(self, papers: Sequence[RecordedPaper], document: LatexDocument) -> None:
        """`document` is any of the exam's, as all have the same page and words."""
        fields, self._document = ExamFields(papers), document
        self._sheets = {
            paper.paper: lay_out(
                list(fields.of(paper)),
                None if paper.student else fields.student,
                document.page_mm,
                document.mirrored,
            )
            for paper in papers
        }

    def latex(self, paper: RecordedPaper) -> str:
        sheets = self._sheets[paper.paper]
        return "".join(
            sheet_latex(self._document, paper.student, number, len(sheets), pieces)
            for number, pieces in enumerate(sheets, 1)
        )

    def codes(self, paper: RecordedPaper, build: str) -> str:
        """LaTeX to go before the sheets. It comes apart, as they decide the build code."""
        return "".join(
            corner_codes(SheetName(build, paper.paper, number), self._document.page_mm)
            for number in range(1, len(self._sheets[paper.paper]) + 1)
        )

    def with_boxes(self, paper: RecordedPaper) -> RecordedPaper:
        sheets = self._sheets[paper.paper]
        boxes = (
            RecordedBox(
                file=paper.file,
                page=paper.pages[-1] - 2 * (len(sheets) - sheet) - 1 if paper.pages else 0,
                x=round(box.x, 2),
                y=round(box.y, 2),
                width=BOX_MM,
                height=BOX_MM,
                correct=box.value in box.field.key[box.row],
                question=box.field.question,
                sheet=sheet,
                number=box.field.number,
                part=box.field.part,
                kind=box.field.kind,
                row=box.row,
                value=box.value,
            )
            for sheet, pieces in enumerate(sheets, 1)
            for box in pieces
            if isinstance(box, PlacedBox)
        )
        return replace(paper, boxes=tuple(boxes))
