"""Decks as Anki's real backend imports them."""

import re
import shutil

from hypothesis import given, settings
from hypothesis import strategies as st

import cardproof
from tests.export.anki.learner import Learner

TWO = """
- {id: a, question: First?, answer: One}
- {id: b, question: Second?, answer: Two}
"""

KINDS = {
    "basic": "question: Q {0}, answer: A",
    "reversed": "question: Q {0}, answer: A, reverse: true",
    "definition": "type: definition, term: T {0}, definition: D, typed: true",
    "truefalse": "type: truefalse, statement: S {0}, answer: true, reason: R",
    "steps": "type: steps, question: Q {0}, steps: [x, y]",
    "pitfall": "type: pitfall, question: Q {0}, wrong: W, right: R, why: Y",
    "choice": "type: choice, question: Q {0}, choices: [{{text: x, correct: true}}, {{text: y}}]",
    "computed": "type: computed, vars: {{n: 'between(2, 999)'}}, question: Q {0} <<n>>, "
    "answer: 2*n, checks: [answer - n == n]",
}


def card(card_id, kind, wording):
    return f"- {{id: {card_id}, {KINDS[kind].format(wording)}}}\n"


def search_in(report):
    [search] = re.findall(r'^"GUID:.*"$', "\n".join(report.notices), re.M)
    return search


def test_the_tour_imports_whole_and_passes_ankis_checks(project, learner, deliver, examples):
    source = project.write("cards/tour.yaml", (examples / "tour.yaml").read_bytes())
    deliver()
    ids = re.findall(r"^  - id: (\S+)", source.read_text(), re.M)
    queue = map(learner.col.get_card, learner.col.find_cards("card:1", order="c.due"))
    assert [card.note()["ID"] for card in queue] == ids
    assert learner.col.card_count() == len(ids) + 2  # A reverse, and a second cloze.
    assert not learner.col.get_empty_cards().notes
    learner.check_database()
    assert learner.col.card_count() == len(ids) + 2


def test_an_edit_arrives_and_leaves_the_rest_alone(learner, deliver):
    deliver(TWO)
    learner.review(learner.card("a"))
    learner.col.tags.bulk_add([learner.note("b").id], "marked")
    history = learner.history()
    log = deliver(TWO.replace("One", "Uno"))
    assert (len(log.new), len(log.updated)) == (0, 1)
    assert learner.note("a")["Answer"] == "Uno"
    assert learner.history() == history != []
    assert learner.ids("tag:marked") == ["b"]


def test_a_note_touched_after_the_build_takes_the_edit_from_a_refreshed_one(
    project, learner, deliver
):
    deliver(TWO)
    project.cards(TWO.replace("One", "Uno"))
    package = project.build("cards", to="anki")["cards.apkg"]
    built = int((project.root / "decks/anki.lock").read_text().split()[4])
    learner.col.db.execute("update notes set mod = ?", built)
    assert not learner.take(package).updated
    deliver(refresh=True)
    assert learner.note("a")["Answer"] == "Uno"


def test_the_same_sources_and_lock_give_the_same_bytes(project, examples):
    project.write("cards/tour.yaml", (examples / "tour.yaml").read_bytes())
    package = project.build("cards", to="anki")["cards.apkg"]
    first, lock = package.read_bytes(), (project.root / "decks/anki.lock").read_bytes()
    package.unlink()
    assert project.run("build", "cards", "--to", "anki").returncode == 0
    assert package.read_bytes() == first
    assert (project.root / "decks/anki.lock").read_bytes() == lock


def test_a_card_in_two_decks_is_one_note_and_banks_never_collide(project, learner):
    project.cards(TWO, "cards/mine.yaml")
    project.cards(TWO.replace("?", "!"), "cards/yours.yaml", "bank: yours\ntitle: Yours\n")
    project.write("decks/all.yaml", "title: All\ninclude: [../cards]\noutputs: {anki: }\n")
    project.write("decks/one.yaml", "title: One\ninclude: [../cards/mine.yaml]\n")
    files = project.build()
    learner.take(files["all.apkg"])
    log = learner.take(files["one.apkg"])
    assert (len(log.new), len(log.updated)) == (0, 0)
    assert learner.ids() == ["a", "a", "b", "b"]
    assert learner.ids("tag:bank::yours") == ["a", "b"]


def test_topics_are_subdecks_and_tags_type_and_priority_are_searchable(project, learner):
    project.cards(TWO, head="bank: test\ntitle: Basics\ndeck: Part 1::Basics\ntags: [Bayes]\n")
    project.cards(
        "- {id: c, type: cloze, text: 'E[X] is {{c1::x}}', priority: 1, tags: [exam]}",
        "cards/more.yaml",
        "bank: test\ntitle: More\n",
    )
    project.write("decks/d.yaml", "title: 'std::vector'\ninclude: [../cards]\n")
    learner.take(project.build(to="anki")["d.apkg"])
    assert learner.ids('"deck:std:vector::Part 1::Basics" tag:bayes') == ["a", "b"]
    assert learner.ids("deck:std:vector::More tag:type::cloze tag:priority::1 tag:exam") == ["c"]
    assert learner.ids("E[X]") == ["c"]


def test_a_single_topic_is_not_nested_under_its_own_name(project, learner):
    learner.take(project.build(project.cards(TWO), to="anki")["deck.apkg"])
    assert [deck.name for deck in learner.col.decks.all_names_and_ids()] == ["Default", "Test"]


def test_the_printed_search_finds_just_the_notes_that_left(project, learner, deliver):
    deliver(TWO + "- {id: A, question: Third?, answer: Three}\n" + card("z", "basic", 1))
    project.cards(
        "- {id: a, question: First?, answer: One}\n"
        "- {id: b, type: cloze, text: '{{c1::Two}}'}\n" + card("z", "basic", 1)
    )
    report = cardproof.build("cards", to="anki")
    learner.take(next(path for path in report.files if path.suffix == ".apkg"))
    left, changed = (notice.splitlines()[-1] for notice in report.notices)
    assert learner.ids(left) == ["A"]
    assert learner.ids(changed) == learner.ids(f"{changed} tag:type::basic") == ["b"]


def test_a_search_for_thousands_of_old_notes_still_runs(project, learner, deliver):
    deliver("".join(card(f"c{n}", "basic", n) for n in range(1500)))
    project.cards(card("c0", "basic", 0))
    assert len(learner.col.find_notes(search_in(cardproof.build("cards", to="anki")))) == 1499


def test_a_card_that_was_merely_not_selected_is_not_listed(project, deliver):
    deliver(TWO)
    project.write("decks/d.yaml", "title: D\ninclude: [../cards]\nselect: {ids: [a]}\n")
    report = cardproof.build(to="anki")
    assert report.ok
    assert not report.notices


def test_reverse_can_be_switched_on_and_off(project, learner, deliver):
    deliver(card("a", "basic", 1))
    learner.review(learner.card("a"))
    history = learner.history()
    deliver(card("a", "reversed", 1))
    reverse = learner.card("a", 2)
    project.cards(card("a", "basic", 1))
    [notice] = cardproof.build("cards", to="anki").notices
    assert "`a`" in notice
    assert "Empty Cards" in notice
    deliver()
    assert [list(n.card_ids) for n in learner.col.get_empty_cards().notes] == [[reverse.id]]
    assert learner.history() == history


def test_an_imported_card_keeps_its_guid_and_can_still_be_found(project, learner, deliver):
    deliver(TWO.replace("id: a,", "id: a, anki_guid: 'Ab|3*x',"))
    assert learner.note("a").guid == "Ab|3*x"
    project.cards(card("b", "basic", 1))
    assert learner.ids(search_in(cardproof.build("cards", to="anki"))) == ["a"]


IDS = st.sampled_from("abc")
EVENTS = st.one_of(
    st.tuples(st.just("edit"), IDS, st.sampled_from(sorted(KINDS)), st.integers(0, 2)),
    st.tuples(st.sampled_from(["move", "review"]), IDS),
    st.tuples(st.sampled_from(["build", "import", "reseed", "lose lock", "conflict lock"])),
)


@settings(max_examples=20)
@given(st.lists(EVENTS, min_size=8, max_size=25))
def test_no_history_is_lost_and_no_edit_is_missed(project, tmp_path_factory, events):
    for folder in ("cards", "decks"):
        shutil.rmtree(project.root / folder, ignore_errors=True)
    lock = project.root / "decks/anki.lock"
    cards = dict.fromkeys("abc", ("basic", 0))
    moved, seed, locks = set(), 1, []

    def build():
        for name, here in (("one", cards.keys() - moved), ("two", moved)):
            listed = "".join(card(card_id, *cards[card_id]) for card_id in sorted(here))
            project.cards(card(name, "basic", name) + listed, f"cards/{name}.yaml")
        package = project.build("cards", to="anki", seed=seed)["cards.apkg"]
        locks.append(lock.read_text())
        return package

    def contents(learner):
        return learner.col.db.all("select guid, flds, tags from notes order by guid")

    def take(package):
        history = learner.history()
        learner.take(package)
        assert learner.history() == history
        # The oracle: a newcomer who imports only this build.
        newcomer.col.remove_notes(newcomer.col.find_notes(""))
        newcomer.take(package)
        assert contents(learner) == contents(newcomer)
        assert learner.ids() == ["a", "b", "c", "one", "two"]

    learner, newcomer = (Learner(tmp_path_factory.mktemp("anki") / "c.anki2") for _ in range(2))
    take(package := build())
    for event in events:
        match event:
            case "edit", card_id, kind, wording:
                cards[card_id] = kind, wording
            case "move", card_id:
                moved ^= {card_id}
            case "review", card_id:
                learner.review(learner.card(card_id))
            case ("build",):
                package = build()
            case ("import",):
                take(package)
            case ("reseed",):
                seed += 1
            case ("lose lock",):
                lock.unlink(missing_ok=True)
            case ("conflict lock",):
                lock.write_text(f"<<<<<<< a\n{locks[-1]}=======\n{locks[0]}>>>>>>> b\n")
    take(build())
    assert all(f" {cards[c][1]}" in learner.note(c)["Question"] for c in cards)
    learner.check_database()
    learner.col.close()
    newcomer.col.close()
