"""The answer sheets of an exam: the last leaves of each paper, and their boxes in its record."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cardproof.exams.record import GRIDS, RecordedField, RecordedPaper
from cardproof.export.paper.document import LatexDocument
from cardproof.export.paper.sheet_printing import corner_codes, sheet_latex
from cardproof.export.sheets.codes import SheetName
from cardproof.export.sheets.fields import ExamFields
from cardproof.export.sheets.layout import PlacedBox, lay_out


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

    def with_fields(self, paper: RecordedPaper) -> RecordedPaper:
        sheets, fields = self._sheets[paper.paper], []
        for sheet, pieces in enumerate(sheets, 1):
            page = paper.pages[-1] - 2 * (len(sheets) - sheet) - 1 if paper.pages else 0
            boxes = (piece for piece in pieces if isinstance(piece, PlacedBox))
            runs = groupby(boxes, lambda box: (box.field, box.field.kind in GRIDS or box.row))
            fields += [_recorded([*run], sheet, page) for _, run in runs]
        return replace(paper, fields=tuple(fields))


def _recorded(boxes: Sequence[PlacedBox], sheet: int, page: int) -> RecordedField:
    field, row = boxes[0].field, boxes[0].row
    is_grid, count = field.kind in GRIDS, len(field.values)
    return RecordedField(
        sheet,
        page,
        field.kind,
        x=tuple(round(box.x, 2) for box in (boxes[::count] if is_grid else boxes)),
        y=tuple(round(box.y, 2) for box in boxes[:count]),
        values=field.values,
        key=field.key if is_grid else (field.key[row],),
        question=field.question,
        number=field.number,
        part=field.part,
        row=row,
    )
