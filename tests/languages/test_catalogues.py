"""The shipped catalogues agree with each other, and with the code that asks for their words."""

import json
import re
from decimal import Decimal
from pathlib import Path

import pytest
from babel import Locale
from hypothesis import given
from hypothesis import strategies as st

from cardproof import languages
from cardproof.export.web.language import catalogues_script
from cardproof.languages import ENGLISH, PLACEHOLDER, SHIPPED, Catalogue, phrase, shipped
from cardproof.outputs import OUTPUTS

FOLDER = Path(languages.__file__).parent
OTHERS = [code for code in SHIPPED if code != "en"]
COUNTS = [*range(200), Decimal("0.5"), Decimal("1.5"), Decimal("2.5")]
# No other language has these, not even as a loan.
ONLY_ENGLISH = re.compile(
    r"\b(the|your?|and|with|answers?|give|each|this|it|to|write|choose|right|wrong)\b", re.I
)


def forms(wording):
    return {"other": wording} if isinstance(wording, str) else wording


def test_there_is_a_file_for_each_language_that_says_who_translated_it():
    assert {path.stem for path in FOLDER.glob("*.yaml")} == set(SHIPPED)
    for code in OTHERS:
        assert "language model" in (FOLDER / f"{code}.yaml").read_text().splitlines()[0]


@pytest.mark.parametrize("code", SHIPPED)
def test_a_catalogue_has_every_key_once(code):
    keys = re.findall(r"^([\w.]+):", (FOLDER / f"{code}.yaml").read_text(), re.M)
    assert sorted(keys) == sorted(shipped(code)) == sorted(shipped("en"))


@pytest.mark.parametrize("code", SHIPPED)
def test_a_word_has_the_placeholders_of_the_english_one(code):
    for key, wording in shipped(code).items():
        wanted = set(PLACEHOLDER.findall(ENGLISH.wording(key, 2)))
        for form, text in forms(wording).items():
            # Arabic says "two questions" in one word.
            spelt = {"count"} if (code, form) in (("ar", "one"), ("ar", "two")) else set()
            assert set(PLACEHOLDER.findall(text)) | spelt == wanted, (key, form)


@pytest.mark.parametrize("code", SHIPPED)
def test_a_word_with_plural_forms_has_those_of_its_language(code):
    needed = set(map(Locale(code).plural_form, COUNTS))
    for key, wording in shipped(code).items():
        if not isinstance(wording, str):
            assert set(wording) == needed, key
            assert not isinstance(shipped("en")[key], str), key
        elif not isinstance(shipped("en")[key], str) and key != "exam.points_short":
            # A Turkish noun keeps its singular after any number.
            assert needed == {"other"} or code == "tr", key


@pytest.mark.parametrize("code", OTHERS)
def test_no_translation_is_left_in_english(code):
    for key, wording in shipped(code).items():
        for text in forms(wording).values():
            assert not ONLY_ENGLISH.search(PLACEHOLDER.sub("", text)), key


def test_the_code_asks_only_for_words_that_exist():
    areas = "|".join({key.split(".")[0] for key in shipped("en") if "." in key})
    asked = re.compile(rf"""(?:["']|cpword{{)((?:{areas})\.[a-z_.]*[a-z])["'}}]""")
    sources = [p for p in FOLDER.parent.rglob("*.*") if p.suffix in (".py", ".js", ".tex")]
    found = {key for path in sources for key in asked.findall(path.read_text())}
    not_keys = re.compile(r".*\.(js|css|html|pdf|tex|py|yaml|in|log|aux)")
    found -= {output.exporter for output in OUTPUTS.values()}
    assert len(found) > 150
    unknown = {key for key in found if not ENGLISH.under(key) and not not_keys.fullmatch(key)}
    assert unknown == set()


@pytest.mark.parametrize(
    ("code", "count", "said"),
    [
        ("en", 1, "1 point"),
        ("en", Decimal("1.5"), "1.5 points"),
        ("de", Decimal("1.5"), "1,5 Punkte"),
        ("fr", Decimal("1.5"), "1,5 point"),
        ("ru", 21, "21 балл"),
        ("ru", 22, "22 балла"),
        ("ru", 12, "12 баллов"),
        ("ar", 2, "درجتان"),
        ("ar", 7, "7 درجات"),
        ("ja", 2, "2点"),
    ],
)
def test_a_count_takes_its_plural_form(code, count, said):
    assert Catalogue(code)("exam.points", count=count) == said


def test_japanese_sentences_have_no_space_between_them():
    phrases = [phrase("up_to.order"), phrase("ask.unit")]
    assert Catalogue("ja").sentences(phrases) == "順序は問わない。単位をつけて答えなさい。"
    assert ENGLISH.sentences(phrases) == "The order does not matter. Include the unit."


@given(st.text(alphabet='a/u"\\<>&{}[]()$\u2028'))
def test_any_word_reaches_a_script_whole_and_hidden_from_anki_html_and_mathjax(word):
    catalogues = {"de": {"one": word, "plural": {"other": word}}}
    script = catalogues_script(catalogues)
    assert json.loads(script.partition("catalogues = ")[2].rstrip(";\n")) == catalogues
    assert not re.search(r"\{\{|\}\}|<|\[|\\\(|\u2028", script)
