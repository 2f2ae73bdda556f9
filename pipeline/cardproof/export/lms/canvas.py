"""Write a QTI 1.2 package for Canvas."""

from pathlib import Path
from typing import NamedTuple

from cardproof.export.archive import zipped
from cardproof.export.conversion.notices import Notices
from cardproof.export.job import Export, Job
from cardproof.export.lms.canvas_items import metadata, qti_item
from cardproof.export.lms.canvas_limit import within_limit
from cardproof.export.lms.identifiers import deck_identifier, group_identifier, identifier
from cardproof.export.lms.layout import ItemGroup, lay_out
from cardproof.export.lms.markup import Markup, linked_media, with_extensions
from cardproof.export.pieces import piece
from cardproof.export.xml_text import escaped
from cardproof.question import Choose, Order, Question
from cardproof.source.options import LmsOptions
from cardproof.text.html import Dialect, escape

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_TEMPLATES = Path(__file__).parent / "templates"


def _maths(latex: str, display: bool) -> str:
    r"""Canvas loads MathJax when it sees `\(` or `$$`, but not for `\[`."""
    html = escape(with_extensions(latex))
    return f"$${html}$$" if display else rf"\({html}\)"


_DIALECT = linked_media(Dialect(maths=_maths), "%24IMS-CC-FILEBASE%24/media")


class _CanvasCard(NamedTuple):
    xml: bytes
    points: list[float]
    has_fixed_order: bool
    notices: Notices


def export(job: Job[LmsOptions]) -> Export:
    notices, markup = Notices(), Markup(_DIALECT)
    settled = markup, job.name, job.seed, job.options.hint_button
    cards = [piece(_card, question, *settled) for question in job.questions]
    for card in cards:
        notices.update(card.notices)
    ident, title = deck_identifier(job), escaped(job.title)
    start = (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<questestinterop xmlns="{_QTI}">'
        f'<assessment ident="{ident}" title="{title}">'
        f"<qtimetadata>{metadata('cc_maxattempts', '1')}</qtimetadata>"
        '<section ident="root_section">'
    )
    end = b"</section></assessment></questestinterop>"
    assessment = b"".join([start.encode(), *(card.xml for card in cards), end])
    media = {f"media/{name}": file.read() for name, file in sorted(markup.media.items())}
    settings = _filled(
        "assessment_meta.xml",
        ident=ident,
        title=title,
        points=f"{sum(points for card in cards for points in card.points):.6g}",
        shuffle="false" if any(card.has_fixed_order for card in cards) else "true",
    )
    resources = "".join(map(_resource, media))
    files = {
        "imsmanifest.xml": _filled("imsmanifest.xml", ident=ident, media=resources),
        f"{ident}/assessment_meta.xml": settings,
        f"{ident}/{ident}.xml": assessment,
    }
    return Export({f"{job.name}.canvas.zip": zipped(files | media)}, notices=notices.lines())


def _filled(template: str, **xml: str) -> bytes:
    return (_TEMPLATES / template).read_text("utf-8").format_map(xml).encode()


def _resource(path: str) -> str:
    return (
        f'<resource identifier="{identifier(path)}" type="webcontent" href="{escaped(path)}">'
        f'<file href="{escaped(path)}"/></resource>'
    )


def _card(
    question: Question, markup: Markup, deck: str, seed: int, folds_hints: bool
) -> _CanvasCard:
    notices, xml, points, has_fixed_order = Notices(), "", [], False
    for whole in lay_out([question], markup, folds_hints):
        for group in within_limit(whole, notices):
            _note_losses(group, notices)
            xml += _group(group, deck, seed, markup) + "\n"
            points.append(group.items[0].points)
            has_fixed_order = has_fixed_order or _has_fixed_order(group)
    return _CanvasCard(xml.encode(), points, has_fixed_order, notices)


def _group(group: ItemGroup, deck: str, seed: int, markup: Markup) -> str:
    name = group.name
    ident = group_identifier(deck, group)
    items = [
        qti_item(item, f"{ident}v{item.variant}", name, f"{seed}{ident}{item.variant}", markup)
        for item in group.items
    ]
    if len(items) == 1:
        return items[0]
    return (
        f'<section ident="{ident}" title="{escaped(name)}"><selection_ordering><selection>'
        "<selection_number>1</selection_number><selection_extension>"
        f"<points_per_item>{group.items[0].points:.6g}</points_per_item></selection_extension>"
        f"</selection></selection_ordering>{''.join(items)}</section>"
    )


def _has_fixed_order(group: ItemGroup) -> bool:
    """Shuffling is all or nothing for a quiz. Without it, the order in the file is a drawn one."""
    responses = (box.response for box in group.items[0].boxes)
    return any(isinstance(r, Choose) and not r.shuffle and r.truth is None for r in responses)


def _note_losses(group: ItemGroup, notices: Notices) -> None:
    item = group.items[0]
    if any(isinstance(box.response, Order) for box in item.boxes):
        notices.add("steps became matching of each step to its place", group.question)
