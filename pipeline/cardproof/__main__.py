from cardproof.cli import main

main(prog_name="cardproof")
