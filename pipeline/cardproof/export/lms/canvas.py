"""Write a QTI 1.2 package for Canvas."""

from io import BytesIO
from typing import NamedTuple

from lxml import etree

from cardproof.export.archive import zipped
from cardproof.export.conversion.notices import Notices
from cardproof.export.job import Export, Job
from cardproof.export.lms.canvas_items import TEMPLATES, qti_item
from cardproof.export.lms.canvas_limit import within_limit
from cardproof.export.lms.identifiers import deck_identifier, group_identifier, identifier
from cardproof.export.lms.layout import ItemGroup, lay_out
from cardproof.export.lms.markup import Markup, linked_media, with_extensions
from cardproof.export.pieces import piece
from cardproof.export.xml_tree import Element, add, legal, template, xml_bytes
from cardproof.question import Choose, Order, Question
from cardproof.source.options import LmsOptions
from cardproof.text.html import Dialect, escape

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_ONE_ATTEMPT = (
    "<qtimetadata><qtimetadatafield><fieldlabel>cc_maxattempts</fieldlabel>"
    "<fieldentry>1</fieldentry></qtimetadatafield></qtimetadata>"
)


def _maths(latex: str, display: bool) -> str:
    r"""Canvas loads MathJax when it sees `\(` or `$$`, but not for `\[`."""
    html = escape(with_extensions(latex))
    return f"$${html}$$" if display else rf"\({html}\)"


_DIALECT = linked_media(Dialect(maths=_maths), "%24IMS-CC-FILEBASE%24/media")


class _CanvasCard(NamedTuple):
    xml: bytes
    """Not a tree, which would take many times the memory."""
    points: list[float]
    has_fixed_order: bool
    notices: Notices


def export(job: Job[LmsOptions]) -> Export:
    notices, markup = Notices(), Markup(_DIALECT)
    settled = markup, job.name, job.seed, job.options.hint_button
    cards = [piece(_card, question, *settled) for question in job.questions]
    for card in cards:
        notices.update(card.notices)
    ident = deck_identifier(job)
    points = f"{sum(points for card in cards for points in card.points):.6g}"
    shuffle = "false" if any(card.has_fixed_order for card in cards) else "true"
    manifest, settings = (
        template(TEMPLATES / name, ident=ident, title=job.title, points=points, shuffle=shuffle)
        for name in ("imsmanifest.xml", "assessment_meta.xml")
    )
    with etree.xmlfile(assessment := BytesIO(), encoding="UTF-8") as xml:
        xml.write_declaration()
        with (
            xml.element("questestinterop", xmlns=_QTI),
            xml.element("assessment", ident=ident, title=legal(job.title)),
        ):
            xml.write(etree.XML(_ONE_ATTEMPT))
            with xml.element("section", ident="root_section"):
                xml.flush()
                assessment.writelines(card.xml for card in cards)
    media = {f"media/{name}": file.read() for name, file in sorted(markup.media.items())}
    for path in media:
        entry = add(
            manifest[-1], "resource", identifier=identifier(path), type="webcontent", href=path
        )
        add(entry, "file", href=path)
    files = {
        "imsmanifest.xml": xml_bytes(manifest),
        f"{ident}/assessment_meta.xml": xml_bytes(settings),
        f"{ident}/{ident}.xml": assessment.getvalue(),
    }
    return Export({f"{job.name}.canvas.zip": zipped(files | media)}, notices=notices.lines())


def _card(
    question: Question, markup: Markup, deck: str, seed: int, folds_hints: bool
) -> _CanvasCard:
    notices, whole = Notices(), lay_out([question], markup, folds_hints)
    groups = [part for group in whole for part in within_limit(group, notices)]
    xml = b""
    for group in groups:
        _note_losses(group, notices)
        xml += etree.tostring(_group_element(group, deck, seed, markup), encoding="UTF-8") + b"\n"
    points = [group.items[0].points for group in groups]
    return _CanvasCard(xml, points, any(map(_has_fixed_order, groups)), notices)


def _group_element(group: ItemGroup, deck: str, seed: int, markup: Markup) -> Element:
    name = group.name
    ident = group_identifier(deck, group)
    items = [
        qti_item(item, f"{ident}v{item.variant}", name, f"{seed}{ident}{item.variant}", markup)
        for item in group.items
    ]
    if len(items) == 1:
        return items[0]
    section = etree.Element("section", ident=ident, title=legal(name))
    selection = add(add(section, "selection_ordering"), "selection")
    add(selection, "selection_number", "1")
    add(add(selection, "selection_extension"), "points_per_item", f"{group.items[0].points:.6g}")
    section.extend(items)
    return section


def _has_fixed_order(group: ItemGroup) -> bool:
    """Shuffling is all or nothing for a quiz. Without it, the order in the file is a drawn one."""
    responses = (box.response for box in group.items[0].boxes)
    return any(isinstance(r, Choose) and not r.shuffle and r.truth is None for r in responses)


def _note_losses(group: ItemGroup, notices: Notices) -> None:
    item = group.items[0]
    if any(isinstance(box.response, Order) for box in item.boxes):
        notices.add("steps became matching of each step to its place", group.question)
