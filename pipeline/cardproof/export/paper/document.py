"""A LaTeX document: its source, its images and the cards that they came from."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardproof.diagnostics import Fault, Problem, Refused, error_at
from cardproof.export.job import Export
from cardproof.export.paper import characters, direction, engine, log
from cardproof.export.paper.breaks import LONG_WORD, breakable
from cardproof.export.paper.lines import breakable_lines
from cardproof.install import install_line
from cardproof.languages import ENGLISH, PLACEHOLDER, Catalogue, runs_right_to_left
from cardproof.question import Question
from cardproof.text import GapWriter, Text
from cardproof.text.latex import MATHS_PREAMBLE, escape

if TYPE_CHECKING:
    from cardproof.pictures.bitmaps import Bitmap

PAPER_MM = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

_INDENT_EMS, _LETTER_EMS = 3, 0.85
"""A list's indent, and the width of a bold capital."""
_LARGEST_INCHES, _SMALLEST_INCHES = 10, 0.01
_MARKS = "⒈⒉⒊⒋"
"""Stand-ins for LaTeX among words, which escaping leaves alone."""

_TEMPLATES = {
    "cram": ["cram"],
    "cards": ["cards"],
    "workbook": ["problems", "workbook"],
    "exam": ["problems", "exam", "sheet"],
}


class TypesetResult(NamedTuple):
    export: Export
    records: Sequence[log.Record] = ()
    """What the layout wrote to the log."""


class NamePages(NamedTuple):
    """Students' names that were set beforehand."""

    pages: Mapping[str, int] = {}
    """The page of each name. The next has it in bold."""
    files: Mapping[str, bytes] = {}


def command(name: str, *arguments: object) -> str:
    return f"\\{name}" + ("".join(f"{{{argument}}}" for argument in arguments) or "{}")


def pdf_string(words: str) -> str:
    """Words for a bookmark or the document's title, in a form that LaTeX does not read."""
    return f"<FEFF{' '.join(words.split()).encode('utf-16-be').hex()}>"


def words(text: str, long_word: int = LONG_WORD, language: str = "") -> str:
    """A title or an instruction, as typed."""
    lines = [line.strip() for line in text.strip().splitlines()]
    return r"\cpparagraph ".join(
        direction.directed(breakable(escape(line), long_word, language), line) for line in lines
    )


def one_line(title: str) -> str:
    return words(" ".join(title.split()))


def said(say: Catalogue, key: str, **values: object) -> str:
    """Words of the catalogue. A value that is a `str` is LaTeX already."""
    latex = {name: value for name, value in values.items() if isinstance(value, str)}
    marks = dict(zip(latex, _MARKS, strict=False))
    # The language gives the direction, as the words may be just a colon after a value.
    written = direction.directed(
        breakable(escape(say(key, **values | marks)), LONG_WORD), say("answer")
    )
    return written.translate({ord(marks[name]): latex[name] for name in latex})


class LatexDocument:
    def __init__(
        self, layout: str, title: str, say: Catalogue, paper: str, landscape: bool = False
    ) -> None:
        self.say = say
        self.mirrored = runs_right_to_left(say.language)
        self.layout, self.title = layout, title
        self.page_mm = PAPER_MM[paper][:: -1 if landscape else 1]
        self.entries: list[log.LoggedCard] = []
        self.names = NamePages()
        self._pictures: dict[str, Bitmap] = {}
        self._warnings: list[Problem] = []
        self._long_word = LONG_WORD

    def narrow_to(self, millimetres: float, points: float) -> None:
        """Say how short a line of text may be, in what size of type, so that every word fits it."""
        ems = millimetres * 72 / 25.4 / points
        self._long_word = max(2, min(LONG_WORD, int((ems - _INDENT_EMS) / _LETTER_EMS)))

    def enter(self, question: Question) -> int:
        """Add a card, and return the number by which the log will refer to it."""
        self.entries.append(log.LoggedCard(question, []))
        return len(self.entries)

    def text(
        self, card: int, text: Text | str, gap: GapWriter | None, languages: Sequence[str]
    ) -> str:
        """The LaTeX for one of a card's texts, or for its plain words.

        `languages` are those that it may be in. It is hyphenated only if there is no doubt.
        """
        entry = self.entries[card - 1]
        language = languages[0] if len(set(languages)) == 1 else ""
        if isinstance(text, str):
            latex = words(text, self._long_word, language)
        else:
            self._collect_images(entry.question, text)
            text = text._replace(nodes=breakable_lines(text.nodes))
            latex = direction.to_directed_latex(text, gap, self.mirrored).strip()
            latex = breakable(latex, self._long_word, language)
        latex = characters.in_own_forms(latex, languages)
        entry.texts.append(unicodedata.normalize("NFC", latex))
        return latex

    def name(self, name: str) -> str:
        """The LaTeX for a student's name, which takes the size and weight of the type around it."""
        if page := self.names.pages.get(name):
            return command("cpname", page)
        return characters.in_own_forms(one_line(name), [self.say.language])

    def _collect_images(self, question: Question, text: Text) -> None:
        for media in text.media:
            if media.mime.startswith("image/") and media.name not in self._pictures:
                from cardproof.pictures.images import printable

                try:
                    self._pictures[media.name] = picture = printable(media)
                except Fault as fault:
                    raise Refused(question.place.problem(fault)) from fault
                if picture.damaged:
                    message = "an image of this card is damaged, and may print only in part"
                    remedy = "Save or download it again."
                    self._warnings.append(question.place.warning(message, remedy, media.name))

    def typeset(self, stem: str, body: str, page: str = "") -> TypesetResult:
        """Compile the document as `stem`.pdf, and keep its source and images beside it.

        `page` is LaTeX that sets up the page, ahead of the body.
        """
        program, source = self._source(body, page)
        images = {self._path(name): image.data for name, image in self._pictures.items()}
        images |= self.names.files
        files = {f"{stem}.tex": source.encode(), **images}
        pdf = f"{stem}.pdf"
        export = Export(files)
        run = engine.run(program, source, images, stem)
        if run is None:
            detail = f"{stem}.tex can be compiled elsewhere, such as on Overleaf."
            message = f"{pdf} was not made: {program} is not installed"
            missing = error_at(None, message, install_line(), detail)
            return TypesetResult(export._replace(unfinished=(missing,)))
        records = log.read(run.log)
        if run.pdf is None and (absent := log.missing_parts(records, pdf)):
            return TypesetResult(export._replace(unfinished=(absent,)))
        problems = self._warnings + log.problems(records, self.entries, pdf)
        if run.pdf is not None:
            files[pdf] = run.pdf
        elif run.timed_out or not any(problem.severity == "error" for problem in problems):
            cause = "ran out of time" if run.timed_out else "stopped without giving a reason"
            remedy = "Select fewer cards, or check that LaTeX works on this machine."
            problems.append(error_at(None, f"{program} {cause} on {pdf}", remedy))
        return TypesetResult(export._replace(problems=tuple(problems)), records)

    def digest(self, body: str) -> bytes:
        """Of all that decides how the body prints."""
        images = (image.data for image in self._pictures.values())
        return sha256(b"".join([self._source(body, "")[1].encode(), *images])).digest()

    def _template_words(self) -> str:
        """Defines each `\\cpword{key}` of the templates. Its placeholders become arguments."""
        templates = "".join(map(_template, ("common", *_TEMPLATES[self.layout])))
        lines = []
        for key in dict.fromkeys(re.findall(r"\\cpword\{([\w.]+)\}", templates)):
            names = PLACEHOLDER.findall(ENGLISH.wording(key))
            latex = said(self.say, key, **{name: f"{{#{n}}}" for n, name in enumerate(names, 1)})
            lines.append(command("cpnewword", key, len(names), latex) + "\n")
        return "".join(lines)

    def _path(self, name: str) -> str:
        return f"{self.layout}-images/{Path(name).stem}.{self._pictures[name].suffix}"

    def _source(self, body: str, page: str) -> tuple[str, str]:
        content = f"{self._template_words()}{page}\n\\begin{{document}}\n{body}\n\\end{{document}}"
        content = direction.on_page(unicodedata.normalize("NFC", content), self.mirrored)
        program, character_setup = characters.set_up(content, self.say.language, self.mirrored)
        has_directions = self.mirrored or direction.RIGHT_TO_LEFT.search(content)
        images = [
            command("cpdeclareimage", name, self._path(name), *_bounded(image.inches))
            for name, image in self._pictures.items()
        ]
        lines = [
            f"% !TeX program = {program}",
            f"% Made by cardproof, which replaces this file at each build. Compile with {program}.",
            r"\documentclass[11pt]{article}",
            r"\def\DoNotLoadEpstopdf{}",
            MATHS_PREAMBLE,
            r"\makeatletter",
            *map(_template, (program, "common", *_TEMPLATES[self.layout])),
            _template("right_to_left") if has_directions else "",
            _lua("fonts") if program == "lualatex" else "",
            r"\makeatother",
            character_setup + r"\cpmirrorpages" * self.mirrored,
            r"\cphyphenated" * ("\\-" in content),
            command("cppaper", *(f"{side}mm" for side in self.page_mm)),
            command("pdfinfo", f"/Title {pdf_string(self.title)} /Creator (cardproof)"),
            *images,
            content,
        ]
        return program, "\n".join(lines) + "\n"


def _bounded(inches: tuple[float, float]) -> list[str]:
    """TeX cannot measure more than a few metres, nor scale what has no size."""
    scale = min(1, _LARGEST_INCHES / max(*inches, _SMALLEST_INCHES))
    return [f"{max(side * scale, _SMALLEST_INCHES):.3f}in" for side in inches]


@cache
def _template(name: str, suffix: str = "tex") -> str:
    return (Path(__file__).parent / "tex" / f"{name}.{suffix}").read_text(encoding="utf-8")


def _lua(name: str) -> str:
    """Lua within the source, with the characters that TeX would read as its own made plain."""
    plain = r"\@makeother\%\@makeother\#\@makeother\~\endlinechar10\relax"
    return f"\\begingroup{plain}\\expandafter\\endgroup\\directlua{{\n{_template(name, 'lua')}}}%"
