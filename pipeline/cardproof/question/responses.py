"""The seven forms that a response takes, with their keys."""

from fractions import Fraction
from typing import NamedTuple

from cardproof.languages import Phrase
from cardproof.languages.signs import ENGLISH_SIGNS, Signs
from cardproof.text import Media, Text


class Number(NamedTuple):
    """One number to be graded. A response is right from `low` to `high`, ends included."""

    value: Fraction
    """Exact where it is rational, else good to 30 significant digits."""
    tolerance: Fraction
    """Absolute, and a terminating decimal. Zero only where `value` is one too."""
    exact: str
    """`18/67` or `4612`; an irrational number as a long decimal."""
    decimal: str
    """What a student would type, such as `0.269` or `3.1e-9`. It is within the tolerance."""

    @property
    def low(self) -> Fraction:
        return self.value - self.tolerance

    @property
    def high(self) -> Fraction:
        return self.value + self.tolerance


class Mistake(NamedTuple):
    """A wrong answer that is worth naming. It never grades as right."""

    text: Text
    why: Text | None = None
    entries: tuple[Number, ...] = ()
    """Under `Enter`: the numbers that match it, in the shape of the key."""
    credit: float = 0
    """The share of the points that it earns. Of two that match, the first counts."""
    origin: str = ""
    """What it is in the card, such as `mistakes.1`."""


class Mask(NamedTuple):
    id: int
    """The number of its Anki card."""
    box: tuple[float, ...]
    """Left, top, width and height, in fractions of the picture."""
    label: Text | None


class Occlusion(NamedTuple):
    """A picture with hidden parts."""

    heading: Text | None
    image: Media
    """Whole, for `pictures.masked` to copy. No front may show it."""
    masks: tuple[Mask, ...]
    """In the order of the numbers that the prompt shows on them."""


class Reveal(NamedTuple):
    """Recall the answer, then see it: open questions, definitions, pitfalls and formulas."""

    answer: Text
    mistakes: tuple[Mistake, ...] = ()
    """A pitfall's wrong answer, or a formula's typical slips."""
    accept: tuple[str, ...] = ()
    """If the answer is to be typed: every right spelling in plain text, the answer's first."""
    synonyms: tuple[str, ...] = ()
    """If it is not to be typed: other answers that are right, in plain text."""
    occlusion: Occlusion | None = None
    """For an output that can ask mask by mask. Any other has the prompt, which shows them all
    numbered, and `answer`, which shows the whole picture and the labels."""


class Option(NamedTuple):
    text: Text
    correct: bool
    why: Text | None = None
    credit: float = 0
    """The share of the points that a wrong one earns, where only one can be picked."""
    origin: str = ""
    """What it is in the card, such as `choices.2`."""
    entries: tuple[Number, ...] = ()
    """Its numbers, where a computed answer is asked as a choice."""


class Choose(NamedTuple):
    """Pick among options, of which at least one is correct."""

    options: tuple[Option, ...]
    many: bool = False
    """Whether to tick all that apply. It is the same in every variant, so it betrays nothing."""
    shuffle: bool = True
    truth: bool | None = None
    """The verdict, where the options are exactly True and then False."""


class AskedUnit(NamedTuple):
    """The student gives the unit, and any of the key's dimension will do."""

    table: str
    """JSON for `quantities.js`: the size and dimension of every unit that it reads."""
    size: str
    dimension: str
    """These two are the key's own, as in the table."""
    listed: tuple[tuple[str, Fraction], ...]
    """Usual spellings, the key's first, each with how many of it make one of the key's unit."""
    one_scale: bool = False
    """Whether it is a temperature, which is taken only on the key's own scale."""


class Enter(NamedTuple):
    """Type a number, or one for each entry of a vector or matrix."""

    answer: Text
    """The key as it is shown, without its unit."""
    entries: tuple[Number, ...]
    """Row by row."""
    shape: tuple[int, ...]
    """`()` for a number, `(n,)` for a vector, `(rows, columns)` for a matrix."""
    instruction: tuple[Phrase, ...]
    """The precision wanted, as sentences that are shown with the question."""
    unit: Text | None = None
    mistakes: tuple[Mistake, ...] = ()
    asked: tuple[int, ...] = ()
    """Where an LMS asks for only some entries: their indices. `entries` then holds only those."""
    power: int = 0
    """Where an LMS needs it scaled: the answer is typed multiplied by this power of ten."""
    is_complex: bool = False
    """Whether `entries` are real and imaginary parts in turn. `shape` counts both: it is `(2,)`
    for one number, and has twice the columns for a list or a matrix."""
    asked_unit: AskedUnit | None = None
    up_to: str = ""
    """How a response may differ from `entries`, which are in a standard form, and be right."""
    signs: Signs = ENGLISH_SIGNS
    """Those with which it is shown and typed."""

    @property
    def written_shape(self) -> tuple[int, ...]:
        """The shape where a complex number is written as one entry."""
        if not self.is_complex:
            return self.shape
        *rows, width = self.shape
        return (*rows, width // 2) if width > 2 else tuple(rows)


class FormulaTest(NamedTuple):
    """The points at which a typed formula must equal the key."""

    key: str
    """As it could be typed."""
    points: tuple[tuple[float, ...], ...]
    """Each holds a value for every symbol. Truth is 1 or 0."""
    values: tuple[tuple[float, ...], ...]
    """The key's entries at each point, row by row."""
    mistakes: tuple[tuple[tuple[float, ...] | None, ...], ...]
    """The same for each mistake, with None where it has no value."""
    moving: tuple[int, ...]
    """The places of the symbols that the constant or factor of `up_to` must be free of."""


class Sample(NamedTuple):
    """A formula's value at round numbers, for an output that takes only numbers."""

    where: tuple[str, ...]
    """LaTeX for a point. With two, this is the difference or quotient that `up_to` leaves fixed."""
    entries: tuple[Number, ...]
    digits: int
    """How many significant digits it takes to be sure of a mark."""


class FormulaKey(NamedTuple):
    symbols: tuple[str, ...]
    """Those that a response may use."""
    shape: tuple[int, ...]
    logic: bool
    """Whether it is true or false, and not a number."""
    up_to: str | None
    form: str | None
    variables: tuple[str, ...]
    """The symbols in which it is in partial fractions, or a completed square."""
    test: FormulaTest | None
    """None if the script cannot grade it, so that students mark themselves."""
    samples: tuple[Sample, ...]
    """Only where there are neither mistakes to choose among nor a `form`."""
    intervals: bool = False
    """Whether it is a set of real numbers. The test's points then ascend, with an end of the key
    or of a mistake at every second place, and the only sample holds the key's ends."""


class EnterFormula(NamedTuple):
    """Type a formula, a list of formulas, or a number in exact form."""

    answer: Text
    """The key as it is shown, without its unit."""
    formula: FormulaKey
    instruction: tuple[Phrase, ...]
    """The form that is wanted and what is left free, as sentences. It may be empty."""
    unit: Text | None = None
    mistakes: tuple[Mistake, ...] = ()
    signs: Signs = ENGLISH_SIGNS


class Gaps(NamedTuple):
    """Fill the gaps of the variant's prompt."""

    numbers: tuple[int, ...]
    """The cloze numbers in use, ascending."""
    wrong: tuple[tuple[int, Text], ...] = ()
    """Options for where a gap is asked as a choice, each with its cloze number."""


class Order(NamedTuple):
    """Put steps in order. They are held in the right one."""

    steps: tuple[Text, ...]


class Match(NamedTuple):
    """Give each left side its right side, which several may share."""

    lefts: tuple[Text, ...]
    rights: tuple[Text, ...]
    """No two alike. They are held in the order of the key, and the extra ones come last."""
    key: tuple[int, ...]
    """For each left side, the index of its right side."""

    @property
    def extra(self) -> tuple[Text, ...]:
        return tuple(right for index, right in enumerate(self.rights) if index not in self.key)

    @property
    def pairs(self) -> list[tuple[Text, Text]]:
        return [(left, self.rights[key]) for left, key in zip(self.lefts, self.key, strict=True)]


Response = Reveal | Choose | Enter | EnterFormula | Gaps | Order | Match
