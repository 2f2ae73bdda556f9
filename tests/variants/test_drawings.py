"""An author's SVG, filled for each variant, and labels in any script."""

import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageOps

import cardproof
from cardproof.pictures.svg import from_svg
from cardproof.variants.drawing import Plot, Series, draw

CARD = """
    - id: circuit
      type: computed
      vars: {R: 'between(11, 13)', name: '"<a> & b"'}
      figures: {c: {svg: c.svg}}
      question: Double it. ![A circuit](figure:c)
      answer: 2*R
      checks: [answer - R == R]
"""
DRAW_IO = """<switch><foreignObject width="100%" height="100%"
 requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"><div
 xmlns="http://www.w3.org/1999/xhtml" style="font-size: 12px">&lt;&lt;<b>R</b>&gt;&gt; Ω</div>
</foreignObject>{}</switch>"""


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="200" height="40">{body}</svg>'


def checked(project, body, card=CARD):
    project.write("cards/c.svg", svg(body))
    project.cards(card)
    return cardproof.check()


def drawings(project, body):
    report = checked(project, body)
    assert report.ok, "\n".join(map(str, report.problems))
    return {
        variant.values["R"]: ElementTree.fromstring(variant.prompt.media[0].read())
        for variant in report.questions[0].variants
    }


def labels(root):
    return ["".join(label.itertext()) for label in root.findall(".//{*}text")]


@pytest.mark.parametrize(
    "body",
    [
        "<text><<R>> Ω</text>",
        "<text>&lt;&lt;R&gt;&gt; Ω</text>",
        "<text><![CDATA[<<R>> Ω]]></text>",
        '<text><tspan x="1 5">&lt;<tspan>&lt;R</tspan>&gt;</tspan><tspan>&gt; Ω</tspan></text>',
        DRAW_IO.format('<text x="9" y="9">&lt;&lt;R...</text>'),
        DRAW_IO.format('<image x="9" y="9" width="9" height="9" href="data:image/png;base64,"/>'),
    ],
)
def test_a_label_is_filled_however_an_editor_wrote_it(project, body):
    filled = drawings(project, body)
    assert {value: labels(root) for value, root in filled.items()} == {
        value: [f"{value} Ω"] for value in ("11", "12", "13")
    }
    assert "<<" not in "".join(filled["11"].itertext())


def test_a_value_stays_text_in_a_label_and_in_an_attribute(project):
    root = drawings(project, '<path d="M0 0h<<-R>>" class="<<name>>"/><text><<name>></text>')["12"]
    assert labels(root) == ["<a> & b"]
    assert root[0].attrib == {"d": "M0 0h-12", "class": "<a> & b"}


def test_an_edited_drawing_is_read_again(project):
    assert labels(drawings(project, "<text><<R>></text>")["11"]) == ["11"]
    assert labels(drawings(project, "<text><<R + 1>></text>")["11"]) == ["12"]
    assert labels(drawings(project, "<text><<R + 1>> V</text>")["11"]) == ["12 V"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("<text><<S>></text>", "`S`"),
        ("<text>&lt;&lt;R</text>", "never closed"),
        ("<text><<round(R/7, 1)>></text>", "the key uses all its digits"),
        ("<title><<R>></title>", "does not show"),
        ('<g style="display:none"><text><<R>></text></g>', "does not show"),
        ('<path aria-label="<<R>>" d="M0 0"/>', "drawn as outlines"),
        ("<flowRoot><flowPara><<R>></flowPara></flowRoot>", "flowed text"),
        ("<script/><text><<R>></text>", "`<script>`"),
        ("""<text fill="ur<<'l'>>(a.png)"><<R>></text>""", "outside it"),
    ],
)
def test_a_drawing_that_would_mislead_is_refused(project, body, said):
    report = checked(project, body)
    assert not report.ok
    assert said in str(report.problems[0])


def test_a_drawing_outside_the_project_is_not_read(project, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "c.svg"
    outside.write_text(svg("<text><<R>></text>"))
    project.cards(CARD)
    (project.root / "cards/c.svg").symlink_to(outside)
    assert "outside the project" in cardproof.check().problems[0].message


@pytest.mark.parametrize("figure", ["svg: c.svg", "points: [{x: R, y: 0}]"])
def test_a_figure_in_the_solution_does_not_count_as_shown(project, figure):
    card = CARD.replace("it. ![", "it.\n      solution: So ![").replace("svg: c.svg", figure)
    assert "does not show" in checked(project, "<text><<R>></text>", card).problems[0].message


def plotted(words):
    plot = Plot((Series("texts", ("t",), (0.0,), (0.0,)),), (), (), False, False)
    picture = Image.open(BytesIO(draw(plot, {("t", "text"): words}, ())))
    return ink(picture.crop((40, 40, picture.width - 40, picture.height - 40)))


def printed(words):
    return ink(Image.open(BytesIO(from_svg(svg(f'<text y="25">{words}</text>').encode()).data)))


def ink(picture):
    dark = ImageOps.invert(picture.convert("L")).point(lambda level: 255 * (level > 128))
    return dark.crop(dark.getbbox())


def stretches(picture):
    """How many runs of columns have ink."""
    return len(re.findall("1+", "".join(map(str, picture.getprojection()[0]))))


@pytest.mark.parametrize("render", [plotted, printed])
def test_labels_are_shaped_in_their_scripts(render):
    # Boxes would all look alike, and stand apart.
    for one, other in ("电阻", "กข", "कम"):
        assert render(f"R {one}").tobytes() != render(f"R {other}").tobytes()
    assert stretches(render("سلم")) == 1
    assert render("I क्ष").width < 0.9 * render("I कष").width
    assert render("I ที่").width == pytest.approx(render("I ท").width, rel=0.1)
    # The tall alef is written first, so it stands on the right.
    word = render("اس")
    assert word.crop((0, 0, word.width, word.height // 5)).getbbox()[0] > word.width / 2


@pytest.mark.parametrize("figure", ["svg: c.svg", "texts: [{x: R, y: 0, text: \U0003fff0}]"])
def test_a_letter_that_no_font_has_is_an_error_with_the_install_line(project, figure):
    checked(project, "<text><<R>> \U0003fff0</text>", CARD.replace("svg: c.svg", figure))
    [problem] = cardproof.build(to="cram").problems
    assert "no installed font has U+3FFF0" in problem.message
    assert "noto" in problem.remedy.lower()


def test_the_colours_of_a_light_and_a_dark_mode_print_as_the_light_ones():
    body = (
        '<rect width="200" height="40" style="fill: light-dark(rgb(255, 0, 0), var(--a, #123));"/>'
    )
    picture = Image.open(BytesIO(from_svg(svg(body).encode()).data))
    assert picture.convert("RGB").getpixel((50, 50)) == (255, 0, 0)


@pytest.mark.parametrize(("inches", "pixels"), [(0.5, 1000), (5, 1500), (20, 2000)])
def test_a_drawing_is_printed_as_finely_as_its_size_needs(inches, pixels):
    size = f'width="{inches}in" height="{inches / 2}in"'
    drawn = from_svg(f'<svg xmlns="http://www.w3.org/2000/svg" {size}/>'.encode())
    assert Image.open(BytesIO(drawn.data)).size == (pixels, pixels // 2)
    assert drawn.inches == (inches, inches / 2)
