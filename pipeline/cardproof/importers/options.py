"""The numbered or lettered options under a question, and which of them an answer names."""

import re
from collections import Counter
from itertools import groupby, pairwise, takewhile
from textwrap import dedent
from typing import NamedTuple

from cardproof.importers.document import parse

_OPTION = re.compile(
    r"\s*(?:[-•+] +|\* +)?(?P<star>\\?\*|[✓✔✅]\ufe0f? ?)?\(?(?P<label>[a-zA-Z]|\d{1,2})"
    r"(?:[)、．）]|(?<=\D)\.(?![a-z]\.)|\.(?![\da-z]\.|\d)|:(?= )| [-–] )\s*(?P<text>\S.*)"
)
_ROW_START = re.compile(r"\s*\(?[aA][.)]\s")
_NEXT_IN_ROW = re.compile(r"(?<=\S)(?:\t\s*+|\s{2,}+|\s(?=\(?[b-hB-H]\)))(?=\(?[b-hB-H][.)]\s+\S)")
_CHECKBOX = re.compile(r"\s*(?:[-*+] +|\d{1,2}\. +)?\[(?P<tick>[ xX*✓✔]?)\](?:\s(?P<text>.*))?")
_BOLD_LABEL = re.compile(r"\A(\s*+(?:[-*] +)?)(\*\*|<mark>|<u>)(\(?[a-hA-H][.):])(\*\*)? *")
_STRESSED = re.compile(
    r"(?>\*\*|<mark>|<u>)++((?:(?!\*\*|</?mark>|</?u>).)+)(?>\*\*|</mark>|</u>)++"
)
_PLACEHOLDER = re.compile(r"(?:(?:option )?\(?[a-h]|&shy|&nbsp)?[).:;]?", re.I)
"""What stands for an option whose code or picture is below it."""
_REMARK = re.compile(r"\W*(?:explanation|reference|source|note|reason|solution)|\W*\[.*\]\(", re.I)
CORRECT = "correct correcta correcto correcte correta correto corretta richtig doğru верно 正确"
TICKS = (*(f"({word})" for word in CORRECT.split()), "[correct]", "✓", "✔", "✅", " *", "\\*")
_OPERATOR_LAST = re.compile(r"[-+/^]\\?\*\Z")
"""The star of `ab+*` is no tick."""
_LABEL = r"\(?(?:[a-z]|\d{1,2})\)?"
_AND = r"(?: ?[,;&] ?(?:and )?| and )"
_LEAD_IN = re.compile(r"(?:the )?(?:correct )?(?:answers?|options?|choice)(?: is| are|:)? ", re.I)
_LETTERS = re.compile(r"(?=[A-H]{2})A?B?C?D?E?F?G?H?(?= *(?:\n|\Z))")
_EXPLAINED_LETTER = re.compile(r"\*\*(\(?[a-hA-H]\))\s*\*\*\s*[-–—:]\s*")
_LABELS = re.compile(
    rf"(?P<labels>{_LABEL}(?:{_AND}{_LABEL}){{0,25}})"
    r"(?:(?<=\))|[.:,](?!\d)|;\Z| *(?=\n|\Z)| +[-–—] | (?=\(|because\b|since\b))",
    re.I,
)


class ListedOption(NamedTuple):
    label: str
    text: str
    marked: bool = False
    """Ticked or starred as the right one."""


class SplitQuestion(NamedTuple):
    stem: str
    options: list[ListedOption]
    remark: str = ""
    """What follows the options."""


class _Line(NamedTuple):
    text: str
    option: ListedOption | None
    is_code: bool = False


class NamedOptions(NamedTuple):
    indices: set[int]
    remark: str = ""
    """What the answer goes on to say."""


def is_option(line: str) -> bool:
    return _option(line) is not None


def label_of(line: str) -> str:
    """An option's letter or number, in lower case. Empty for any other line."""
    return option.label if (option := _option(line)) else ""


def is_marked(line: str) -> bool:
    """Whether this is an option that is shown to be the right one."""
    option = _option(line)
    if option is None:
        return False
    return option.marked or (option.label.isalpha() and bool(_STRESSED.fullmatch(option.text)))


def options_in_a_row(line: str) -> list[str]:
    """The options of a line such as `a) 3   b) 4   c) 5`, as papers print short ones; else none."""
    if not _ROW_START.match(line):
        return []
    options = _NEXT_IN_ROW.split(line.strip())
    labels = [option.lstrip("(")[0].lower() for option in options]
    return options if len(options) > 1 and labels in _sequences(len(options)) else []


def split_options(question: str) -> SplitQuestion:
    """A question's options: 1, 2, … or a, b, … or boxes. Text may follow them if one is marked."""
    plain = SplitQuestion(question, [])
    if question.count("\n") < 1:
        return plain
    has_code = "```" in question or "~~~" in question
    code = {line.number for line in parse(question, 0).lines if line.fenced} if has_code else set()
    lines: list[_Line] = []
    for index, text in enumerate(question.split("\n")):
        row = [] if index in code else options_in_a_row(text) or [text]
        lines += [_Line(one, _option(one)) for one in row] or [_Line(text, None, is_code=True)]
    heads = _heads(lines)
    if not 2 <= len(heads) <= 26:
        return plain
    bodies = [lines[start + 1 : end] for start, end in pairwise(heads)]
    rest = lines[heads[-1] + 1 :]
    bodies.append(rest[: _length_of_last(lines[heads[-1]], rest, bodies)])
    options = _by_emphasis(
        [_whole(lines[at], bodies[index], index) for index, at in enumerate(heads)]
    )
    options = [option for option in options if option.text or option.marked]
    remark = _joined(rest[len(bodies[-1]) :])
    is_loose = any(_has_paragraph(body) for body in bodies)
    is_sure = any(option.marked or not option.label for option in options)
    if len(options) < 2 or ((remark or is_loose) and not is_sure):
        return plain
    return SplitQuestion(_joined(lines[: heads[0]]), options, remark)


def _heads(lines: list[_Line]) -> list[int]:
    """Where the options start. Numbered statements may stand above letters or boxes."""
    found = [(at, line.option.label) for at, line in enumerate(lines) if line.option and at]
    if boxes := [at for at, label in found if not label]:
        return boxes
    labels = [label for _, label in found]
    start = next((labels.index(first) for first in "a1" if first in labels), len(labels))
    is_run = labels[start:] in _sequences(len(labels) - start)
    return [at for at, _ in found[start:]] if is_run else []


def _length_of_last(head: _Line, rest: list[_Line], others: list[list[_Line]]) -> int:
    """How many lines belong to the last option, and not to the explanation that follows it."""
    blocks = [list(run) for _, run in groupby(rest, _kind)]
    kinds = [_kind(block[0]) for block in blocks]
    # It may have as many pieces of code, and as many pictures, as another option has.
    allowed: Counter[str] = Counter()
    for body in others:
        allowed |= Counter(kind for kind, _ in groupby(body, _kind))
    allowed["words"] = all(map(_has_paragraph, others))
    if head.option and _PLACEHOLDER.fullmatch(head.option.text):
        allowed |= Counter(kind for kind in kinds[:2] if kind in ("code", "picture"))
    length = 0
    for index, (block, kind) in enumerate(zip(blocks, kinds, strict=True)):
        is_wrap = not index and kind == "words" and not _REMARK.match(block[0].text)
        if kind != "blank" and not is_wrap and _indent(block[0]) <= _indent(head):
            allowed[kind] -= 1
            if allowed[kind] < 0:
                break
        elif kind == "words" and _REMARK.match(block[0].text):
            break
        length += len(block)
    return length


def _kind(line: _Line) -> str:
    if line.is_code or not (text := line.text.strip()):
        return "code" if line.is_code else "blank"
    return "picture" if text.startswith(("![", "<img")) else "words"


def _has_paragraph(body: list[_Line]) -> bool:
    return any(_kind(a) != "words" and _kind(b) == "words" for a, b in pairwise(body))


def _indent(line: _Line) -> int:
    return len(line.text) - len(line.text.lstrip())


def _joined(lines: list[_Line]) -> str:
    return dedent("\n".join(line.text for line in lines)).strip()


def _whole(head: _Line, body: list[_Line], index: int) -> ListedOption:
    option = head.option or ListedOption("", "")
    if not option.label and option.text[1:3] in (": ", ") ") and option.text[0] == chr(65 + index):
        option = option._replace(text=option.text[3:])
    if not body:
        return option
    wrapped = list(takewhile(lambda line: _kind(line) == "words", body))
    words = " ".join([option.text, *(line.text.strip() for line in wrapped)]).strip()
    below = _joined(body[len(wrapped) :])
    if below and _PLACEHOLDER.fullmatch(words):
        return option._replace(text=below)
    return option._replace(text=f"{words}\n\n{below}".strip())


def _by_emphasis(options: list[ListedOption]) -> list[ListedOption]:
    """Where only some lettered options are all bold, marked or underlined, those are the key."""
    found = [_STRESSED.fullmatch(option.text) for option in options]
    if all(found) or not any(found) or not options[0].label.isalpha():
        return options
    is_key = not any(option.marked for option in options)
    return [
        option._replace(text=one[1], marked=option.marked or is_key) if one else option
        for option, one in zip(options, found, strict=True)
    ]


def named_options(answer: str, options: list[ListedOption]) -> NamedOptions | None:
    """The options that an answer names by label or by text. None unless that is beyond doubt."""
    first, _, more = answer.partition("\n")
    by_text = _with_text(first, options)
    by_label = _by_label(answer, options)
    if by_label and by_text and by_label.indices != by_text:
        # With the options "1) 2" and "2) 4", the answer "2" may be either.
        return None
    return NamedOptions(by_text, more.strip()) if len(by_text) == 1 else by_label


def _by_label(answer: str, options: list[ListedOption]) -> NamedOptions | None:
    lines = [line for line in answer.split("\n") if line.strip()]
    if len(lines) > 1 and is_option(lines[0]) and is_option(lines[1]):
        # Either several options are copied out, or the "options" were sub-questions.
        copied = [_by_label(line, options) for line in lines]
        if any(one is None or one.remark for one in copied):
            return None
        return NamedOptions({index for one in copied if one for index in one.indices})
    if explained := _EXPLAINED_LETTER.match(answer):
        # Its explanation may well mention the other options.
        answer = f"{explained[1]}\n{answer[explained.end() :]}"
    answer = re.sub(r"\A\*\*([^*\n]+)\*\*", r"\1", answer)
    if run := _LETTERS.match(answer):
        answer = ", ".join(run[0]) + answer[run.end() :]
    lead_in = _LEAD_IN.match(answer)
    found = _LABELS.match(answer, lead_in.end() if lead_in else 0)
    if not found:
        return None
    places = {option.label: index for index, option in enumerate(options)}
    labels = [label.strip("()") for label in re.split(_AND, found["labels"].lower())]
    if not all(label in places for label in labels):
        return None
    indices, remark = (
        {places[label] for label in labels},
        answer[found.end() :].strip().lstrip(",; "),
    )
    first, _, more = remark.partition("\n")
    if repeated := _with_text(first, options):
        return NamedOptions(indices, more.strip()) if repeated == indices else None
    is_below = answer[found.end() :].lstrip(" ").startswith("\n") and len(first) > 3
    if not is_below and _names_another(first, options, indices):
        return None
    return NamedOptions(indices, remark)


def _names_another(remark: str, options: list[ListedOption], named: set[int]) -> bool:
    """Whether an answer goes on to a second option, as `a) yes b) no` and `1 - 2` do."""
    remark = remark.lower()
    others = [option for index, option in enumerate(options) if index not in named]
    labels = "|".join(option.label for option in others) or "(?!)"
    if re.search(rf"\A(?:(?:and|or)\b|(?:{labels})\Z)|\s\(?(?:{labels})(?:\)|\. )", remark):
        return True
    explains = ("because", "since", *(_bare(options[index].text).lower() for index in named))
    texts = (_bare(option.text).lower() for option in others)
    return not remark.startswith(explains) and any(len(t) > 2 and t in remark for t in texts)


def _with_text(text: str, options: list[ListedOption]) -> set[int]:
    """Case tells options apart where it must (CO and Co), and is otherwise ignored."""
    wanted = _bare(text)
    texts = [_bare(option.text) for option in options]
    exact = {index for index, one in enumerate(texts) if one == wanted}
    return exact or {index for index, one in enumerate(texts) if one.lower() == wanted.lower()}


def _bare(text: str) -> str:
    text = " ".join(text.split()).rstrip(".")
    return text[1:-1] if text[:1] + text[-1:] == "()" else text.strip("*")


def _sequences(count: int) -> list[list[str]]:
    places = range(count)
    return [[str(i + 1) for i in places], [chr(ord("a") + i) for i in places], [""] * count]


def _option(line: str) -> ListedOption | None:
    if found := _CHECKBOX.fullmatch(line):
        return ListedOption("", (found["text"] or "").strip(), bool(found["tick"].strip()))
    if not (found := _OPTION.fullmatch(_BOLD_LABEL.sub(_label_first, line))):
        return None
    text = re.sub(r"(?<=[✓✔✅])\ufe0f\Z", "", found["text"].strip())
    tick = next((tick for tick in TICKS if text.lower().endswith(tick) and text != tick), "")
    tick *= not _OPERATOR_LAST.search(text[-4:])
    text = text[: len(text) - len(tick)].rstrip()
    return ListedOption(found["label"].lower(), text, bool(tick or found["star"]))


def _label_first(found: re.Match[str]) -> str:
    """`**b)** Oslo` as `b) Oslo`, and `**b) Oslo**` as `b) **Oslo**`."""
    return f"{found[1]}{found[3]} " + ("" if found[4] else found[2])
