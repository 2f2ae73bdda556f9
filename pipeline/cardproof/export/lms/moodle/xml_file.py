"""Write Moodle XML."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from lxml import etree

from cardproof.diagnostics import refused
from cardproof.export.conversion.notices import Notices
from cardproof.export.job import Export, Job
from cardproof.export.lms.layout import Item, ItemGroup, lay_out
from cardproof.export.lms.markup import Markup
from cardproof.export.lms.moodle import names
from cardproof.export.lms.moodle.questions import describe
from cardproof.export.lms.moodle.stack.question import fill_stack_question
from cardproof.export.lms.moodle.text import DIALECT, FILES
from cardproof.export.lms.moodle.xml_questions import add_text, fill_question, moodle_text
from cardproof.export.lms.pictures import shrunk_to_fit, total_size
from cardproof.export.pieces import piece
from cardproof.export.xml_tree import Element, add
from cardproof.question import Question, Reveal
from cardproof.source.options import LmsOptions
from cardproof.text import Media

MAX_BYTES = 19_500_000
"""Many sites take no upload above 20 MB, and the importer holds the whole file in memory."""
_MOST_MEDIA_BYTES = 200_000_000

_SCALED = "points were scaled to give each box a whole number; set the mark in the quiz"
_START, _END = b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>', b"</quiz>\n"


class _MoodleCard(NamedTuple):
    categories: list[str]
    """One for each question."""
    questions: list[bytes | Element]
    """A tree takes many times the memory of its bytes, so only one that awaits files is kept."""
    is_scaled: bool


def export(job: Job[LmsOptions], ending: str = "moodle") -> Export:
    notices, markup = Notices(), Markup(DIALECT)
    several_banks = len({question.topic.bank for question in job.questions}) > 1
    title, seed, folds = job.title, job.seed, job.options.hint_button
    categories, questions = list[str](), list[bytes | Element]()
    for question in job.questions:
        card = piece(_card, question, markup, title, several_banks, seed, folds)
        categories += card.categories
        questions += card.questions
        if card.is_scaled:
            notices.add(_SCALED, question)
    advice = []
    if trees := [question for question in questions if not isinstance(question, bytes)]:
        room = MAX_BYTES - sum(len(_bytes(question)) for question in questions)
        if _embed_files(trees, markup.media, room - sum(len(c) + 100 for c in set(categories))):
            advice.append("pictures were made smaller, as Moodle needs a copy in every question")
    files = {
        f"{job.name}.{ending}{f'-{number}' * (number > 1)}.xml": document
        for number, document in enumerate(_documents(categories, map(_bytes, questions)), 1)
    }
    if len(files) > 1:
        advice.append(f"the questions are in {len(files)} files of under 20 MB; import each")
    return Export(files, notices=(*notices.lines(), *advice))


def _card(
    card: Question, markup: Markup, title: str, several_banks: bool, seed: int, folds_hints: bool
) -> _MoodleCard:
    categories, questions, is_scaled = [], list[bytes | Element](), False
    for group in lay_out([card], markup, folds_hints):
        categories += [_category(title, group, several_banks)] * len(group.items)
        for item in group.items:
            question = _question(group, item)
            if card.needs_algebra and not isinstance(item.boxes[0].response, Reveal):
                fill_stack_question(question, item, f"{seed}{names.idnumber(group, item)}", markup)
            else:
                fill_question(question, described := describe(item, markup))
                is_scaled |= abs(described.mark - item.points) > 1e-9
            has_files = markup.media and question.find(".//file") is not None
            questions.append(question if has_files else _bytes(question))
    return _MoodleCard(categories, questions, is_scaled)


def _question(group: ItemGroup, item: Item) -> Element:
    question = etree.Element("question")
    add_text(question, "name", names.question_name(group, item))
    add(question, "idnumber", names.idnumber(group, item))
    tags = add(question, "tags")
    for tag in group.question.tags:
        add_text(tags, "tag", names.plain_name(tag))
    return question


def _bytes(question: bytes | Element) -> bytes:
    return question if isinstance(question, bytes) else etree.tostring(question, encoding="UTF-8")


def _embed_files(questions: list[Element], media: Mapping[str, Media], room: int) -> bool:
    """Fills each `<file>`, and returns whether any picture had to be made smaller."""
    owners = [owner for question in questions for owner in question.iterfind(".//*[file]")]
    uses = Counter(file.attrib["name"] for owner in owners for file in owner.iterchildren("file"))
    # A copy has a longer name, and Base64 takes four bytes for three.
    files = shrunk_to_fit(media, uses, (room - 30 * uses.total()) * 3 // 4)
    if (size := total_size(files, uses)) > _MOST_MEDIA_BYTES:
        message = (
            f"Moodle needs a copy of a picture or sound in every question, which comes to "
            f"{size / 1e6:,.0f} MB; the limit is {_MOST_MEDIA_BYTES / 1e6:.0f} MB"
        )
        remedy = "Lower `variants`, or select fewer cards."
        raise refused(None, message, remedy)
    encoded = {name: b64encode(file.read()) for name, file in files.items()}
    for owner in owners:
        html = owner.findtext("text", "")
        for element in owner.iterchildren("file"):
            old = element.attrib["name"]
            folder, slash, name = files[old].name.rpartition("/")
            element.text = encoded[old]
            element.attrib.update({"name": name, "path": f"/{folder}{slash}"})
            html = html.replace(f"{FILES}/{old}", f"{FILES}/{files[old].name}")
        owner[0].text = moodle_text(html)
    return any(file.name != name for name, file in files.items())


def _documents(categories: list[str], questions: Iterable[bytes]) -> Iterator[bytes]:
    """As few files as hold the questions. Each starts by naming its first category."""
    lines, size, current = [_START], 0, ""
    for category, question in zip(categories, questions, strict=True):
        if size and size + len(question) > MAX_BYTES:
            yield b"\n".join([*lines, _END])
            lines, size, current = [_START], 0, ""
        if category != current:
            add_text(heading := etree.Element("question", type="category"), "category", category)
            current, question = category, _bytes(heading) + question
        lines.append(question)
        size += len(question)
    yield b"\n".join([*lines, _END])


def _category(title: str, group: ItemGroup, several_banks: bool) -> str:
    # `//` is a slash in a name. Moodle trims the spaces that keep it apart from a separator.
    path = names.category_path(title, group, several_banks)
    escaped = (f" {name.replace('/', '//')} " if "/" in name else name for name in path)
    return "$course$/top/" + "/".join(escaped)
