"""Deal a card's tasks into questions: together where the platform allows, else one by one."""

from collections.abc import Iterator

from cardproof.export.asking.spelling import Spelling
from cardproof.export.lms.forms import (
    Draft,
    Item,
    Numbers,
    Platform,
    Slip,
    Task,
    field,
    with_fields,
)
from cardproof.export.lms.markup import headed


def lay_out(drafts: list[Draft], platform: Platform) -> dict[str, list[Item]]:
    """The variants of each piece of the card, by the piece's name."""
    shared = _shared_places(drafts, platform)
    pieces: dict[str, list[Item]] = {}
    for variant, draft in enumerate(drafts, 1):
        for place, task in enumerate(draft.tasks):
            if place not in shared:
                name = task.name if len(draft.tasks) > 1 else ""
                for entry, single in _singles(task, platform):
                    item = _alone(draft, place, single, variant)
                    pieces.setdefault(f"{name} {entry}".strip(), []).append(item)
            elif place == shared[0]:
                pieces.setdefault("", []).append(_together(draft, shared, variant))
    return pieces


def _shared_places(drafts: list[Draft], platform: Platform) -> list[int]:
    """The tasks that go into one question. Every variant must agree, or a draw could miss one."""
    first = drafts[0]
    if len(first.tasks) == 1 and "\0" not in first.prompt:
        grid = any(isinstance(f := d.tasks[0].form, Numbers) and f.shape for d in drafts)
        if not grid:
            return []
    return [
        place
        for place in range(len(first.tasks))
        if all(isinstance(draft.tasks[place].form, platform.embeds) for draft in drafts)
    ][: platform.most_fields]


def _singles(task: Task, platform: Platform) -> Iterator[tuple[str, Task]]:
    """The task, or one for each entry of a matrix on a platform with no grid of boxes."""
    form = task.form
    if not isinstance(form, Numbers) or not form.shape or Numbers in platform.embeds:
        yield "", task
        return
    for index, entry in enumerate(form.entries):
        row, column = divmod(index, form.shape[-1])
        name = f"row {row + 1}, column {column + 1}" if form.shape[1:] else f"entry {index + 1}"
        yield (
            name,
            task._replace(
                form=Numbers((entry,), ()),
                instruction=f"<strong>Give {name} only.</strong> {task.instruction}",
                points=task.points / len(form.entries),
            ),
        )


def _alone(draft: Draft, place: int, task: Task, variant: int) -> Item:
    text, instruction = draft.prompt, task.instruction
    if "\0" in text:
        text = with_fields(text, [_blank(other) for other in draft.tasks])
    if len(draft.tasks) > 1:
        # A part may lean on those before it, as in "hence find".
        text += "".join(_ask(other) for other in draft.tasks[: place + 1] if other.ask)
        instruction = f"<strong>Answer {task.label} only.</strong> {instruction}"
    else:
        text += task.ask
    grid = isinstance(task.form, Numbers) and bool(task.form.shape)
    text += _instruction(instruction) + field(0) * grid
    feedback = _key(task, "") + draft.feedback
    return Item(text, [task], draft.hints, feedback, grid, variant)


def _together(draft: Draft, shared: list[int], variant: int) -> Item:
    """Typed gaps stand in the prompt's own words. The other tasks follow it, one below another."""
    boxes = {place: field(number) for number, place in enumerate(shared)}
    in_prompt = {int(place) for place in draft.prompt.split("\0")[1::2]}
    blanks, rows = [], []
    inline_instructions: dict[str, None] = {}
    for place, task in enumerate(draft.tasks):
        blanks.append(_blank(task))
        if place not in boxes:
            if task.ask and place < shared[-1] and place not in in_prompt:
                rows.append(_ask(task) + _instruction("This is a question of its own."))
        elif place in in_prompt and isinstance(task.form, Spelling):
            hint = task.ask.removeprefix("<p>").removesuffix("</p>")
            blanks[place] = boxes[place] + (hint and f" ({hint})")
            inline_instructions[task.instruction] = None
        else:
            rows.append(_row(task, boxes[place]))
    text = with_fields(draft.prompt, blanks) + "".join(map(_instruction, inline_instructions))
    tasks = [draft.tasks[place] for place in shared]
    feedback = "".join(_key(task, task.label) for task in tasks) + draft.feedback
    return Item(text + "".join(rows), tasks, draft.hints, feedback, True, variant)


def _row(task: Task, box: str) -> str:
    if task.ask or not task.label:
        return f"{_ask(task)}{_instruction(task.instruction)}<div>{box}</div><br>"
    return f"<p><strong>{task.label}</strong> <em>{task.instruction}</em></p><div>{box}</div><br>"


def _blank(task: Task) -> str:
    return f"<strong>___{task.label}___</strong>"


def _ask(task: Task) -> str:
    return headed(f"<strong>{task.label}</strong>", task.ask) if task.label else task.ask


def _instruction(instruction: str) -> str:
    return f"<p><em>{instruction}</em></p>"


def _key(task: Task, label: str) -> str:
    return task.key and headed(f"<strong>Answer{label and ' '}{label}:</strong>", task.key)


def slip_list(tasks: list[Task]) -> str:
    """Every mistake with its reason, for where the platform cannot tell which one was made."""
    rows = "".join(_slip(task, slip) for task in tasks for slip in task.slips if slip.why)
    return rows and f"<p><strong>Common mistakes:</strong></p><ul>{rows}</ul>"


def _slip(task: Task, slip: Slip) -> str:
    return f"<li>{headed(f'{task.label} {slip.text}:'.lstrip(), slip.why)}</li>"
