"""Questions as a Moodle backup holds them: the rows of its database, and a record of each file."""

import re
from hashlib import sha1
from itertools import count
from typing import NamedTuple

from lxml import etree

from cardproof.diagnostics import Fault
from cardproof.export.lms.markup import Markup
from cardproof.export.lms.moodle.embedded import box_codes, with_boxes
from cardproof.export.lms.moodle.questions import Marking, MoodleQuestion
from cardproof.export.lms.moodle.text import files_in
from cardproof.export.xml_tree import Element, add, add_all

NULL = "$@NULL@$"
CONTEXT = 2
"""The quiz's own. At the course's level, a second restore would join the first one's pools."""
_MODULE_LEVEL = 70
_CODE = re.compile(r"\$@[A-Z][^@]*@\$")
_COMBINED_FEEDBACK = {
    f"{verdict}feedback{key}": value
    for verdict in ("correct", "partiallycorrect", "incorrect")
    for key, value in (("", ""), ("format", 1))
}


class QuestionLabels(NamedTuple):
    name: str
    idnumber: str = NULL
    tags: tuple[str, ...] = ()


def _plain(answer: str) -> str:
    """Outside HTML, nothing keeps a restore from replacing its own codes."""
    if code := _CODE.search(answer):
        message = f"this answer holds `{code[0]:.80}`, which Moodle's restore would rewrite"
        raise Fault(message, "Ask it as a choice, or use the `moodle` output.")
    return answer


class BackupQuestions:
    """Ids need only be unique within the file, as a restore gives new ones."""

    def __init__(self, markup: Markup) -> None:
        self._markup, self._ids = markup, count(1)
        self.categories = etree.Element("question_categories")
        self.files = etree.Element("files")
        self.contents: dict[str, bytes] = {}
        """Of the files, by path in the backup."""
        self._stored: dict[str, tuple[str, int]] = {}
        self._paths: dict[tuple[str, ...], Element] = {}

    def category(self, path: tuple[str, ...], *, shared: bool = True) -> Element:
        """One that is not shared is a pool, which no other card may join, whatever its name."""
        if shared and path in self._paths:
            return self._paths[path]
        parent = self.category(path[:-1]).attrib["id"] if path else 0
        category = self._row(self.categories, "question_category")
        add_all(
            category,
            name=path[-1] if path else "top",
            contextid=CONTEXT,
            contextlevel=_MODULE_LEVEL,
            contextinstanceid=1,
            info="",
            infoformat=0,
            stamp=f"cardproof+{category.attrib['id']}",
            parent=parent,
            sortorder=len(self.categories),
            idnumber=NULL,
        )
        add(category, "question_bank_entries")
        if shared:
            self._paths[path] = category
        return category

    def add(self, category: Element, labels: QuestionLabels, question: MoodleQuestion) -> str:
        """Returns the id of its entry in the question bank. Raises `Fault`."""
        if not question.weights:
            row = self._question(category, labels, question, question.markings[0].kind)
            self._add_marking(row, question.markings[0], False)
            return row.attrib["id"]
        numbers = [f"{{#{number}}}" for number in range(1, len(question.weights) + 1)]
        whole = question._replace(text=with_boxes(question, numbers))
        row, boxes = self._question(category, labels, whole, "multianswer"), []
        for code, weight, marking in zip(
            box_codes(question), question.weights, question.markings, strict=True
        ):
            box = MoodleQuestion(code, "", [], weight, [marking])
            child = self._question(category, QuestionLabels(labels.name), box, marking.kind, row)
            self._add_marking(child, marking, True)
            boxes.append(child.attrib["id"])
        plugin = add(row, "plugin_qtype_multianswer_question")
        self._row(plugin, "multianswer", question=row.attrib["id"], sequence=",".join(boxes))
        return row.attrib["id"]

    def add_description(self, category: Element, labels: QuestionLabels, html: str) -> str:
        """A text that stands among the questions, and asks nothing."""
        text = MoodleQuestion(html, "", [], 0, [])
        return self._question(category, labels, text, "description").attrib["id"]

    def _question(
        self,
        category: Element,
        labels: QuestionLabels,
        question: MoodleQuestion,
        kind: str,
        parent: Element | None = None,
    ) -> Element:
        entry = self._row(
            category[-1],
            "question_bank_entry",
            questioncategoryid=category.attrib["id"],
            idnumber=labels.idnumber,
            ownerid=NULL,
        )
        number = entry.attrib["id"]
        version = add(add(entry, "question_version"), "question_versions", id=number)
        add_all(version, version=1, status="ready")
        row = add(add(version, "questions"), "question", id=number)
        add_all(row, parent=0 if parent is None else parent.attrib["id"], name=labels.name)
        self._add_html(row, "questiontext", question.text)
        self._add_html(row, "generalfeedback", question.feedback)
        add_all(
            row,
            defaultmark=f"{question.mark:.7f}",
            penalty=question.penalty if parent is None else 0,
            qtype=kind,
            length=int(bool(question.markings)),
            stamp=f"cardproof+{number}",
            timecreated=0,
            timemodified=0,
            createdby=NULL,
            modifiedby=NULL,
        )
        for hint in question.hints:
            self._add_html(self._listed(row, "question_hint"), "hint", hint)
        for tag in labels.tags:
            self._listed(row, "tag", name=tag, rawname=tag)
        return row

    def _add_marking(self, row: Element, marking: Marking, embedded: bool) -> None:
        kind = marking.kind
        plugin = add(row, f"plugin_qtype_{kind}_question")
        ids = [] if kind in ("essay", "match") else self._add_answers(plugin, marking)
        match kind:
            case "numerical":
                asks = int(bool(marking.units))
                for name, multiplier in marking.units:
                    self._listed(plugin, "numerical_unit", multiplier=multiplier, unit=name)
                self._listed(
                    plugin,
                    "numerical_option",
                    showunits=0 if asks else 3,
                    unitsleft=0,
                    unitgradingtype=asks,
                    unitpenalty=1,
                )
                for number, (*_, margin) in zip(ids, marking.answers, strict=True):
                    self._listed(plugin, "numerical_record", answer=number, tolerance=margin)
            case "multichoice":
                self._row(
                    plugin,
                    kind,
                    layout=int(embedded),
                    single=int(marking.single),
                    shuffleanswers=int(marking.shuffle),
                    answernumbering="abc",
                    shownumcorrect=0,
                    showstandardinstruction=0,
                    **_COMBINED_FEEDBACK,
                )
            case "truefalse":
                true, false = ids
                self._row(
                    plugin, kind, trueanswer=true, falseanswer=false, showstandardinstruction=0
                )
            case "shortanswer":
                self._row(plugin, kind, usecase=int(marking.case_matters))
            case "ordering":
                self._row(
                    plugin,
                    kind,
                    layouttype=0,
                    selecttype=0,
                    selectcount=len(ids),
                    gradingtype=-1,
                    showgrading=1,
                    numberingstyle="none",
                    shownumcorrect=1,
                    **_COMBINED_FEEDBACK,
                )
            case "essay":
                essay = self._row(
                    plugin,
                    kind,
                    responseformat="editor",
                    responserequired=1,
                    responsefieldlines=5,
                    attachments=0,
                    attachmentsrequired=0,
                    responsetemplate="",
                    responsetemplateformat=1,
                )
                self._add_html(
                    essay, "graderinfo", marking.answers[0].text, "qtype_essay", owner=row
                )
            case "match":
                self._row(
                    plugin, "matchoptions", shuffleanswers=0, shownumcorrect=0, **_COMBINED_FEEDBACK
                )
                pairs = add(plugin, "matches")
                for left, right in zip(marking.lefts, marking.answers, strict=True):
                    pair = self._row(pairs, "match", answertext=_plain(right.text))
                    self._add_html(pair, "questiontext", left, "qtype_match", "subquestion")

    def _add_answers(self, plugin: Element, marking: Marking) -> list[str]:
        for place, (text, grade, feedback, _) in enumerate(marking.answers, 1):
            fraction = place if marking.kind == "ordering" else grade / 100
            row = self._listed(plugin, "answer", fraction=f"{fraction:.7f}")
            is_html = marking.has_html_answers
            stored = self._html(text, row, "question", "answer") if is_html else _plain(text)
            add_all(row, answertext=stored, answerformat=int(is_html))
            self._add_html(row, "feedback", feedback, area="answerfeedback")
        return [row.attrib["id"] for row in plugin[-1]]

    def _row(self, parent: Element, tag: str, /, **fields: object) -> Element:
        row = add(parent, tag, id=str(next(self._ids)))
        add_all(row, **fields)
        return row

    def _listed(self, parent: Element, tag: str, /, **fields: object) -> Element:
        """A row in the list of its kind. An empty list would stop the restore."""
        if not len(parent) or parent[-1].tag != f"{tag}s":
            add(parent, f"{tag}s")
        return self._row(parent[-1], tag, **fields)

    def _add_html(
        self,
        row: Element,
        field: str,
        html: str,
        component: str = "question",
        area: str = "",
        owner: Element | None = None,
    ) -> None:
        stored = self._html(html, row if owner is None else owner, component, area or field)
        add_all(row, **{field: stored, f"{field}format": 1})

    def _html(self, html: str, owner: Element, component: str, area: str) -> str:
        """Records the text's files, and keeps a restore from taking its words for a link."""
        for name in files_in(html):
            digest, size = self._store(name)
            folder, slash, base = name.rpartition("/")
            self._row(
                self.files,
                "file",
                contenthash=digest,
                contextid=CONTEXT,
                component=component,
                filearea=area,
                itemid=owner.attrib["id"],
                filepath=f"/{folder}{slash}",
                filename=base,
                filesize=size,
                mimetype=self._markup.media[name].mime,
                **dict.fromkeys(("status", "timecreated", "timemodified", "sortorder"), 0),
                **dict.fromkeys(("userid", "source", "author", "license", "reference"), NULL),
                **dict.fromkeys(("repositorytype", "repositoryid"), NULL),
            )
        return html.replace("$@", "$&#64;")

    def _store(self, name: str) -> tuple[str, int]:
        if name not in self._stored:
            data = self._markup.media[name].read()
            digest = sha1(data, usedforsecurity=False).hexdigest()
            self._stored[name] = digest, len(data)
            self.contents[f"files/{digest[:2]}/{digest}"] = data
        return self._stored[name]
