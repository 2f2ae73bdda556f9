"""Write a finished quiz as a Moodle backup of one activity."""

import json
from pathlib import Path

from lxml import etree

from cardproof.diagnostics import Fault, Refused, refused
from cardproof.export.archive import zipped
from cardproof.export.job import Export, Job
from cardproof.export.lms.markup import Markup
from cardproof.export.lms.moodle import names
from cardproof.export.lms.moodle.backup_questions import (
    CONTEXT,
    NULL,
    BackupQuestions,
    QuestionLabels,
)
from cardproof.export.lms.moodle.questions import describe
from cardproof.export.lms.moodle.text import DIALECT
from cardproof.export.lms.online_exam import ExamSlot, slots_by_section
from cardproof.export.xml_tree import Element, add, add_all, template, xml_bytes
from cardproof.source.exam_options import MoodleQuizOptions

_TEMPLATES = Path(__file__).parent / "templates"
_ACTIVITY = "activities/quiz_1"
_BEHAVIOURS = {
    "deferred": "deferredfeedback",
    "immediate": "immediatefeedback",
    "interactive": "interactive",
}
# When a student may see something: the bits of Moodle's review settings.
_DURING, _AFTER_THE_ATTEMPT, _AFTER_CLOSING = 0x10000, 0x01100, 0x00010
_MOST_POINTS = 99_999


def export(job: Job[MoodleQuizOptions]) -> Export:
    options, markup = job.options, Markup(DIALECT)
    quiz = _Quiz(job, markup)
    sections = slots_by_section(job, markup, options.hint_button)
    for section, slots in sections:
        quiz.add_section(section.title, section.instructions, slots)
    if (points := sum(slot.points for _, slots in sections for slot in slots)) > _MOST_POINTS:
        message = f"the quiz has {points:,.0f} points, and Moodle takes {_MOST_POINTS:,}"
        raise refused(None, message, "Lower `points`, or select fewer cards.")
    # A timed quiz is a test: those who finish early must not get the keys for the others.
    review = options.review or ("after_close" if options.minutes else "after_attempt")
    checks = _DURING * (options.behaviour != "deferred")
    keys = _AFTER_CLOSING | (_AFTER_THE_ATTEMPT | checks) * (review == "after_attempt")
    values = {
        "title": names.plain_name(job.title),
        "intro": quiz.paragraph(options.instructions),
        "seconds": str(60 * (options.minutes or 0)),
        "behaviour": _BEHAVIOURS[options.behaviour],
        "attempts": "0" if options.attempts == "unlimited" else str(options.attempts),
        "points": f"{points:.5f}",
        "always": str(_DURING | _AFTER_THE_ATTEMPT | _AFTER_CLOSING),
        "own_answers": str(keys | _DURING),
        "verdicts": str(keys | checks),
        "keys": str(keys),
    }
    activity = {
        name: template(_TEMPLATES / f"{name}.xml", **values)
        for name in ("quiz", "module", "grades")
    }
    activity["quiz"][0].extend([quiz.slots, quiz.sections])
    activity |= {"inforef": quiz.references(), "roles": etree.Element("roles")}
    documents = {
        "moodle_backup": template(_TEMPLATES / "moodle_backup.xml", **values),
        "questions": quiz.questions.categories,
        "files": quiz.questions.files,
        "groups": etree.Element("groups"),
        **{name: etree.Element(f"{name}_definition") for name in ("roles", "scales", "outcomes")},
        **{f"{_ACTIVITY}/{name}": root for name, root in activity.items()},
    }
    files = {f"{name}.xml": xml_bytes(root) for name, root in documents.items()}
    return Export({f"{job.name}.mbz": zipped(files | quiz.questions.contents)})


class _Quiz:
    def __init__(self, job: Job[MoodleQuizOptions], markup: Markup) -> None:
        self._job, self._markup = job, markup
        self._several_banks = len({question.topic.bank for question in job.questions}) > 1
        self.questions = BackupQuestions(markup)
        self.slots, self.sections = etree.Element("question_instances"), etree.Element("sections")
        self._count = self._pages = 0

    def paragraph(self, words: str) -> str:
        return words and f'<p dir="auto">{self._markup.plain(words)}</p>'

    def add_section(self, title: str, instructions: str, slots: list[ExamSlot]) -> None:
        add_all(
            add(self.sections, "section", id=str(len(self.sections) + 1)),
            firstslot=self._count + 1,
            heading=names.plain_name(title),
            shufflequestions=0,
        )
        if instructions:
            category = self.questions.category((names.plain_name(self._job.title),))
            labels = QuestionLabels(names.plain_name(title or instructions))
            entry = self.questions.add_description(category, labels, self.paragraph(instructions))
            self._add_fixed(entry, 0)
        for slot in slots:
            self._add_slot(slot)
            self._pages += 1

    def references(self) -> Element:
        """A random slot finds nothing in a category that is not listed here."""
        root = etree.Element("inforef")
        add(add(add(root, "grade_itemref"), "grade_item"), "id", "1")
        listed = add(root, "question_categoryref")
        for category in self.questions.categories:
            add(add(listed, "question_category"), "id", category.attrib["id"])
        return root

    def _add_slot(self, slot: ExamSlot) -> None:
        group, tries = slot.group, self._job.options.behaviour == "interactive"
        path = names.category_path(self._job.title, group, self._several_banks)
        category = self.questions.category(path, shared=len(group.items) == 1)
        tags = tuple(map(names.plain_name, group.question.tags))
        for item in group.items:
            labels = QuestionLabels(
                names.question_name(group, item), names.idnumber(group, item), tags
            )
            try:
                entry = self.questions.add(category, labels, describe(item, self._markup, tries))
            except Fault as fault:
                raise Refused(group.question.place.problem(fault)) from None
        if len(group.items) == 1:
            self._add_fixed(entry, slot.points)
            return
        pool = {
            "jointype": 1,
            "values": [int(category.attrib["id"])],
            "filteroptions": {"includesubcategories": False},
        }
        add_all(
            self._reference("question_set_reference", slot.points),
            questionscontextid=CONTEXT,
            filtercondition=json.dumps({"filter": {"category": pool}}),
        )

    def _add_fixed(self, entry: str, points: float) -> None:
        reference = self._reference("question_reference", points)
        add_all(reference, questionbankentryid=entry, version=NULL)

    def _reference(self, tag: str, points: float) -> Element:
        """Adds a slot, and returns the element that is to say where its question comes from."""
        self._count += 1
        slot = add(self.slots, "question_instance", id=str(self._count))
        add_all(
            slot,
            quizid=1,
            slot=self._count,
            page=self._pages + 1,
            requireprevious=0,
            maxmark=f"{points:.7f}",
        )
        reference = add(slot, tag, id=str(self._count))
        add_all(reference, usingcontextid=CONTEXT, component="mod_quiz", questionarea="slot")
        return reference
