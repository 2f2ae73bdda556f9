import subprocess
from io import BytesIO

import pdfplumber
import pytest
from PIL import Image

import cardproof
from cardproof.export.paper import characters, document, engine
from tests.export.paper.reading import numbered_cards, recipe, text_of

LATIN = "$5 and $10, 100%, a<b, <script>, 2*3*4, λ ≤ ŷ², İğneşı, x--y"


def build(project):
    return project.build("cards/deck.yaml", to="cram")["deck.cram.pdf"]


@pytest.mark.parametrize(
    ("words", "program"),
    [(LATIN, "pdflatex"), (f"{LATIN}, λόγος, Привет, 中文, ひらがな, 𝐀𝗕", "lualatex")],
)
def test_text_reads_back_as_typed(project, words, program):
    project.cards(f"- {{id: a, question: '{words}', answer: '**{words}**'}}\n")
    pdf = build(project)
    assert text_of(pdf).replace(" ", "").count(words.replace(" ", "")) == 2
    assert pdf.with_suffix(".tex").read_text().startswith(f"% !TeX program = {program}")


def test_every_character_left_to_pdflatex_has_a_glyph(project):
    taught = [c for c in map(chr, range(0xA1, 0x2800)) if characters.set_up(c)[0] == "pdflatex"]
    project.cards(f"- {{id: a, question: Q, answer: '{' '.join(taught)}'}}\n")
    assert len(taught) > 400
    assert "ŷ" in text_of(build(project))


def test_titles_and_instructions_stay_text(project):
    words = r"\input{x} 100% a_b #1 & ^^5c ~"
    project.cards(numbered_cards(1), head=f"bank: b\ntitle: 'T {words}'\n")
    exam = f"{{instructions: 'I {words}', sections: [{{title: 'S {words}'}}]}}"
    recipe(project, f"{{exam: {exam}, workbook: , cram: , cards: }}", title=f"'{words}'")
    files = project.build()
    assert all(words in text_of(path) for name, path in files.items() if name.endswith(".pdf"))
    assert all(f"{c} {words}" in text_of(files["deck.exam-A.pdf"]) for c in "IS")


def test_a_missing_glyph_is_an_error_at_its_card(project):
    project.cards(numbered_cards(2) + "- {id: bird, question: Q, answer: \U000f0001}\n")
    report = cardproof.build("cards/deck.yaml", to="cram")
    [problem] = report.problems
    assert problem.position.line == 6 and "U+F0001" in problem.message
    assert not report.ok and not report.files


def test_a_latex_error_is_reported_at_its_card(project, monkeypatch):
    monkeypatch.setattr(document, "MATHS_PREAMBLE", document.MATHS_PREAMBLE + r"\let\pi\nil")
    project.cards(numbered_cards(2) + "- {id: bad, question: Q, answer: $\\pi$}\n")
    [problem] = cardproof.build("cards/deck.yaml", to="cram", pages=1).problems
    assert problem.position.line == 6 and "Undefined control sequence" in problem.detail


def test_a_missing_package_is_named_and_the_source_is_kept(project, monkeypatch):
    monkeypatch.setattr(document, "MATHS_PREAMBLE", r"\usepackage{nosuchpackage}")
    project.cards(numbered_cards(1))
    [problem] = cardproof.build("cards/deck.yaml", to="cram").problems
    assert "nosuchpackage.sty" in problem.message and "Install" in problem.remedy
    assert (project.root / "decks/deck/deck.cram.tex").exists()


def test_latex_is_stopped_at_the_time_limit(project, monkeypatch):
    monkeypatch.setattr(document, "MATHS_PREAMBLE", r"\def\x{\x}\x")
    monkeypatch.setattr(engine, "SECONDS", -1)
    project.cards(numbered_cards(1))
    [problem] = cardproof.build("cards/deck.yaml", to="cram").problems
    assert "ran out of time" in problem.message


def test_without_latex_the_stale_pdf_goes_and_the_source_compiles_elsewhere(project, monkeypatch):
    Image.new("RGB", (60, 40)).save(project.write("cards/dot.png", b""))
    project.cards("- {id: a, question: '![dot](dot.png)', answer: Kept}\n")
    pdf = build(project)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(project.root))
        report = cardproof.build("cards/deck.yaml", to="cram,json")
    assert not report.ok and "Install" in report.problems[0].remedy
    assert not pdf.exists() and pdf.with_name("deck.quiz.json").exists()
    command = ["pdflatex", "-interaction=batchmode", "deck.cram.tex"]
    subprocess.run(command, cwd=pdf.parent, check=True, capture_output=True)
    assert "Kept" in text_of(pdf)


@pytest.mark.parametrize("word", ["Same", "Тот"])
def test_a_pdf_has_the_same_bytes_each_time_and_is_compiled_once(project, monkeypatch, word):
    project.cards(f"- {{id: a, question: Q, answer: {word}}}\n")
    first = build(project).read_bytes()
    monkeypatch.setenv("CARDPROOF_CACHE", str(project.root / "other-cache"))
    assert build(project).read_bytes() == first
    monkeypatch.delattr(engine, "_compile")
    assert build(project).read_bytes() == first


def test_images_of_each_format_keep_their_shape_and_stated_size(project):
    turned = Image.Exif()
    turned[0x0112] = 6
    for name, options in {
        "a.png": {"dpi": (200, 200)},
        "b.jpg": {"exif": turned},
        "c.gif": {},
    }.items():
        saved = BytesIO()
        Image.new("RGB", (400, 100)).save(saved, Image.registered_extensions()[name[1:]], **options)
        project.write(f"cards/{name}", saved.getvalue())
    project.write(
        "cards/d.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="1in" height="2in"/>'
    )
    project.cards(
        "- {id: a, question: '![a](a.png) ![b](b.jpg) ![c](c.gif) ![d](d.svg)', answer: A}\n"
    )
    with pdfplumber.open(project.build("cards/deck.yaml", to="exam")["deck.exam-A.pdf"]) as pdf:
        images = [image for page in pdf.pages for image in page.images]
    assert [round(i["width"] / i["height"], 2) for i in images] == [4, 0.25, 4, 0.5]
    assert (round(images[0]["width"]), round(images[3]["width"])) == (144, 72)


@pytest.mark.parametrize("output", ["cards", "cram", "workbook"])
def test_a_first_word_is_never_taken_for_part_of_a_length(project, output):
    project.cards("""
        - {id: a, question: plus 2 in all, answer: minus 3 cm}
        - {id: b, type: definition, term: minuscule, definition: plush}
        - {id: c, question: "> minus 4 mm", answer: "- plus 5 pt", notes: minus 6 in}
    """)
    printed = text_of(project.build(to=output)[f"cards.{output}.pdf"])
    for words in ("plus 2 in", "minus 3 cm", "minuscule", "plush", "minus 4 mm", "plus 5 pt"):
        assert words in printed
