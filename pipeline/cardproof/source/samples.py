"""The sample cards of `init`, which give way to a project's own unless they were edited."""

from hashlib import sha256

from cardproof.files import Guard
from cardproof.source.card_file import CardFile
from cardproof.source.document import read_text

FILE = "first-cards.yaml"


def _seal(lines: list[str]) -> str:
    digest = sha256("\n".join(lines).encode()).hexdigest()[:8]
    return f"# Left out of decks once this folder has other cards, unless you edit it. [{digest}]"


def sealed(text: str) -> str:
    """With a second line that tells whether the others have changed."""
    first, *rest = lines = text.splitlines()
    return "\n".join([first, _seal(lines), *rest, ""])


def without_samples(files: list[CardFile], guard: Guard) -> list[CardFile]:
    def gives_way(file: CardFile) -> bool:
        home = file.path.parent
        if not any(other is not file and other.path.is_relative_to(home) for other in files):
            return False
        lines = read_text(file.path, guard).splitlines()
        return lines[1:2] == [_seal(lines[:1] + lines[2:])]

    return [file for file in files if not (file.path.name == FILE and gives_way(file))]
