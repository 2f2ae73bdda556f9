"""A plot as a PNG. It is drawn only when an output asks for its bytes, and then cached."""

from functools import cache as once
from functools import partial
from pathlib import Path

from cardproof import cache
from cardproof.diagnostics import Fault, KeyPath, Place, Refused
from cardproof.processes import supervisor
from cardproof.text import Media
from cardproof.variants import drawing
from cardproof.variants.drawing import Labels, Plot


def picture(plot: Plot, labels: Labels, card: Place, path: KeyPath, decimal: str) -> Media:
    content = repr((plot, sorted(labels.items(), key=repr), decimal))
    entry = cache.entry("figures", _drawing_code(), content)
    read = partial(_png, entry, plot, labels, card, path, decimal)
    return Media(f"figure-{entry.name[:16]}.png", "image/png", read)


@once
def _drawing_code() -> bytes:
    """In a figure's name, since Anki keeps the picture that it has under a name."""
    files = "drawing.py", "lettering.py", "sheet.py"
    return b"".join(Path(__file__).with_name(file).read_bytes() for file in files)


def _png(
    entry: Path, plot: Plot, labels: Labels, card: Place, path: KeyPath, decimal: str
) -> bytes:
    try:
        return supervisor().draw(entry, drawing.draw, plot, labels, path, decimal)
    except Fault as fault:
        raise Refused(card.at(*path).problem(fault)) from None
