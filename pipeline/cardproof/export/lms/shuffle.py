"""A fixed order that betrays nothing, for platforms that show options as the file lists them."""

from cardproof.export.asking.shuffling import arrangement, shuffled
from cardproof.export.lms.forms import Choice, Pick


def shuffled_choices(pick: Pick, salt: str) -> list[Choice]:
    if not pick.shuffle or pick.truth is not None:
        return pick.choices
    return [pick.choices[index] for index in shuffled(len(pick.choices), salt)]


def numbered_steps(steps: list[str], salt: str) -> list[tuple[str, int]]:
    """Each step with its place, out of order."""
    order = arrangement(len(steps), salt, 0, scrambled=True)
    return [(steps[index], index + 1) for index in order]
