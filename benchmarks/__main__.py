"""`python -m benchmarks [JOB...]` prints the table of docs/speed.md, and the other timings."""

import sys
import tempfile
from pathlib import Path

from benchmarks import marking, release, survey, targets
from benchmarks.workloads import Writer

TABLES = (
    (
        ("Job", "cardproof", "Against", "Result", "Target"),
        (
            release.rebuilds,
            release.figures,
            targets.anki,
            targets.qti,
            targets.scale,
            targets.variants,
            targets.start_up,
            targets.cram,
            targets.papers,
            marking.marks,
            targets.bank,
        ),
    ),
    (("Seconds", *survey.SHAPES.values()), (survey.outputs,)),
    (("Seconds", "5 cards", "50", "5, from Python", "50, from Python"), (survey.features,)),
    (("Seconds", "20 cards", "10,000 cards"), (survey.commands,)),
    (("Seconds", "Usual size", "At that size", "At ten times that"), (survey.tenfold,)),
    (("Marks", "Papers", "In review", "Answers", "In doubt", "Silently wrong"), (marking.scans,)),
)


names = [job.__name__ for _, jobs in TABLES for job in jobs]
if unknown := set(sys.argv[1:]) - set(names):
    sys.exit(f"There is no job {min(unknown)}. The jobs are: {' '.join(names)}")
for header, jobs in TABLES:
    if wanted := [job for job in jobs if job.__name__ in sys.argv[1:] or not sys.argv[1:]]:
        print(f"\n| {' | '.join(header)} |\n{'| --- ' * len(header)}|")
    for job in wanted:
        with tempfile.TemporaryDirectory() as folder:
            for row in job(Writer(Path(folder))):
                print(f"| {' | '.join(row)} |", flush=True)
