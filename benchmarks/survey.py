"""Every other command and output, on small and large inputs of different shapes."""

import csv
import shutil
import sys
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.timing import Command, cardproof, side_by_side, timed
from benchmarks.workloads import TOUR, Writer
from cardproof.outputs import OUTPUTS

SHAPES = {
    "small.yaml": "20 cards",
    "files": "500 files of 4 cards",
    "long.yaml": "30 long solutions, 20 variants each",
    "pictures.yaml": "300 images",
    "calculus.yaml": "10 calculus problems, 20 variants each",
}
_MIXED = "kettle organelles halving-loop"
FEATURES = (
    ("Formulas, to `anki`", "orbit", "anki", "en"),
    ("Units, to `anki`", "kettle", "anki", "en"),
    ("The same in Russian", "kettle", "anki", "ru"),
    ("Matching, to `anki`", "organelles", "anki", "en"),
    ("Occlusion, to `anki`", "neuron", "anki", "en"),
    ("Occlusion, to `html`", "neuron", "html", "en"),
    ("Data files, to `moodle`", "tyre-pairs", "moodle", "en"),
    ("Diagrams, to `anki`", "loaded-divider", "anki", "en"),
    ("Diagrams, to `workbook`", "loaded-divider", "workbook", "en"),
    ("Code, to `anki`", "halving-loop", "anki", "en"),
    *((f"A mixture, to `{to}`", _MIXED, to, "en") for to in ("mbz", "stack", "qti", "html")),
)


def _row(write: Writer, job: str, commands: list[Command]) -> tuple[str, ...]:
    """One run of each, after the first has compiled the bytecode."""
    timings = side_by_side(write.folder, commands[0], *commands, runs=1, warm_up=False)
    return job, *(f"{timing.seconds:.2f}" for timing in timings[1:])


def _from_python(path: str, to: str) -> Command:
    script = f"import cardproof; assert cardproof.build({path!r}, to={to!r}, out='out').ok"
    return Command([sys.executable, "-c", script])


def features(write: Writer) -> Iterator[tuple[str, ...]]:
    """Copies of the gallery's cards, with 10 variants each."""
    sizes = {"usual.yaml": 5, "large.yaml": 50}
    for job, ids, to, language in FEATURES:
        write.file("cardproof.yaml", f"variants: 10\nlanguage: {language}\n")
        for path, count in sizes.items():
            write.from_gallery(path, ids.split(), count)
        shutil.rmtree(write.folder / "decks", ignore_errors=True)
        commands = [cardproof(f"build {path} --to {to} --out out") for path in sizes]
        yield _row(write, job, [*commands, *(_from_python(path, to) for path in sizes)])


def outputs(write: Writer) -> Iterator[tuple[str, ...]]:
    write.flashcards("small.yaml", 20)
    for n in range(500):
        write.flashcards(f"files/topic-{n}.yaml", 4)
    write.long_solutions("long.yaml", 30)
    write.pictures("pictures.yaml", 300)
    write.from_tour("calculus.yaml", "poisson-gamma", copies=10)

    row = partial(_row, write)
    yield row("`check`", [cardproof(f"check {path}") for path in SHAPES])
    yield row("`anki` from Python", [_from_python(path, "anki") for path in SHAPES])
    write.file("brief/long.yaml", "include: [../long.yaml]\noutputs: {cards: {solutions: false}}\n")
    for output in OUTPUTS:
        # No cut-out card holds a long solution, so that output goes without them.
        paths = [f"brief/{p}" if (p, output) == ("long.yaml", "cards") else p for p in SHAPES]
        yield row(f"`{output}`", [cardproof(f"build {p} --to {output} --out out") for p in paths])


def commands(write: Writer) -> Iterator[tuple[str, ...]]:
    for size in (20, 10_000):
        pairs = write.flashcards(f"cards-{size}.yaml", size)
        write.file(f"notes-{size}.txt", *(f"Q: {front}\nA: {back}\n\n" for front, back in pairs))
        write.file(f"table-{size}.tsv", *(f"{front}\t{back}\n" for front, back in pairs))
        side_by_side(write.folder, cardproof(f"build cards-{size}.yaml --to anki"), runs=1)
    for job, line in (
        ("`import` of notes", "import notes-{0}.txt -o out/notes.yaml"),
        ("`import` of a table", "import table-{0}.tsv -o out/table.yaml"),
        ("`import` of a deck", "import decks/cards-{0}/cards-{0}.apkg -o out/deck.yaml"),
        ("`fix`, with nothing to write", "fix cards-{0}.yaml"),
        ("`show`", "show cards-{0}-3 cards-{0}.yaml"),
    ):
        yield _row(write, job, [cardproof(line.format(size)) for size in (20, 10_000)])


_PREVIEW = """\
from pathlib import Path
from cardproof.cli.saves import at_a_save
from cardproof.live.card import Wanted
from cardproof.live.preview import Preview
preview = Preview([Path("c.yaml")], 30, lambda report: None)
for save in range(2):
    with at_a_save():
        preview.read()
    assert preview.card(preview.state("")["cards"][0]["key"], Wanted())["faces"]
"""
_SYNC = f"""\
import sys; sys.path.append({str(TOUR.parents[2])!r})
from anki.collection import Collection
from cardproof.cli import main
from tests.sync.stand_in import StandIn
port = StandIn(Collection("collection.anki2")).port
for run in range(2):
    assert not main(["sync", "c.yaml", "--port", str(port)], standalone_mode=False)
"""


def _run(write: Writer, line: str) -> None:
    timed(cardproof(line, warm=True), write.folder, write.folder / ".cache")


def _vocabulary(language: str, to: str, write: Writer, size: int) -> Command:
    write.vocabulary("c.yaml", size, language)
    return cardproof(f"build c.yaml --to {to} --out out")


def _bank(to: str, file: str, write: Writer, size: int) -> Command:
    write.choices("c.yaml", size)
    _run(write, f"build c.yaml --to {to}")
    return cardproof(f"import decks/c/c.{file} -o out/c.yaml")


def _imported_again(write: Writer, size: int) -> Command:
    pairs = write.flashcards("c.yaml", size)
    write.file("c.tsv", *(f"{front}\t{back}\n" for front, back in pairs))
    _run(write, "import c.tsv")
    write.file("c.tsv", *(f"{front}\tThe {back}\n" for front, back in pairs))
    return cardproof("import c.tsv --force")


def _papers(write: Writer, size: int) -> Command:
    write.exam("c", size)
    return cardproof("build c.yaml --out out")


def _typed_responses(write: Writer, size: int) -> Command:
    write.exam("c", size)
    _run(write, "build c.yaml")
    _run(write, "mark c.yaml --out blank")
    header, *rows = csv.reader((write.folder / "blank/responses.csv").open(encoding="utf-8-sig"))
    answers = ["0.25"] * 10 + ["A"] * 10
    filled = [header, *([*row[:4], *answers, *row[24:]] for row in rows)]
    write.file("typed.csv", *(",".join(row) + "\n" for row in filled))
    return cardproof("mark c.yaml typed.csv --out out")


def _script(script: str, write: Writer, size: int) -> Command:
    write.flashcards("c.yaml", size)
    return Command([sys.executable, "-c", script])


TENFOLD: tuple[tuple[str, int, Callable[[Writer, int], Command]], ...] = (
    ("Terms with synonyms, to `anki`", 1000, partial(_vocabulary, "de", "anki")),
    ("The same, to `moodle`", 1000, partial(_vocabulary, "de", "moodle")),
    ("Japanese terms, to `cram`", 200, partial(_vocabulary, "ja", "cram")),
    ("Arabic terms, to `workbook`", 100, partial(_vocabulary, "ar", "workbook")),
    ("`import` of Moodle XML", 200, partial(_bank, "moodle", "moodle.xml")),
    ("`import` of QTI", 200, partial(_bank, "qti", "qti.zip")),
    ("`import --force`, every card edited", 1000, _imported_again),
    ("Papers for a class", 60, _papers),
    ("`mark` from a table", 60, _typed_responses),
    ("`preview`, and a save", 1000, partial(_script, _PREVIEW)),
    ("`sync` twice, with Anki's own work", 1000, partial(_script, _SYNC)),
)


def tenfold(write: Writer) -> Iterator[tuple[str, ...]]:
    for number, (job, usual, prepare) in enumerate(TENFOLD):
        seconds = []
        for size in (usual, 10 * usual):
            own = Writer(write.folder / f"{number}-{size}")
            seconds.append(timed(prepare(own, size), own.folder, own.folder / ".cache").seconds)
        yield job, f"{usual:,}", *(f"{each:.2f}" for each in seconds)
