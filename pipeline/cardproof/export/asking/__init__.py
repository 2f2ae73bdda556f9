"""How a card is asked wherever a program grades it: in Anki, on the page, in JSON and in an LMS."""
