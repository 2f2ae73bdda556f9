"""Write Moodle XML."""

import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import blake2b

from cardproof.export.asking.spelling import Spelling
from cardproof.export.job import Export, Job
from cardproof.export.lms.convert import Conversion, Problem
from cardproof.export.lms.forms import Item, Numbers, Pick, Platform
from cardproof.export.lms.markup import xml_bytes
from cardproof.export.lms.moodle_questions import Body, question_body
from cardproof.export.lms.moodle_text import DIALECT, FILES, text_element
from cardproof.source.options import LmsOptions
from cardproof.text import Media
from cardproof.text.html import escape

_FILE_NAME = re.compile(rf'src="{FILES}/([^"]+)"')
_LONGEST_NAME, _LONGEST_IDNUMBER = 240, 100

# Every interval is widened by 10^-28, so a smaller key would accept zero.
_MOODLE = Platform(
    DIALECT,
    decimals=24,
    magnitude=300,
    embeds=(Pick, Numbers, Spelling),
    compares_case=True,
)


def export(job: Job[LmsOptions]) -> Export:
    conversion = Conversion(job.questions, _MOODLE)
    writer = _Writer(conversion.media)
    several_banks = len({question.topic.bank for question in job.questions}) > 1
    lines, current = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"], ""
    for problem in conversion.problems():
        if (category := _category(job.title, problem, several_banks)) != current:
            current, path = category, text_element(category)
            lines.append(f'<question type="category"><category>{path}</category></question>')
        name = _name(problem.name)
        tags = "".join(f"<tag>{text_element(_name(tag))}</tag>" for tag in problem.question.tags)
        for item in problem.items:
            body = question_body(item, writer.html)
            for what in body.notices:
                conversion.notices.add(what, problem.question)
            suffix = f" #{item.variant}" if len(problem.items) > 1 else ""
            head = (
                f"<name>{text_element(name + suffix)}</name>"
                f"<idnumber>{_idnumber(problem, item)}</idnumber><tags>{tags}</tags>"
            )
            lines.append(writer.question(head, body))
    lines.append("</quiz>\n")
    files = {f"{job.name}.moodle.xml": xml_bytes("\n".join(lines))}
    return Export(files, notices=conversion.notices.lines())


def _category(title: str, problem: Problem, several_banks: bool) -> str:
    """A problem with variants has a category to itself, for a random question to draw from."""
    topic = problem.question.topic
    path = list(topic.path) if topic.path[:1] == (title,) else [title, *topic.path]
    if len(problem.items) > 1:
        path.append(f"{problem.name} ({topic.bank})" if several_banks else problem.name)
    return "$course$/top/" + "/".join(map(_category_name, path))


def _category_name(name: str) -> str:
    # `//` is a slash in a name. Moodle trims the spaces that keep it apart from a separator.
    name = _name(name).replace("/", "//")
    return f" {name} " if "/" in name else name


def _name(name: str) -> str:
    """Moodle cuts a name short at `<`."""
    return name[:_LONGEST_NAME].replace("<", "＜")


def _idnumber(problem: Problem, item: Item) -> str:
    idnumber = f"{problem.question.topic.bank}/{problem.name}/{item.variant}"
    if len(idnumber) > _LONGEST_IDNUMBER:
        digest = blake2b(idnumber.encode(), digest_size=8).hexdigest()
        idnumber = idnumber[: _LONGEST_IDNUMBER - len(digest)] + digest
    return escape(idnumber)


class _Writer:
    def __init__(self, media: Mapping[str, Media]) -> None:
        self._media = media
        self._encoded: dict[str, str] = {}

    def question(self, head: str, body: Body) -> str:
        hints = "".join([f'<hint format="html">{self.html(hint)}</hint>' for hint in body.hints])
        return (
            f'<question type="{body.kind}">{head}\n'
            f'<questiontext format="html">{self.html(body.text)}</questiontext>\n'
            f'<generalfeedback format="html">{self.html(body.feedback)}</generalfeedback>\n'
            f"<defaultgrade>{body.mark:.7g}</defaultgrade>{body.answers}{hints}\n</question>"
        )

    def html(self, html: str) -> str:
        """A text with its files. Moodle keeps those by field, so each use carries a copy."""
        text = text_element(html)
        if FILES not in html:
            return text
        names = dict.fromkeys(_FILE_NAME.findall(html))
        return text + "".join(self._file(name) for name in names if name in self._media)

    def _file(self, name: str) -> str:
        if name not in self._encoded:
            self._encoded[name] = b64encode(self._media[name].read()).decode()
        return f'<file name="{name}" path="/" encoding="base64">{self._encoded[name]}</file>'
