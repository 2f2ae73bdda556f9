"""The words that outputs show to students: a catalogue for each language.

`en.yaml` has every key. A word is plain text, so whoever puts it into HTML or LaTeX escapes it.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cardproof.languages.locales import locale_of, with_parents
from cardproof.languages.signs import Signs, signs_of

Wording = str | Mapping[str, str]
"""A text, or one for each plural form of `{count}`, by the form's name in the CLDR."""
Wordings = Mapping[str, Wording]

SHIPPED = ("en", "de", "fr", "es", "pt", "it", "nl", "tr", "ru", "zh", "ja", "ar")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NO_SPACE_AFTER = "。！？：）"


class Phrase(NamedTuple):
    """Words that are in no language yet, such as the precision that an answer needs."""

    key: str
    values: tuple[tuple[str, object], ...] = ()


def phrase(key: str, /, **values: object) -> Phrase:
    """A value may be a phrase too."""
    return Phrase(key, tuple(values.items()))


class Catalogue:
    """Called with a key and the values of its placeholders, it gives the text."""

    def __init__(
        self, language: str, own: Mapping[str, Wordings] = {}, fallback: "Catalogue | None" = None
    ) -> None:
        """`own` are a project's words, by language. `fallback` speaks for a language with none."""
        self.is_stated = bool(language)
        """If not, it is English, beside cards that may be in any language."""
        self.language = language = language or "en"
        """The code that was asked for, such as `de-CH`. Numbers and hyphenation follow it."""
        self._codes = [code for code in with_parents(language) if code in SHIPPED or code in own]
        self._own, self._fallback = own, fallback
        self.written_in: str = (
            language if self._codes else fallback.written_in if fallback else "en"
        )
        """The language of the words, which is another where `language` has none."""

    def __call__(self, key: str, /, **values: object) -> str:
        wording = self.wording(key, values.get("count"))
        if not values:
            return wording
        return PLACEHOLDER.sub(lambda name: self._written(values[name[1]]), wording)

    def wording(self, key: str, count: object = None) -> str:
        """With its placeholders still in it, in the plural form that the count takes."""
        if isinstance(wording := self.wordings[key], str):
            return wording
        form = plural_rule(self.written_in)(float(str(count).replace(",", ".")))
        return wording.get(form) or wording["other"]

    def sentences(self, phrases: Iterable[Phrase]) -> str:
        written = "".join(text + space_after(text) for text in map(self._written, phrases))
        return written.rstrip(" ")

    def label(self, key: str) -> str:
        """With the colon of this language."""
        return self("label", label=self(key))

    def _written(self, value: object) -> str:
        if isinstance(value, Phrase):
            return self(value.key, **dict(value.values))
        return self.signs.in_words(f"{value:f}") if isinstance(value, Decimal) else str(value)

    def __repr__(self) -> str:
        return f"<Catalogue {self.language}>"

    @cached_property
    def wordings(self) -> Wordings:
        if not self._codes and self._fallback:
            return self._fallback.wordings
        layers = [shipped("en"), *(shipped(code) for code in self._codes if code in SHIPPED)]
        if self._codes and self.language not in SHIPPED:
            # Swiss German shows the examples of German, but with its own decimal sign.
            layers = [_with_decimal_sign(layer, self.signs.decimal) for layer in layers]
        layers += (self._own.get(code, {}) for code in self._codes)
        return {key: wording for layer in layers for key, wording in layer.items()}

    @cached_property
    def digest(self) -> bytes:
        """Of all that it was made from."""
        fallback = self._fallback and self._fallback.digest
        made_of = self.language, self.is_stated, self._own, fallback
        return sha256(ascii(made_of).encode()).digest()

    @cached_property
    def is_plain_english(self) -> bool:
        return self._codes == ["en"] and "en" not in self._own

    @cached_property
    def missing(self) -> list[str]:
        """The keys whose words are in another language than the one asked for."""
        if self._codes and self._codes[0] in SHIPPED:
            return []
        return [key for key in shipped("en") if not any(key in self._own[c] for c in self._codes)]

    @cached_property
    def direction(self) -> str:
        """`ltr` or `rtl`."""
        return "rtl" if runs_right_to_left(self.written_in) else "ltr"

    @cached_property
    def signs(self) -> Signs:
        return signs_of(self.language)

    def under(self, *prefixes: str) -> Wordings:
        return {key: text for key, text in self.wordings.items() if key.startswith(prefixes)}


def _with_decimal_sign(wordings: Wordings, sign: str) -> Wordings:
    return {
        key: re.sub(r"(?<=\d)[.,](?=\d)", sign, wording) if isinstance(wording, str) else wording
        for key, wording in wordings.items()
    }


def space_after(text: str) -> str:
    """Chinese and Japanese marks hold their own space."""
    return "" if text[-1:] in _NO_SPACE_AFTER else " "


def standard_code(code: str) -> str:
    """`pt_br` as `pt-BR`, and `ZH-hant` as `zh-Hant`."""
    language, *rest = re.split("[-_]", code.lower())
    cased = (
        tag.upper() if len(tag) == 2 else tag.title() if len(tag) == 4 else tag for tag in rest
    )
    return "-".join((language, *cased))


@cache
def shipped(language: str) -> Wordings:
    import yaml

    text = (Path(__file__).parent / f"{language}.yaml").read_text("utf-8")
    wordings: Wordings = yaml.load(text, yaml.CBaseLoader)
    return wordings


@cache
def plural_rule(language: str) -> Callable[[float], str]:
    """From a number to the name of its plural form."""
    locale = None if language == "en" else locale_of(language)
    return locale.plural_form if locale else lambda count: "one" if count == 1 else "other"


def runs_right_to_left(language: str) -> bool:
    locale = None if language == "en" else locale_of(language)
    return locale is not None and locale.text_direction == "rtl"


ENGLISH = Catalogue("")
