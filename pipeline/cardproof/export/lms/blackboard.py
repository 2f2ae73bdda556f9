"""Write Blackboard's upload file: one question a line, with tabs between its fields.

Only the question types that both Original and Ultra courses take are used.
"""

from cardproof.export.asking.notices import Notices
from cardproof.export.asking.spelling import Spelling
from cardproof.export.job import Export, Job
from cardproof.export.lms.convert import Conversion, Problem
from cardproof.export.lms.forms import (
    Essay,
    Item,
    Numbers,
    Pick,
    Platform,
    Steps,
    with_fields,
)
from cardproof.export.lms.markup import linked_media
from cardproof.export.lms.scale import written
from cardproof.export.lms.shuffle import numbered_steps, shuffled_choices
from cardproof.source.options import LmsOptions
from cardproof.text.html import Dialect, escape

_MOST_ANSWERS = 100
_MOST_LINES = 250
_ONE_FIELD = str.maketrans({c: f"&#{ord(c)};" for c in "\t\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"})


def _maths(latex: str, display: bool) -> str:
    """Blackboard has one pair of delimiters for both kinds."""
    formula = f"$${escape(' '.join(latex.split()))}$$"
    return (
        f'<span style="display: block; text-align: center">{formula}</span>' if display else formula
    )


# Blackboard documents no precision, so it is taken to be no better than Canvas's.
_BLACKBOARD = Platform(
    linked_media(Dialect(maths=_maths), "media"),
    decimals=4,
    magnitude=15,
    embeds=(Spelling,),
    most_fields=10,
)


def export(job: Job[LmsOptions]) -> Export:
    # The file cannot group variants, so a test made from it would ask every one of them.
    kept = job.options.variants or 1
    questions = [question._replace(variants=question.variants[:kept]) for question in job.questions]
    conversion = Conversion(questions, _BLACKBOARD)
    notices, lines = conversion.notices, []
    for question in job.questions:
        if len(question.variants) > kept:
            notices.add("one variant was written; set `variants` for more", question)
    for problem in conversion.problems():
        lines += _lines(problem, job.seed, notices)
    advice = f"upload these {len(lines):,} lines in batches; Blackboard advises {_MOST_LINES} each"
    return Export(
        {f"{job.name}.blackboard.txt": "".join(lines).encode()},
        notices=notices.lines() + (advice,) * (len(lines) > _MOST_LINES),
    )


def _lines(problem: Problem, seed: int, notices: Notices) -> list[str]:
    question, lines = problem.question, []
    for item in problem.items:
        if obstacle := _obstacle(item):
            notices.add(f"left out, as an upload cannot hold {obstacle}", question, name_all=True)
            continue
        salt = f"{seed}/{question.topic.bank}/{problem.name}/{item.variant}"
        lines.append("\t".join(_fields(item, salt)) + "\r\n")
        form = item.tasks[0].form
        if isinstance(form, Steps):
            notices.add("steps became matching of each step to its place", question)
        if item.hints or item.feedback or item.points != 1 or _has_reasons(item):
            notices.add("hints, feedback and points were left out, as an upload has none", question)
    if len(lines) > 1:
        notices.add("variants are on adjacent lines; put each card's in a pool", question)
    return lines


def _has_reasons(item: Item) -> bool:
    form = item.tasks[0].form
    return isinstance(form, Pick) and any(choice.why for choice in form.choices)


def _obstacle(item: Item) -> str:
    form, answers = item.tasks[0].form, []
    if isinstance(form, Pick):
        answers = [choice.text for choice in form.choices]
    elif isinstance(form, Steps):
        answers = form.steps
    if len(answers) > _MOST_ANSWERS:
        return f"over {_MOST_ANSWERS} options"
    return "images or sounds" if any(map(_has_media, [item.text, *answers])) else ""


def _has_media(html: str) -> bool:
    return "<img " in html or "<audio " in html


def _fields(item: Item, salt: str) -> list[str]:
    if item.embedded:
        return _blanks(item)
    task, text = item.tasks[0], _html(item.text)
    match form := task.form:
        case Pick(truth=None):
            fields = ["MA" if form.many else "MC", text]
            for choice in shuffled_choices(form, salt):
                fields += _html(choice.text), "correct" if choice.correct else "incorrect"
            return fields
        case Pick():
            return ["TF", text, "true" if form.truth else "false"]
        case Numbers():
            return ["NUM", text, *map(written, form.entries[0])]
        case Spelling():
            return ["FIB", text, *_spellings(form)]
        case Steps():
            fields = ["MAT", text]
            for step, place in numbered_steps(form.steps, salt):
                fields += _html(step), f"Step {place}"
            return fields
        case Essay():
            return ["ESS", text] if _has_media(task.key) else ["ESS", text, _html(task.key)]


def _blanks(item: Item) -> list[str]:
    """Anything in square brackets is read as a blank. An empty field ends a blank's answers."""
    names = [f"blank{number}" for number in range(1, len(item.tasks) + 1)]
    text = item.text.replace("[", "&#91;").replace("]", "&#93;")
    fields = ["FIB_PLUS", _html(with_fields(text, [f"[{name}]" for name in names]))]
    for name, task in zip(names, item.tasks, strict=True):
        assert isinstance(task.form, Spelling)
        fields += name, *_spellings(task.form), ""
    return fields[:-1]


def _spellings(spelling: Spelling) -> list[str]:
    return [" ".join(text.split()) for text in spelling.accept[:_MOST_ANSWERS]]


def _html(html: str) -> str:
    """One field. In a spreadsheet, its first character must not start a formula or a quotation."""
    html = html.strip().translate(_ONE_FIELD)
    return f"<span>{html}</span>" if html.startswith(("=", "+", "-", "@", '"')) else html
