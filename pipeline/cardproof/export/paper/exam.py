"""The exam: papers with the same problems and different numbers, their keys and their record."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from cardproof.diagnostics import Problem
from cardproof.exams.record import ExamRecord, MarkingRules, RecordedPaper, to_bytes
from cardproof.export.exam_plan import plan
from cardproof.export.job import Export, Job
from cardproof.export.paper import log
from cardproof.export.paper.compact_key import compact_key
from cardproof.export.paper.document import LatexDocument, TypesetResult, command, one_line, said
from cardproof.export.paper.exam_key import answered
from cardproof.export.paper.exam_paper import ExamPaper
from cardproof.export.paper.names import set_apart
from cardproof.processes import cores, threads
from cardproof.source.exam_options import ExamOptions

if TYPE_CHECKING:
    from cardproof.export.paper.answer_sheets import AnswerSheets


class _Pdf(NamedTuple):
    """A file of papers, or a key."""

    document: LatexDocument
    stem: str
    bodies: list[str]
    """The LaTeX of each paper, or of the key."""
    papers: Sequence[RecordedPaper] = ()
    sheets: "AnswerSheets | None" = None


def export(job: Job[ExamOptions]) -> Export:
    assert job.sitting
    sections = plan(job.options.sections, job.questions, job.counts)
    papers = [ExamPaper(job, sections, seat) for seat in job.sitting.seats]
    if job.options.is_one_file:
        pdfs = _one_file(job, papers)
    else:
        pdfs = [pdf for paper in papers for pdf in _version(job, paper)]
    pdfs = _with_sheets(pdfs) if job.options.answer_sheet else pdfs
    record = _record(job, pdfs)
    with threads(cores()) as pool:
        results = list(pool.map(lambda pdf: _typeset(job, pdf, record.build), pdfs))
    placed = (paper for pair in zip(pdfs, results, strict=True) for paper in _placed(*pair))
    written = to_bytes(replace(record, papers=tuple(placed)))
    exports = [result.export for result in results]
    files = {path: data for export in exports for path, data in export.files.items()}
    unfinished = _first([export.unfinished for export in exports])
    kept = job.sitting.kept.keeping(record.build, written, is_printed=not unfinished)
    return Export(
        files=files | {f"{job.name}.exam.json": written},
        # Every version has the same faults, so only one version's are reported.
        problems=_first(
            [a.problems + b.problems for a, b in zip(exports[::2], exports[1::2], strict=True)]
        ),
        unfinished=unfinished,
        kept={**kept, **job.sitting.files},
    )


def _first(groups: Sequence[tuple[Problem, ...]]) -> tuple[Problem, ...]:
    with_errors = [group for group in groups if any(p.severity == "error" for p in group)]
    return next(filter(None, [*with_errors, *groups]), ())


def _document(job: Job[ExamOptions]) -> LatexDocument:
    return LatexDocument("exam", job.title, job.words, job.options.paper)


def _papers(document: LatexDocument, stem: str, papers: Sequence[ExamPaper]) -> _Pdf:
    asked = [paper.asked(document) for paper in papers]
    bodies = [
        _pages(_foot(document, paper), paper.label, latex)
        for paper, (latex, _) in zip(papers, asked, strict=True)
    ]
    return _Pdf(document, stem, bodies, [replace(p, file=f"{stem}.pdf") for _, p in asked])


def _one_file(job: Job[ExamOptions], papers: Sequence[ExamPaper]) -> list[_Pdf]:
    stem, document, key = f"{job.name}.exam", _document(job), _document(job)
    names = (paper.seat.student.name for paper in papers if paper.seat.student)
    document.names = key.names = set_apart(names, _document(job))
    return [_papers(document, stem, papers), _Pdf(key, f"{stem}.key", [compact_key(key, papers)])]


def _version(job: Job[ExamOptions], paper: ExamPaper) -> list[_Pdf]:
    stem, key = f"{job.name}.exam-{paper.label}", _document(job)
    foot = said(job.words, "exam.key_of", title=one_line(job.title))
    body = _pages(foot, paper.label, paper.key(key, answered))
    return [_papers(_document(job), stem, [paper]), _Pdf(key, f"{stem}.key", [body])]


def _with_sheets(pdfs: Sequence[_Pdf]) -> list[_Pdf]:
    from cardproof.export.paper.answer_sheets import AnswerSheets

    sheets = AnswerSheets([paper for pdf in pdfs for paper in pdf.papers], pdfs[0].document)

    def extended(pdf: _Pdf) -> _Pdf:
        pairs = zip(pdf.bodies, map(sheets.latex, pdf.papers), strict=True)
        return pdf._replace(bodies=list(map("\n".join, pairs)), sheets=sheets)

    return [extended(pdf) if pdf.papers else pdf for pdf in pdfs]


def _foot(document: LatexDocument, paper: ExamPaper) -> str:
    """With the name, so that a loose page finds its paper again."""
    return r"\qquad ".join(filter(None, [one_line(document.title), paper.owner(document)[0]]))


def _pages(foot: str, version: str, latex: str) -> str:
    return f"{command('cpstartpaper', foot, version)}\n{latex}"


def _record(job: Job[ExamOptions], pdfs: Sequence[_Pdf]) -> ExamRecord:
    """Its build code follows from all that is printed and recorded."""
    assert job.sitting
    options = job.options
    record = ExamRecord(
        format=1,
        build="",
        digest="",
        recipe=job.sitting.recipe,
        name=job.name,
        title=job.title,
        language=job.words.language,
        marking=MarkingRules(options.marking.wrong, options.marking.several),
        answer_sheet=options.answer_sheet,
        order=tuple((question.topic.bank, question.id) for question in job.questions),
        papers=tuple(paper for pdf in pdfs for paper in pdf.papers),
        page_size=pdfs[0].document.page_mm,
    )
    printed = (pdf.document.digest("\n".join(pdf.bodies)) for pdf in pdfs)
    digest = sha256(b"".join([to_bytes(record), *printed])).hexdigest()
    return replace(record, build=job.sitting.kept.code_for(digest), digest=digest)


def _typeset(job: Job[ExamOptions], pdf: _Pdf, build: str) -> TypesetResult:
    is_two_sided = job.options.is_one_file and pdf.papers
    end = r"\cpfillleaf" * bool(is_two_sided) + r"\cpendpaper"
    codes = (pdf.sheets.codes(paper, build) for paper in pdf.papers if pdf.sheets)
    body = "\n".join(f"{next(codes, '')}{latex}\n{end}" for latex in pdf.bodies)
    return pdf.document.typeset(pdf.stem, body, command("cpbegin", build))


def _placed(pdf: _Pdf, result: TypesetResult) -> list[RecordedPaper]:
    """Its papers, with the pages that they came to."""
    ends = [0, *map(int, log.values(result.records, "end"))]
    papers = list(pdf.papers)
    if len(ends) > len(papers):
        papers = [replace(p, pages=(ends[i] + 1, ends[i + 1])) for i, p in enumerate(papers)]
    return list(map(pdf.sheets.with_boxes, papers)) if pdf.sheets else papers
