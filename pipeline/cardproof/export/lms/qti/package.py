"""Write a QTI 2.1 package: a manifest, a test, its items and their media."""

from itertools import count

from lxml.builder import E

from cardproof.diagnostics import Fault, Refused
from cardproof.export.archive import zipped
from cardproof.export.job import Export, Job
from cardproof.export.lms.identifiers import deck_identifier, group_identifier
from cardproof.export.lms.markup import Markup
from cardproof.export.lms.online_exam import ExamSlot, slots_by_section
from cardproof.export.lms.qti.content import DIALECT, MEDIA
from cardproof.export.lms.qti.items import NAMESPACE, ItemWriter, score_declarations
from cardproof.export.xml_text import legal
from cardproof.export.xml_tree import Element, xml_bytes
from cardproof.source.exam_options import OnlineExamOptions

_PACKAGING = "http://www.imsglobal.org/xsd/imscp_v1p1"


def export(job: Job[OnlineExamOptions]) -> Export:
    package, name = _Package(job), deck_identifier(job)
    sections, total = [], 0.0
    for number, (section, slots) in enumerate(slots_by_section(job, package.markup), 1):
        # A test has no text of its own, so its instructions head the first section.
        texts = [job.options.instructions * (number == 1), section.instructions]
        sections.append(
            E.assessmentSection(
                *(E.rubricBlock(E.p(legal(text)), view="candidate") for text in texts if text),
                *map(package.add_slot, slots),
                identifier=f"section{number}",
                title=legal(section.title or job.title),
                visible="true",
            )
        )
        total += sum(slot.points for slot in slots)
    minutes = job.options.minutes
    test = E.assessmentTest(
        *score_declarations(total),
        *([E.timeLimits(maxTime=str(60 * minutes))] if minutes else []),
        E.testPart(
            # The feedback gives the key. So there is one attempt, and a timed test shows none.
            E.itemSessionControl(
                maxAttempts="1", showFeedback=str(not minutes).lower(), allowReview="true"
            ),
            *sections,
            identifier="part",
            navigationMode="nonlinear",
            submissionMode="individual",
        ),
        E.outcomeProcessing(
            E.setOutcomeValue(
                E.sum(E.testVariables(variableIdentifier="SCORE")), identifier="SCORE"
            )
        ),
        xmlns=NAMESPACE,
        identifier=name,
        title=legal(job.title),
    )
    return Export({f"{job.name}.qti.zip": package.zipped(name, test)})


class _Package:
    def __init__(self, job: Job[OnlineExamOptions]) -> None:
        self._job, self.markup, self._numbers = job, Markup(DIALECT), count(1)
        self._files: dict[str, bytes] = {}
        self._items: list[Element] = []
        """Their entries in the manifest."""

    def add_slot(self, slot: ExamSlot) -> Element:
        """Returns what stands for it in the test: an item, or a pool that gives one of its own."""
        job, group = self._job, slot.group
        pool, references = group_identifier(job.name, group), []
        # Students see titles, and a card's id is often its answer.
        title = f"{job.title} ({next(self._numbers)})"
        for item in group.items:
            name = f"{pool}v{item.variant}"
            writer = ItemWriter(item, slot.points, self.markup, job.options.hint_button)
            try:
                self._add_item(name, writer.write(name, title, group.name, f"{job.seed}{name}"))
            except Fault as fault:
                raise Refused(group.question.place.error(fault.message, fault.remedy)) from fault
            references.append(E.assessmentItemRef(identifier=name, href=f"{name}.xml"))
        if len(references) == 1:
            return references[0]
        return E.assessmentSection(
            E.selection(select="1"),
            *references,
            identifier=pool,
            title=legal(title),
            visible="false",
        )

    def _add_item(self, name: str, item: Element) -> None:
        paths = set()
        for element in item.iter("img", "object", "a"):
            path = element.get("src") or element.get("data") or element.attrib["href"]
            if path.startswith(MEDIA):
                paths.add(path)
                self._add_media(path, element)
        self._files[f"{name}.xml"] = xml_bytes(item)
        self._items.append(_resource(name, "item", *(E.file(href=path) for path in sorted(paths))))

    def _add_media(self, path: str, element: Element) -> None:
        name, media = path.removeprefix(MEDIA), self.markup.media
        if name in media:
            self._files[path] = self._files.get(path) or media[name].read()
            return
        from cardproof.pictures.bitmaps import SCREEN_DPI
        from cardproof.pictures.images import printable

        drawn = printable(media[name.removesuffix(".png")])
        self._files[path] = drawn.data
        element.set("width", element.get("width") or str(round(drawn.inches[0] * SCREEN_DPI)))

    def zipped(self, name: str, test: Element) -> bytes:
        needs = (E.dependency(identifierref=item.attrib["identifier"]) for item in self._items)
        manifest = E.manifest(
            E.metadata(E.schema("QTIv2.1 Package"), E.schemaversion("1.0.0")),
            E.organizations(),
            E.resources(_resource(name, "test", *needs), *self._items),
            xmlns=_PACKAGING,
            identifier=f"{name}m",
        )
        heads = {"imsmanifest.xml": xml_bytes(manifest), f"{name}.xml": xml_bytes(test)}
        return zipped(heads | self._files)


def _resource(name: str, kind: str, *children: Element) -> Element:
    href = f"{name}.xml"
    return E.resource(
        E.file(href=href), *children, identifier=name, type=f"imsqti_{kind}_xmlv2p1", href=href
    )
