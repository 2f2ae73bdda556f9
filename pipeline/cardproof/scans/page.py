"""What one page of the pile is: blank, foreign, or a sheet of some paper."""

from collections.abc import Callable

from PIL import Image

from cardproof.exams.record import ExamRecord
from cardproof.export.sheets.codes import SheetName
from cardproof.scans.images import ScanPage
from cardproof.scans.locating import Corners, darkness, find_sheets
from cardproof.scans.readings import Doubt
from cardproof.scans.sheet import SheetReading, picture, read_sheet


def read_page(
    page: ScanPage, find_record: Callable[[str], ExamRecord | None]
) -> list[SheetReading | Doubt]:
    """A photo may show several sheets."""
    image = page.image()
    if image is None:
        return [Doubt("this page is damaged, and cannot be shown", page.source)]
    if _is_blank(image):
        return []

    def stray(reason: str) -> Doubt:
        return Doubt(reason, page.source, picture(image))

    def read(name: SheetName, corners: Corners) -> SheetReading | Doubt:
        record = find_record(name.build)
        papers = (paper for paper in (record.papers if record else ()) if paper.paper == name.paper)
        paper = next(papers, None)
        if not (record and paper and any(box.sheet == name.sheet for box in paper.boxes)):
            return stray(f"this sheet is of build {name.build}, which is not one of this exam's")
        return read_sheet(image, page.source, name, corners, paper, record.page_size)

    found = [read(name, corners) for name, corners in find_sheets(image).items()]
    return found or [stray("this is not an answer sheet, or its corner codes cannot be read")]


def _is_blank(image: Image.Image) -> bool:
    """As the back of a sheet is, but for the shadow of its edges and what shows through."""
    small = image.reduce(max(1, max(image.size) // 500))
    edge = max(small.size) // 30
    inner = darkness(small)[edge : small.height - edge, edge : small.width - edge]
    histogram = small.histogram()
    return bool((inner > 0.2).sum() < 25) and sum(histogram[128:]) > sum(histogram[:128])
