"""Packages and text exports made by the real Anki, and decks rebuilt from them put back into it."""

import re
import time
import zipfile
from html import unescape

import pytest
from anki.collection import (
    Collection,
    ExportAnkiPackageOptions,
    ImportAnkiPackageOptions,
    ImportAnkiPackageRequest,
)

from tests.importers.pictures import BLUE, RED, SOUND

MEDIA = {"cell wall é.png": RED, "a&b.png": BLUE, "hund.wav": SOUND}
ALWAYS = 1


def add(collection, kind, *fields, deck="Biology", tags=()):
    note = collection.new_note(collection.models.by_name(kind))
    note.fields[: len(fields)] = fields
    note.tags = list(tags)
    collection.add_note(note, collection.decks.id(deck))
    return note


@pytest.fixture
def anki(tmp_path_factory):
    collections = []

    def new():
        collections.append(Collection(str(tmp_path_factory.mktemp("anki") / "collection.anki2")))
        return collections[-1]

    yield new
    for collection in collections:
        collection.close()


@pytest.fixture
def learner(anki):
    collection = anki()
    for name, data in MEDIA.items():
        collection.media.write_data(name, data)
    front = 'What is <b>this</b>?<br><img src="cell wall é.png">'
    back = r'A wall: \(x^2 &lt; 3\), 2*3*4 <img src="a&amp;b.png">'
    add(collection, "Basic", front, back, deck="Biology::Cells", tags=["exam::one", "plants"])
    add(collection, "Basic (and reversed card)", "Hund [sound:hund.wav]", "dog")
    add(collection, "Basic (optional reversed card)", "one way", "no", "")
    add(collection, "Basic (optional reversed card)", "both ways", "1.10", "y")
    add(collection, "Basic (type in the answer)", "Spell it", "it #1")
    add(collection, "Cloze", "{{c1::ATP::fuel}} is made in <i>{{c2::mitochondria}}</i>", "Mostly")
    return collection


def export(collection, project, legacy=False, with_media=True):
    options = ExportAnkiPackageOptions(with_media=with_media, legacy=legacy, with_scheduling=True)
    file = project.root / "shared deck.apkg"
    collection.export_anki_package(out_path=str(file), options=options, limit=None)
    return file


def rebuild_into(collection, project, **options):
    package = project.build("cards/out.yaml", to="anki")["out.apkg"].resolve()
    options = ImportAnkiPackageOptions(**options)
    request = ImportAnkiPackageRequest(package_path=str(package), options=options)
    return collection.import_anki_package(request).log


def expected_cards(wall, both, sound):
    return [
        {
            "question": f"What is **this**?<br>\n![]({wall})",
            "answer": rf"A wall: \(x^2 < 3\), 2*3*4 ![]({both})",
            "tags": ["exam::one", "plants"],
            "deck": "Biology::Cells",
        },
        {"question": f"Hund ![]({sound})", "answer": "dog", "reverse": True},
        {"question": "one way", "answer": "no"},
        {"question": "both ways", "answer": "1.10", "reverse": True},
        {"question": "Spell it", "answer": "it #1", "typed": True},
        {
            "type": "cloze",
            "text": "{{c1::ATP::fuel}} is made in *{{c2::mitochondria}}*",
            "notes": "Mostly",
        },
    ]


def guids(collection):
    return collection.db.list("select guid from notes order by id")


@pytest.mark.parametrize("form", ["new", "old", "oldest", "text"])
def test_notes_arrive_with_their_media_tags_and_decks(project, imported, learner, form):
    file = export(learner, project, legacy=form != "new")
    if form == "oldest":
        with zipfile.ZipFile(file) as old, zipfile.ZipFile(file := file.with_stem("2"), "w") as out:
            for name in set(old.namelist()) - {"meta", "collection.anki2"}:
                out.writestr(name.replace("anki21", "anki2"), old.read(name))
    if form == "text":
        columns = dict.fromkeys(["with_tags", "with_deck", "with_notetype", "with_guid"], True)
        file = project.root / "notes.txt"
        learner.export_note_csv(out_path=str(file), limit=None, with_html=True, **columns)
        for name, data in MEDIA.items():
            project.write(f"collection.media/{name}", data)
    result = imported(file, adopt=True)
    paths = {f.read_bytes(): f"out-media/{f.name}" for f in project.root.glob("cards/out-media/*")}
    assert [card.pop("anki_guid") for card in result.cards] == guids(learner)
    assert result.cards == expected_cards(*(paths[data] for data in MEDIA.values()))
    assert (result.data["title"], result.warnings) == ("Biology", [])


def words(html):
    html = re.sub(r"<(script|style)\b.*?</\1>", "", html, flags=re.S)
    return " ".join(unescape(re.sub(r"<[^<>]*>", " ", html)).split())


@pytest.mark.parametrize("legacy", [False, True])
def test_a_rebuilt_deck_shows_the_same_in_another_collection(
    project, imported, learner, anki, legacy
):
    imported(export(learner, project, legacy), adopt=True)
    friend = anki()
    rebuild_into(friend, project)

    def cards(collection):
        found = map(collection.get_card, collection.find_cards(""))
        return {(card.note().guid, card.ord): card for card in found}

    before, after = cards(learner), cards(friend)
    assert len(before) == 9
    assert before.keys() == after.keys()
    for key, old in before.items():
        new = after[key]
        assert friend.decks.name(new.did) == learner.decks.name(old.did)
        assert set(old.note().tags) <= set(new.note().tags)
        for side in ("question", "answer"):
            shown = words(getattr(new, side)())
            for word in words(re.sub(r"\[\[type.*?]]", "", getattr(old, side)())).split():
                assert word in shown
    folder = project.root / friend.media.dir()
    assert {file.read_bytes() for file in folder.iterdir()} == set(MEDIA.values())
    check = friend.media.check()
    assert (list(check.missing), list(check.unused)) == ([], [])


def snapshot(collection):
    return [collection.db.all(f"select * from {table}") for table in ("notes", "cards", "revlog")]


def study(collection):
    collection.decks.select(collection.decks.id("Biology"))
    card = collection.sched.getCard()
    collection.sched.answerCard(card, 4)
    return card


def test_adopted_notes_are_at_first_skipped(project, imported, learner):
    study(learner)
    result = imported(export(learner, project), adopt=True)
    before = snapshot(learner)
    log = rebuild_into(learner, project)
    assert snapshot(learner) == before
    assert len(log.conflicting) == 6
    assert '"Merge note types" OFF' in result.notices


def change_note_types(learner):
    models = learner.models
    for kind in {learner.get_note(note).mid for note in learner.find_notes("")}:
        name = "cardproof cloze" if models.get(kind)["name"] == "Cloze" else "cardproof"
        ours = models.id_for_name(name)
        change = models.change_notetype_info(old_notetype_id=kind, new_notetype_id=ours).input
        change.note_ids.extend(models.nids(kind))
        models.change_notetype_of_notes(change)


def test_the_steps_to_adopt_leave_no_setting_that_resets_tags_later(project, imported, learner):
    def take(**options):
        """With the settings of the last import, as Anki's dialog offers them."""
        package = project.build("cards/out.yaml", to="anki", **options)["out.apkg"].resolve()
        presets = learner._backend.get_import_anki_package_presets()
        request = ImportAnkiPackageRequest(package_path=str(package), options=presets)
        return learner.import_anki_package(request).log

    card = study(learner)
    result = imported(export(learner, project), adopt=True)
    assert "3. Run `cardproof build --refresh`, and import the deck again." in result.notices
    take()
    change_note_types(learner)
    time.sleep(1)  # Anki counts in whole seconds.
    assert len(take(refresh=True).updated) == len(learner.find_notes("ID:_*")) == 6
    assert learner.get_card(card.id).reps == 1
    learner.tags.bulk_add(learner.find_notes(""), "mine")
    learner.db.execute("update notes set mod = mod + 60")
    take()
    assert len(learner.find_notes("tag:mine")) == 6


def test_after_change_note_type_edits_arrive_and_history_stays(project, imported, learner):
    card = study(learner)
    result = imported(export(learner, project), adopt=True)
    rebuild_into(learner, project)
    change_note_types(learner)
    # Anki counts in whole seconds, and no learner is as quick as this test.
    learner.db.execute("update notes set mod = mod + 60")
    cards, reviews = (learner.db.all(f"select id from {table}") for table in ("cards", "revlog"))
    project.write("cards/out.yaml", result.text.replace("answer: dog", "answer: hound").encode())
    log = rebuild_into(learner, project, update_notes=ALWAYS)
    assert (len(log.updated), len(log.new), learner.note_count()) == (6, 0, 6)
    assert len(learner.find_notes("Answer:hound")) == 1
    assert learner.db.all("select id from cards") == cards
    assert learner.db.all("select id from revlog") == reviews != []
    assert learner.get_card(card.id).reps == 1


@pytest.mark.parametrize("options", [{}, {"merge_notetypes": True, "update_notes": ALWAYS}])
def test_by_default_the_originals_stay_and_the_copies_are_announced_and_apart(
    project, imported, learner, options
):
    study(learner)
    result = imported(export(learner, project))
    before = snapshot(learner)
    assert len(rebuild_into(learner, project, **options).new) == 6
    for old, new in zip(before, snapshot(learner), strict=True):
        assert all(row in new for row in old)
    assert len(learner.find_notes("deck:Biology")) == 6
    assert len(learner.find_notes('"deck:Biology (imported)"')) == 6
    assert len(learner.find_notes('"deck:Biology (imported)::Cells"')) == 1
    assert "gets duplicates" in result.notices
    assert len(rebuild_into(learner, project, **options).new) == 0


def test_a_deck_that_cardproof_built_cannot_overwrite_its_originals(project, imported, anki):
    project.cards(
        """
        - {id: a, type: definition, term: ion, definition: a charged **atom**, tags: [chem]}
        - {id: b, type: cloze, text: "Water is {{c1::wet}}."}
        """
    )
    package = project.build("cards/deck.yaml", to="anki")["deck.apkg"].resolve()
    (collection := anki()).import_anki_package(ImportAnkiPackageRequest(package_path=str(package)))
    result = imported(package, adopt=True)
    first, second = result.cards
    assert (first["answer"], first["tags"], first["reverse"]) == (
        "a charged **atom**",
        ["chem"],
        True,
    )
    assert second == {"type": "cloze", "text": "Water is {{c1::wet}}."}
    assert "cannot be adopted" in result.notices
    log = rebuild_into(collection, project, update_notes=ALWAYS)
    assert (len(log.new), len(log.updated)) == (2, 0)


def test_a_custom_note_type_keeps_its_wording_and_every_field(project, imported, anki):
    collection = anki()
    models = collection.models
    kind = models.new("Countries")
    for name in ("Number", "Country", "Capital", "Clue", "Flag"):
        models.add_field(kind, models.new_field(name))
    for name, front, back in (
        (
            "Capital",
            "Capital of <b>{{text:Country}}</b>? {{hint:Clue}}<script>x<y</script>",
            "{{FrontSide}}{{Capital}}",
        ),
        ("Flag", "{{#Flag}}Whose flag is {{Flag}}?{{/Flag}}", "{{Country}}"),
    ):
        models.add_template(kind, models.new_template(name) | {"qfmt": front, "afmt": back})
    models.add(kind)
    add(collection, "Countries", "7", "Peru", "Lima", "a bean", "red and white")
    result = imported(export(collection, project))
    assert result.cards == [
        {
            "question": "Capital of **Peru**?",
            "answer": "Lima",
            "hints": ["a bean"],
            "fields": {"Number": "7", "Flag": "red and white"},
        },
        {"question": "Whose flag is red and white?", "answer": "Peru"},
    ]
    assert result.warnings == []


def test_what_cannot_be_carried_over_is_listed_by_note(project, imported, anki):
    collection = anki()
    collection.media.write_data("clip.mp4", b"\0\0\0\x18ftypmp42")
    add(collection, "Basic", "no back", "")
    add(collection, "Basic", "lost", '<img src="gone.png">')
    add(collection, "Basic", "film", "[sound:clip.mp4]")
    add(collection, "Basic", "odd", r"\(\nosuch{x}\)")
    add(collection, "Image Occlusion", "{{c1::image-occlusion:rect:left=.1}}", "<img src=x.png>")
    result = imported(export(collection, project))
    assert result.sides == [
        ("lost", "[missing: gone.png]"),
        ("film", "[missing: clip.mp4]"),
        ("odd", r"\\(\nosuch{x}\\)"),
    ]
    assert (result.done.left_out, len(result.warnings)) == (2, 5)
    assert not (project.root / "cards/out-media").exists()


def test_a_hint_inside_code_stays_a_hint(imported):
    result = imported("#separator:tab\n#html:true\n<code>{{c1::len::size}}(x)</code>\t\n")
    assert result.cards[0]["text"] == "`{{c1::len:: size}}(x)`"
