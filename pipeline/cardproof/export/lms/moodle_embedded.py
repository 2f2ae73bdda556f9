"""Moodle's embedded answers: input boxes written into a question's text as `{1:TYPE:…}`."""

import re
from fractions import Fraction
from math import gcd, lcm

from cardproof.export.asking.spelling import Spelling
from cardproof.export.lms.forms import Interval, Numbers, Pick, Task, with_fields
from cardproof.export.lms.moodle_grades import tick_grades
from cardproof.export.lms.moodle_text import FILES
from cardproof.export.lms.scale import written

_LOOKS_LIKE_A_BOX = re.compile(r"\{(?=\d*:[A-Z]|#)")
_BRACKETS = (
    "border: solid; border-width: 0 2px; border-radius: 0.8em; "
    "border-collapse: separate; border-spacing: 0.5em 0.2em"
)
_MEDIA = re.compile(r"<(?:img|audio)\b[^>]*>(?:</audio>)?")
# Moodle decodes entities once, and then drops the backslash from `\}` and `\#`.
_ESCAPES = str.maketrans({"&": "&amp;", "}": r"\}", "#": r"\#", "~": "&#126;"})


def embed(text: str, tasks: list[Task]) -> tuple[str, int]:
    """The text with a box for each task, and the mark that Moodle will give the question."""
    weights = _weights(tasks)
    boxes = [_boxes(task, weight) for task, weight in zip(tasks, weights, strict=True)]
    mark = sum(weight * _box_count(task) for task, weight in zip(tasks, weights, strict=True))
    return with_fields(_LOOKS_LIKE_A_BOX.sub("&#123;", text), boxes), mark


def literal(answer: str) -> str:
    """A typed answer in which `*` is no wildcard."""
    return answer.replace("*", r"\*")


def wrong_numbers(task: Task, index: int) -> list[tuple[Interval, str]]:
    """The mistakes for one box. Only the first match is shown, so it has every reason that fits."""
    slips = [(slip.entries[index], slip.why) for slip in task.slips]
    return [
        (entry, "".join([why for other, why in slips if entry.holds(other.value)]))
        for entry, _ in slips
    ]


def _box_count(task: Task) -> int:
    return len(task.form.entries) if isinstance(task.form, Numbers) else 1


def _weights(tasks: list[Task]) -> list[int]:
    """The weight of each box of a task. Moodle takes whole numbers only, so all may be scaled."""
    shares = [Fraction(task.points).limit_denominator(1000) / _box_count(task) for task in tasks]
    scale = lcm(*(share.denominator for share in shares))
    weights = [int(share * scale) for share in shares]
    common = gcd(*weights) if scale > 1 else 1
    return [weight // common for weight in weights]


def _boxes(task: Task, weight: int) -> str:
    match form := task.form:
        case Numbers():
            cells = [_number(task, entry, n) for n, entry in enumerate(form.entries)]
            if form.shape:
                cells = _equally_wide(cells)
            return _grid([_box(weight, "NUMERICAL", cell) for cell in cells], form.shape)
        case Spelling():
            kind = "SHORTANSWER_C" if form.case_matters else "SHORTANSWER"
            return _box(weight, kind, [f"={_escaped(literal(text))}" for text in form.accept])
        case Pick():
            return _pick(form, weight)
    raise TypeError(f"{type(form).__name__} cannot be embedded")


def _box(weight: int, kind: str, answers: list[str]) -> str:
    return f"{{{weight}:{kind}:{'~'.join(answers)}}}"


def _escaped(html: str) -> str:
    # After a backslash or an ampersand, the separator that follows would count as escaped.
    return html.translate(_ESCAPES) + " " * html.endswith(("\\", "&"))


def _feedback(why: str) -> str:
    """A box has no files of its own, so its feedback goes without them."""
    return why and "#" + _escaped(_MEDIA.sub("", why))


def _number(task: Task, key: Interval, index: int) -> list[str]:
    answers = [f"={written(key.value)}:{written(key.tolerance)}"]
    for (value, tolerance), why in wrong_numbers(task, index):
        if not key.holds(value):
            answers.append(f"%0%{written(value)}:{written(tolerance)}{_feedback(why)}")
    return answers


def _equally_wide(cells: list[list[str]]) -> list[list[str]]:
    """A box is as wide as its longest answer, so a wrong one is added lest the zeros show."""
    width = max(len(answer.partition(":")[0]) for cell in cells for answer in cell)
    return [[*cell, f"%0%{'9' * width}:0"] for cell in cells]


def _grid(cells: list[str], shape: tuple[int, ...]) -> str:
    if not shape:
        return cells[0]
    width = shape[1] if len(shape) == 2 else 1
    rows = "".join(
        "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells[start : start + width]) + "</tr>"
        for start in range(0, len(cells), width)
    )
    return f'<table style="{_BRACKETS}">{rows}</table>'


def _pick(pick: Pick, weight: int) -> str:
    """Buttons, never a drop-down, which cannot show maths."""
    texts, legend, shuffle = [choice.text for choice in pick.choices], "", pick.shuffle
    if any(FILES in text for text in texts):
        # Only the question's own text has files, so pictures are listed there, by number.
        pick = pick._replace(choices=sorted(pick.choices) if shuffle else pick.choices)
        legend = "<ol>" + "".join(f"<li>{choice.text}</li>" for choice in pick.choices) + "</ol>"
        texts, shuffle = [str(number + 1) for number in range(len(texts))], False
    right = sum(choice.correct for choice in pick.choices)
    penalty = tick_grades(right, len(texts) - right)[1] if pick.many else 0
    answers = [
        ("=" if choice.correct else f"%{penalty}%") + _escaped(text) + _feedback(choice.why)
        for choice, text in zip(pick.choices, texts, strict=True)
    ]
    kinds = ("MULTIRESPONSE", "MULTIRESPONSE_S") if pick.many else ("MCV", "MCVS")
    return legend + _box(weight, kinds[shuffle and pick.truth is None], answers)
