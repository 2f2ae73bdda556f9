from cardproof.cli import run

run()
