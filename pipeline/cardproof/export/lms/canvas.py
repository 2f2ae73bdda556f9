"""Write a QTI 1.2 package for Canvas."""

from collections.abc import Mapping
from hashlib import blake2b
from pathlib import Path

from cardproof.export.archive import zipped
from cardproof.export.asking.notices import Notices
from cardproof.export.asking.spelling import Spelling
from cardproof.export.job import Export, Job
from cardproof.export.lms.canvas_items import item_xml
from cardproof.export.lms.convert import Conversion, Problem
from cardproof.export.lms.forms import Item, Pick, Platform, Steps
from cardproof.export.lms.markup import linked_media, with_extensions, xml_bytes
from cardproof.source.options import LmsOptions
from cardproof.text.html import Dialect, escape

_TEMPLATES = Path(__file__).parent / "templates"


def _maths(latex: str, display: bool) -> str:
    r"""Canvas loads MathJax when it sees `\(` or `$$`, but not for `\[`."""
    html = escape(with_extensions(latex))
    return f"$${html}$$" if display else rf"\({html}\)"


_CANVAS = Platform(
    linked_media(Dialect(maths=_maths), "%24IMS-CC-FILEBASE%24/media"),
    decimals=4,
    magnitude=15,
    embeds=(Spelling,),
)


def export(job: Job[LmsOptions]) -> Export:
    conversion = Conversion(job.questions, _CANVAS)
    problems = list(conversion.problems())
    for problem in problems:
        _note_losses(problem, conversion.notices)
    # Canvas updates what has the same identifier, so two decks must not share their questions'.
    ident = _ident(job.name, *sorted({question.topic.bank for question in job.questions}))
    settings = {
        "ident": ident,
        "title": escape(job.title),
        "points": f"{sum(problem.items[0].points for problem in problems):.6g}",
        "shuffle": "false" if any(map(_has_fixed_order, problems)) else "true",
        "problems": "\n".join([_problem_xml(problem, job) for problem in problems]),
        "media": "\n".join(_resource(f"media/{name}") for name in sorted(conversion.media)),
    }
    files = {
        "imsmanifest.xml": _filled("imsmanifest.xml", settings),
        f"{ident}/assessment_meta.xml": _filled("assessment_meta.xml", settings),
        f"{ident}/{ident}.xml": _filled("assessment.xml", settings),
    } | {f"media/{name}": file.read() for name, file in sorted(conversion.media.items())}
    return Export({f"{job.name}.canvas.zip": zipped(files)}, notices=conversion.notices.lines())


def _problem_xml(problem: Problem, job: Job[LmsOptions]) -> str:
    ident = _ident(job.name, problem.question.topic.bank, problem.question.id, problem.piece)
    title, items = escape(problem.name), problem.items
    written = "\n".join(
        [
            item_xml(item, f"{ident}v{item.variant}", title, f"{job.seed}{ident}{item.variant}")
            for item in items
        ]
    )
    if len(items) == 1:
        return written
    return (
        f'<section ident="{ident}" title="{title}"><selection_ordering><selection>'
        "<selection_number>1</selection_number><selection_extension>"
        f"<points_per_item>{items[0].points:.6g}</points_per_item></selection_extension>"
        f"</selection></selection_ordering>\n{written}\n</section>"
    )


def _has_fixed_order(problem: Problem) -> bool:
    """Shuffling is all or nothing for a quiz. Without it, the order in the file is a drawn one."""
    form = problem.items[0].tasks[0].form
    return isinstance(form, Pick) and not form.shuffle and form.truth is None


def _note_losses(problem: Problem, notices: Notices) -> None:
    question, item = problem.question, problem.items[0]
    form = item.tasks[0].form
    if item.hints:
        notices.add("hints were left out, as Canvas has none", question)
    if isinstance(form, Steps):
        notices.add("steps became matching of each step to its place", question)
    if isinstance(form, Pick) and form.many and any(map(_mostly_right, problem.items)):
        notices.add("Canvas gives part marks for ticking every box, as most are right", question)


def _mostly_right(item: Item) -> bool:
    """Canvas takes one right tick off for each wrong one, whatever the file says."""
    form = item.tasks[0].form
    choices = form.choices if isinstance(form, Pick) else []
    return 2 * sum(choice.correct for choice in choices) > len(choices)


def _ident(*names: str) -> str:
    return "cp" + blake2b("\0".join(names).encode(), digest_size=12).hexdigest()


def _resource(path: str) -> str:
    return (
        f'    <resource identifier="{_ident(path)}" type="webcontent" href="{path}">'
        f'<file href="{path}"/></resource>'
    )


def _filled(template: str, settings: Mapping[str, str]) -> bytes:
    return xml_bytes((_TEMPLATES / template).read_text(encoding="utf-8").format_map(settings))
