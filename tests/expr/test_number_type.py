"""The compiled fraction type corrupts the interpreter's shared bytes if it parses a lone digit."""

import subprocess
import sys

SCRIPT = """
import sys, cardproof
assert cardproof.build(sys.argv[1], to="json", out="out").ok
print(list(bytes(bytearray(range(256)))[n : n + 1][0] for n in range(256)) == list(range(256)))
"""


def test_a_build_leaves_the_interpreter_intact(project, examples):
    project.cards("""
        - id: half
          type: computed
          vars: {n: 'between(1, 9)', x: 'sample(Normal(0, sd=1))'}
          question: Halve <<n>>, and ignore <<x>>.
          answer: n/2
    """)
    for path in ("cards", examples / "tour.yaml"):
        command = [sys.executable, "-c", SCRIPT, path]
        assert subprocess.check_output(command, text=True).strip() == "True"
