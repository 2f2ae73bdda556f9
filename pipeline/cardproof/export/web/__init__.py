"""Cards in a browser: the quiz page, and the card face that it shares with Anki."""

from pathlib import Path


def asset(*names: str, folder: Path = Path(__file__).parent) -> str:
    """The text of these templates, scripts or style sheets, one after another."""
    return "".join((folder / name).read_text("utf-8") for name in names)
