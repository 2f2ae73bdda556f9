import base64
import random
import re
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest
from PIL import Image, ImageChops, ImageStat

import cardproof
from tests.export.lms.reading import moodle_questions, prompt

CARD = """
- id: c%d
  type: computed
  vars: {n: 'between(2, 999)'}
  question: '![it](%s) Add %d to <<n>>.'
  answer: n + %d
"""


def cards(project, file):
    project.cards("".join(CARD % (n, file, n, n) for n in range(5)))


def photo():
    """Smooth shapes under grain, as a camera gives them."""
    noise = random.Random(1)
    shapes = Image.frombytes("RGB", (24, 16), noise.randbytes(24 * 16 * 3)).resize((2400, 1600))
    grain = Image.frombytes("RGB", shapes.size, noise.randbytes(2400 * 1600 * 3))
    return Image.blend(shapes, grain, 0.1)


@pytest.mark.parametrize("file", ["photo.jpg", "photo.png"])
def test_a_photo_that_many_questions_share_fits_and_still_looks_the_same(project, file):
    upright, exif = photo(), Image.Exif()
    exif[0x0112] = 6  # Stored on its side, to be turned when it is shown.
    upright.rotate(90, expand=True).save(project.write(f"cards/{file}", b""), quality=95, exif=exif)
    assert (project.root / "cards" / file).stat().st_size > 1_000_000
    cards(project, file)
    (path,) = project.build("cards", to="moodle").values()
    questions = moodle_questions(path)
    assert len(questions) == 100
    assert path.stat().st_size < 20_000_000
    copy = questions["c4 #20"].find("questiontext/file")
    assert f'@@/{copy.get("name")}"' in prompt(questions["c4 #20"])
    shown = Image.open(BytesIO(base64.b64decode(copy.text))).convert("RGB")
    assert shown.width >= 800
    assert shown.width / shown.height == pytest.approx(1.5, abs=0.01)
    assert max(ImageStat.Stat(ImageChops.difference(shown, upright.resize(shown.size))).rms) < 6


def test_a_picture_that_fits_is_left_as_it_is(project):
    photo().save(original := project.write("cards/photo.jpg", b""))
    cards(project, "photo.jpg")
    (path,) = project.build("cards", to="moodle", variants=1).values()
    copy = moodle_questions(path)["c0"].findtext("questiontext/file")
    assert base64.b64decode(copy) == original.read_bytes()


def test_what_cannot_be_shrunk_goes_into_several_files_and_none_is_left_stale(project):
    project.write("cards/talk.ogg", b"OggS" + bytes(1_000_000))
    cards(project, "talk.ogg")
    paths = project.build("cards", to="moodle", variants=4).values()
    assert [path.name for path in paths] == ["cards.moodle.xml", "cards.moodle-2.xml"]
    assert all(path.stat().st_size < 20_000_000 for path in paths)
    questions = {name: q for path in paths for name, q in moodle_questions(path).items()}
    assert len(questions) == 20
    assert all(q.get("category").endswith(name[:2]) for name, q in questions.items())
    (path,) = project.build("cards", to="moodle", variants=1).values()
    assert list(path.parent.glob("*.xml")) == [path]


def test_an_absurd_number_of_copies_is_refused(project):
    project.write("cards/talk.ogg", b"OggS" + bytes(3_000_000))
    cards(project, "talk.ogg")
    errors = [p for p in cardproof.build("cards", to="moodle").problems if p.severity == "error"]
    assert [error.message.partition("comes to ")[2] for error in errors] == [
        "300 MB; the limit is 200 MB"
    ]


@pytest.mark.parametrize("output", ["moodle", "mbz", "qti", "canvas"])
def test_a_pictures_own_name_is_not_shown_as_it_may_be_the_answer(project, output):
    project.write(
        "cards/femur.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'
    )
    project.cards("- {id: bone, question: 'Name it. ![A bone](femur.svg)', answer: Thigh bone}\n")
    (path,) = project.build("cards", to=output).values()
    written = path.read_bytes()
    if is_zipfile(path):
        archive = ZipFile(path)
        written = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    assert b"femur" not in written
    (name,) = set(re.findall(rb"media-[0-9a-f]{12}\.svg", written))
    assert written.count(name) > 1
