"""What notes hold, and what Anki's own renderer makes of it."""

import io
import json
import re
import wave

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from cardproof.export.anki import notes


def shown(html):
    """The words that show without a script."""
    soup = BeautifulSoup(html, "html.parser")
    for hidden in soup.select("script, style, template"):
        hidden.decompose()
    return " ".join(soup.get_text().split())


@pytest.fixture
def media(project):
    Image.new("RGB", (4, 4), "red").save(project.write("cards/dot.png", b""))
    for name, frames in (("ask", 10), ("tell", 20), ("hint", 30)):
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            file.setparams((1, 1, 8000, 0, "NONE", ""))
            file.writeframes(bytes(frames))
        project.write(f"cards/{name}.wav", sound.getvalue())


def test_a_plain_card_has_plain_fields_by_either_route(learner, deliver, monkeypatch):
    deliver("- {id: a, question: 'Is **this** $x<1$?', answer: It is.}")
    fields = learner.note("a").fields
    assert fields[:9] == [r"Is <strong>this</strong> \(x&lt;1\)?", "It is.", *[""] * 7]
    monkeypatch.setattr(notes, "_is_bare", lambda question, response: False)
    assert not deliver().updated


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $10, 100%, a<b, <script>, 2*3*4, λ ≤ ŷ², ğşı, Ωμέγα, Привет",
        "[sound:x.mp3] [[type:Answer]] [anki:tts lang=en]a[/anki:tts] [LaTeX]x[/LaTeX]",
        "{{Answer}} {{FrontSide}} &amp; <img src=x.png>",
    ],
)
def test_text_shows_as_typed(learner, deliver, text):
    deliver(f"- id: a\n  question: |\n    {text}\n  answer: A")
    card = learner.card("a")
    assert shown(card.question()) == text
    assert "[[type:" not in card.question()
    assert not card.question_av_tags()
    assert not learner.col.media.check().missing


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["::", ":", "{}", "{{x}}", "[$]", "[/$]", "a", "<"]), min_size=1))
def test_code_in_and_around_a_gap_never_disturbs_it(learner, deliver, pieces):
    code = "".join(pieces)
    text = f"`{code}` {{{{c1::`{code}`::`{code}`!}}}}"
    deliver(f"- {{id: a, type: cloze, text: {json.dumps(text)}, notes: '`{{{{c7::x}}}}`'}}")
    [card] = learner.note("a").cards()
    assert shown(card.question()) == f"{code} [{code}!]"
    assert shown(card.answer()) == f"{code} {code} Notes{{{{c7::x}}}}"


def test_gaps_work_inside_maths(learner, deliver):
    deliver(r"""
        - id: a
          type: cloze
          text: \(e^{{c1::\frac{a^{2}}{b_{1}}::50% of $z$}} + {{c2::y}}\)
    """)

    def formula(html):
        return re.sub(r"\\class\{.*?\}|[{} ]", "", shown(html))

    assert formula(learner.card("a").question()) == r"\(e^[\text50%ofz]+y\)"
    assert formula(learner.card("a", 2).question()) == r"\(e^\fraca^2b_1+[...]\)"
    assert r"{\frac{a^{2}}{b_{1}}}" in shown(learner.card("a").answer())


def test_nested_and_shared_gaps_each_make_their_card(learner, deliver):
    deliver("- {id: a, type: cloze, text: '{{c1::x {{c3::y}}}} {{c1,5::z:}}'}")
    fronts = {card.ord + 1: shown(card.question()) for card in learner.note("a").cards()}
    assert fronts == {1: "[...] [...]", 3: "x [...] z:", 5: "x y [...]"}
    learner.check_database()


def test_a_definition_goes_both_ways_with_translations_beside_the_term(project, learner, deliver):
    project.write("cardproof.yaml", "translations: [tr]\n")
    project.cards(
        """
        - id: a
          type: definition
          term: Hund
          definition: dog
          translations: {tr: köpek}
          fields: {Plural: Hunde}
        """,
        head="bank: test\ntitle: Test\nlanguage: {term: de, definition: en}\n",
    )
    deliver()
    forward, reverse = learner.note("a").cards()
    assert shown(forward.question()) == "Hund köpek"
    assert shown(reverse.question()) == "dog"
    assert shown(reverse.answer()).replace(" ", "") == "dogHundköpekPluralHunde"
    soup = BeautifulSoup(reverse.answer(), "html.parser")
    languages = {tag["lang"]: tag.get_text() for tag in soup.select("[lang]")}
    assert languages == {"en": "dog", "de": "Hund", "tr": "köpek"}


def test_the_browser_shows_one_variant_and_searches_them_all(learner, deliver):
    deliver("""
        - id: a
          type: computed
          vars: {n: 'choice(7001, 7003)'}
          question: Double <<n>>.
          answer: 2*n
          hints: [Add.]
          checks: [answer - n == n]
    """)
    sort_field = learner.col.db.scalar("select sfld from notes")
    assert sort_field in ("Double 7001.", "Double 7003.")
    assert shown(learner.card("a").question(browser=True, reload=True)) == sort_field
    assert learner.ids("7001") == learner.ids("7003") == ["a"]


def test_sounds_play_once_on_their_own_side_and_media_check_is_clean(learner, deliver, media):
    deliver("""
        - id: a
          vars: {n: 'between(1, 5)'}
          question: <<n>> ![](ask.wav) ![a dot](dot.png)
          answer: <<n>> ![](tell.wav)
          hints: ['![](hint.wav)']
    """)
    card, check = learner.card("a"), learner.col.media.check()
    assert [tag.filename[:3] for tag in card.question_av_tags()] == ["ask"]
    assert [tag.filename[:4] for tag in card.answer_av_tags()] == ["tell"]
    assert (list(check.missing), list(check.unused)) == ([], [])
    assert len(learner.col.media.files_in_str(card.note().mid, "".join(card.note().fields))) >= 4


def test_a_redrawn_image_arrives(project, learner, deliver, media):
    deliver("- {id: a, question: '![a dot](dot.png)', answer: A}")
    Image.new("RGB", (4, 4), "blue").save(project.root / "cards/dot.png")
    deliver()
    name = BeautifulSoup(learner.card("a").question(), "html.parser").img["src"]
    with Image.open(f"{learner.col.media.dir()}/{name}") as image:
        assert image.getpixel((0, 0)) == (0, 0, 255)
