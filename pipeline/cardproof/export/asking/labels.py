"""The headings that cardproof itself adds to a card."""

from cardproof.question import Remark

_HEADINGS = {"reason": "Why", "solution": "Solution", "notes": "Notes", "source": "Source"}


def remark_heading(remark: Remark) -> str:
    return _HEADINGS.get(remark.role, remark.label)


def part_label(index: int) -> str:
    """`(a)` to `(z)`, then `(aa)`."""
    return f"({chr(ord('a') + index % 26) * (index // 26 + 1)})"
