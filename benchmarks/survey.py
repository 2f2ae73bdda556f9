"""Every other command and output, on small and large inputs of different shapes."""

import sys
from collections.abc import Iterator

from benchmarks.timing import Command, cardproof, side_by_side
from benchmarks.workloads import Writer
from cardproof.outputs import OUTPUTS

SHAPES = {
    "small.yaml": "20 cards",
    "files": "500 files of 4 cards",
    "long.yaml": "30 long solutions, 20 variants each",
    "pictures.yaml": "300 images",
    "calculus.yaml": "10 calculus problems, 20 variants each",
}


def outputs(write: Writer) -> Iterator[tuple[str, ...]]:
    write.flashcards("small.yaml", 20)
    for n in range(500):
        write.flashcards(f"files/topic-{n}.yaml", 4)
    write.long_solutions("long.yaml", 30)
    write.pictures("pictures.yaml", 300)
    write.from_tour("calculus.yaml", "poisson-gamma", copies=10)

    def row(job: str, commands: list[Command]) -> tuple[str, ...]:
        return job, *(f"{t.seconds:.2f}" for t in side_by_side(write.folder, *commands, runs=1))

    yield row("`check`", [cardproof(f"check {path}") for path in SHAPES])
    script = "import sys, cardproof; assert cardproof.build(sys.argv[1], to='anki', out='out').ok"
    yield row("`anki` from Python", [Command([sys.executable, "-c", script, p]) for p in SHAPES])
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
        ("`import` of notes", "import notes-{0}.txt -o imported/{0}.yaml --force"),
        ("`import` of a table", "import table-{0}.tsv -o imported/{0}.yaml --force"),
        (
            "`import` of a deck",
            "import decks/cards-{0}/cards-{0}.apkg -o imported/{0}.yaml --force",
        ),
        ("`fix`, with nothing to write", "fix cards-{0}.yaml"),
        ("`show`", "show cards-{0}-3 cards-{0}.yaml"),
    ):
        both = [cardproof(line.format(size)) for size in (20, 10_000)]
        yield job, *(f"{t.seconds:.2f}" for t in side_by_side(write.folder, *both, runs=1))
