"""Seeded inputs. A peer gets the same cards as cardproof, in its own format."""

import random
import re
from collections.abc import Iterable, Sequence
from itertools import cycle
from pathlib import Path

TOUR = Path(__file__).parent.parent / "tests/examples/tour.yaml"
GALLERY = Path(__file__).parent.parent / "examples/cards"

_VOCABULARY = (
    "cell enzyme membrane protein signal tissue neuron energy gene trait acid salt "
    "force field charge wave pressure volume orbit lens current mass spring photon"
)
_MATHS = (
    r"a^{{{}}} - b_{{{}}}",
    r"\frac{{m + {}}}{{{}}}",
    r"\prod_{{k={}}}^{{{}}} p_k q_k",
    r"P(X_{{{}}} \mid Y_{{{}}})",
    r"\sqrt{{{} \lambda^2 + {}}}",
)
_LETTERS = {
    "de": "abdeghiklmorstäöü",
    "ja": "かきくさしたなの日本語学生山川",
    "ar": "ابتجدرسعفقكلمنهوي",
}


def _card(source: str, card_id: str) -> str:
    """Its lines after the id."""
    found = re.search(rf"  - id: {card_id}\n((?:    .*\n|\n)+)", source)
    assert found, card_id
    return found[1]


def _numbered(card: str, n: int) -> str:
    return re.sub(r"question: (\|\n +)?", rf"\g<0>({n}) ", card, count=1)


class Writer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._random = random.Random(7)
        self._words = _VOCABULARY.split()

    def sentence(self) -> str:
        """About eleven words, one of them bold and one a formula; hardly ever the same twice."""
        pick = self._random
        first, second, bold, *rest = pick.choices(self._words, k=pick.randint(7, 13))
        formula = pick.choice(_MATHS).format(pick.randrange(1000), pick.randrange(1000))
        return " ".join(
            [first.title(), second, f"**{bold}**", *rest[:2], f"${formula}$", *rest[2:]]
        )

    def file(self, name: str, *pieces: str) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(pieces), "utf-8")

    def cards(self, name: str, cards: Iterable[str]) -> None:
        listed = (f"  - id: {Path(name).stem}-{n}\n{card}" for n, card in enumerate(cards))
        self.file(name, "bank: bench\ntitle: Bench\ncards:\n", *listed)

    def flashcards(self, name: str, count: int) -> list[tuple[str, str]]:
        pairs = [(f"{self.sentence()}?", f"{self.sentence()}.") for _ in range(count)]
        self.cards(name, (f"    question: {front}\n    answer: {back}\n" for front, back in pairs))
        return pairs

    def vocabulary(self, name: str, count: int, language: str) -> None:
        """Made-up terms, most of which share a meaning with another."""
        pick, letters = self._random, _LETTERS[language]
        senses = [f"{pick.choice(self._words)} {n}" for n in range(count)]
        cards = (
            f"  - id: w{n}\n    term: {''.join(pick.choices(letters, k=6))}\n"
            f"    definition: {', '.join(pick.sample(senses, pick.randint(1, 2)))}\n"
            for n in range(count)
        )
        head = f"language: {{term: {language}, definition: en}}\ndefaults: {{type: definition}}\n"
        self.file(name, f"bank: bench\n{head}cards:\n", *cards)

    def for_anki_yaml_tool(self, name: str, pairs: list[tuple[str, str]]) -> None:
        model = "{name: Basic, deck-name: Bench, fields: [Front, Back], templates: [%s]}"
        template = "{name: Card, qfmt: '{{Front}}', afmt: '{{Back}}'}"
        notes = (f"  - front: {front}\n    back: {back}\n" for front, back in pairs)
        self.file(name, f"config: {model % template}\ndata:\n", *notes)

    def choices(self, name: str, count: int) -> None:
        """Also writes the same questions for text2qti, in a .txt file."""
        cards, quiz = [], ["Quiz title: Bench\n"]
        for number in range(1, count + 1):
            question, right = f"{self.sentence()}?", self._random.choice("abcd")
            card = f"    type: choice\n    question: {question}\n    choices:\n"
            quiz.append(f"\n{number}.  {question}\n")
            for letter in "abcd":
                text = self.sentence()
                card += f"      - text: {text}\n" + "        correct: true\n" * (letter == right)
                quiz.append(f"{'*' if letter == right else ''}{letter})  {text}\n")
            cards.append(card)
        self.cards(name, cards)
        self.file(name.replace(".yaml", ".txt"), *quiz)

    def from_tour(self, name: str, card_id: str, copies: int = 1) -> None:
        card = _card(TOUR.read_text("utf-8"), card_id)
        self.cards(name, (_numbered(card, n) for n in range(copies)) if copies > 1 else [card])

    def from_gallery(self, name: str, ids: Sequence[str], count: int) -> None:
        """These cards in turn. Each copy has its own words, listing and drawing."""
        gallery = "".join(file.read_text("utf-8") for file in sorted(GALLERY.glob("*.yaml")))
        cards = []
        for n, card_id in zip(range(count), cycle(ids)):
            card = re.sub(r"```\w+\n +", rf"\g<0># {n}\n      ", _card(gallery, card_id))
            for path in re.findall(r"drawings/\S+\.svg", card):
                drawing = (GALLERY / path).read_text("utf-8")
                self.file(f"{n}/{path}", drawing.replace("</svg>", f"<desc>{n}</desc></svg>"))
            cards.append(_numbered(card.replace("drawings/", f"{n}/drawings/"), n))
        self.cards(name, cards)

    def exam(self, name: str, students: int) -> None:
        """A recipe of 20 questions, half of them computed: for a class, or with 0 for one paper."""
        self.from_tour("exam-cards/rates.yaml", "base-rate", 10)
        self.choices("exam-cards/choices.yaml", 10)
        rows = (f"Student {n},{1_000_000 + n}\n" for n in range(students))
        self.file(f"{name}.csv", "Name,ID\n", *rows)
        options = f"students: {name}.csv, spares: 0" if students else ""
        self.file(f"{name}.yaml", f"include: [exam-cards]\noutputs: {{exam: {{{options}}}}}\n")

    def long_solutions(self, name: str, count: int) -> None:
        def card() -> str:
            steps = "".join(
                f"      {self.sentence()}.\n\n      $$x_{{{k}}} = <<n + {k}>> \\cdot <<n/7>>$$\n\n"
                for k in range(20)
            )
            return (
                "    type: computed\n    vars: {n: 'between(1, 999)'}\n"
                f"    question: {self.sentence()} <<n>>?\n    answer: n/7\n"
                f"    checks: [7*answer - n == 0]\n    solution: |\n{steps}"
            )

        self.cards(name, (card() for _ in range(count)))

    def pictures(self, name: str, count: int) -> None:
        from PIL import Image

        for n in range(count):
            noise = Image.frombytes("RGB", (160, 100), self._random.randbytes(48_000))
            noise.save(self.folder / f"picture-{n}.png")
        card = "    question: {} ![noise](picture-{}.png)\n    answer: {}\n"
        self.cards(name, (card.format(self.sentence(), n, self.sentence()) for n in range(count)))
