"""Whether a choice refers to others by letter, number or place, so that their order matters.

A false alarm only leaves a card unshuffled, while a miss can make its key false.
"""

import re
from functools import lru_cache
from string import punctuation
from unicodedata import normalize

_ALPHABETS = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnopqrstuvwxyz",
    "АБВГДЕЖЗ",
    "абвгдежз",
    "ΑΒΓΔΕΖΗΘ",
    "αβγδεζηθ",
    "أبجده",
    "אבגדהו",
    "कखगघङ",
    "กขคงจ",
    "가나다라마",
    "アイウエオ",
    "甲乙丙丁戊",
    "123456789",
    ("I", "II", "III", "IV", "V", "VI"),
    ("i", "ii", "iii", "iv", "v", "vi"),
)
_LABELS = {
    label: (alphabet, index)
    for alphabet, labels in enumerate(_ALPHABETS)
    for index, label in enumerate(labels[:8])
}
_NOT_WORDS = re.compile(r"\$\$.*?\$\$|\$[^$]*+\$|\\\(.*?\\\)|`.*?`|<<.*?>>|\]\(.*?\)", re.DOTALL)
# A run of one script, so that `A和B` has three. `1/2`, `1,5`, `2-3` and `d'A` are one each.
_TOKEN = (
    r"\d(?=,\d(?:,\d|\s[^\W\d]+\s\d))|(?<=,)\d\b|\d+(?:[-.,/:^]\d+)*%?(?![A-Za-z])"
    r"|[0-9A-Za-zÀ-ɏḀ-ỿ]+(?:['’-][A-Za-z]+)*|°[CF]|[ァ-ー]+|[\u0370-\u1dff]+|[가-힣]+|[^\W_]"
)
_SPACED = bytes.maketrans(punctuation.encode(), b" " * len(punctuation))
_SURE_LABELS = {label.encode() for label in _LABELS if label != "a"}
_NEAR = 4
"""The most tokens from one label to the next: `A noch auch B`."""

_BY_PLACE = (
    r"(of the|the two|the three|the four|both|neither) (above|below|preceding|previous|following)"
    r"|(all|none|answers?|options?|choices?) above|(first|last) (two|three)\b"
    r"|oben ?(genannt|stehend)|obig|vorstehend|bovenstaande|ovanstående|ovenstående|ci-dessus"
    r"|s précédentes|[oa]s anteriores|(respuestas|opciones|respostas|opções) (anteriores|acima)"
    r"|precedenti|di sopra|de mai sus|powyższ|výše uveden|fentiek|yukarıdaki|di atas|ở trên"
    r"|выше ?(перечисл|указ|назв)|вище ?(перерах|вказ|зазнач|назв)|перечисленн|παραπάνω"
    r"|ما سبق|أعلاه|הנ\"ל|موارد فوق|उपरोक्त|उपर्युक्त|ข้างต้น"
    r"|^以上|上述|上記|^위의? ?모|^[a-e]{2,4}[都均皆]"
)
_LONGEST_REFERENCE = 60


@lru_cache(maxsize=1)  # Every variant of a card asks in turn.
def refer_to_each_other(choices: tuple[str, ...]) -> bool:
    short = [text.lower() for text in choices if len(text) <= _LONGEST_REFERENCE]
    if any(re.search(_BY_PLACE, text) for text in short):
        return True
    texts = [_NOT_WORDS.sub(" _ ", choice) for choice in choices]
    # Most cards are cleared at once. The article `a` makes no reference without another label.
    joined = " ".join(texts).encode(errors="replace")
    if joined.isascii() and _SURE_LABELS.isdisjoint(joined.translate(_SPACED).split()):
        return False
    tokens = [re.findall(_TOKEN, normalize("NFKC", text)) for text in texts]
    pairs = [_has_pair(_labels(found, len(texts))) for found in tokens]
    if any(pairs):
        # Where nearly every choice has two labels or numbers, they name things in the question.
        plain = (not p and len(_numbers(t)) < 2 for p, t in zip(pairs, tokens, strict=True))
        return sum(plain) >= 2
    return sum(_has_single(found, own) for own, found in enumerate(tokens)) == 1


_Label = tuple[int, int, int]
"""Its place among the tokens, its alphabet, and the index of the choice that it would name."""


def _numbers(tokens: list[str]) -> list[str]:
    return [token for token in tokens if token[0].isdecimal()]


def _labels(tokens: list[str], total: int) -> list[_Label]:
    # Numbers are labels only if they rise, and none is past the last choice.
    numbers = _numbers(tokens)
    listed = numbers == [str(n) for n in range(1, total + 1) if str(n) in numbers]
    return [
        (place, *label)
        for place, token in enumerate(tokens)
        if (label := _LABELS.get(token)) and label[1] < total and (listed or not token.isdecimal())
    ]


def _has_pair(labels: list[_Label]) -> bool:
    """As in `Both A and B` or `1 und 3`."""
    return any(
        alphabet == other[1] and index != other[2] and other[0] - place <= _NEAR
        for number, (place, alphabet, index) in enumerate(labels, 1)
        for other in labels[number : number + _NEAR]
    )


def _has_single(tokens: list[str], own: int) -> bool:
    """One capital within a sentence, naming an earlier choice, as in `Same as A, but slower`."""
    capitals = [token for token in tokens[1:] if len(token) == 1 and token in _ALPHABETS[0]]
    return len(capitals) == 1 and _ALPHABETS[0].index(capitals[0]) < own
