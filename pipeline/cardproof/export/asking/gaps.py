"""A cloze as a quiz asks it: every gap hidden at once."""

from cardproof.text import Gap, Text
from cardproof.text.html import to_html


def outer_gaps(prompt: Text) -> list[Gap]:
    """The gaps that can be seen, in reading order. A gap inside another is hidden with it."""
    outer: list[Gap] = []

    def visit(gap: Gap, content: str) -> str:
        # A gap is written after those inside it, though it starts before them.
        while outer and outer[-1].position > gap.position:
            outer.pop()
        outer.append(gap)
        return content

    to_html(prompt, gap=visit)
    return outer


def maths_blank(number: int) -> str:
    """What stands in a formula for a gap. No input box can."""
    return rf"{{\boxed{{\;({number})\;}}}}"
