"""Notes, tables and Anki decks to card files. `convert.py` has the steps."""
