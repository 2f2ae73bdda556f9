"""Read PDFs back as a student would, through poppler and pdfplumber."""

import subprocess
import unicodedata
from statistics import mode

import pdfplumber

MM = 72 / 25.4


def text_of(pdf):
    """Every word in the order in which it was set, on one line."""
    raw = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, check=True).stdout
    return unicodedata.normalize("NFC", " ".join(raw.decode().split()))


def words_by_page(pdf):
    with pdfplumber.open(pdf) as document:
        return [page.extract_words(x_tolerance=1) for page in document.pages]


def type_size(pdf):
    with pdfplumber.open(pdf) as document:
        return mode(round(char["size"], 1) for char in document.pages[0].chars)


def numbered_cards(count, answer="is answered by a sentence of quite ordinary length", extra=""):
    return "".join(
        f"- {{id: c{n}, question: Front{n}x asks, answer: Back{n}x {answer}{extra}}}\n"
        for n in range(count)
    )


def recipe(project, outputs, title="Deck"):
    project.write("decks/deck.yaml", f"title: {title}\ninclude: [../cards]\noutputs: {outputs}\n")


WIDE = f"""
- id: sum
  question: Sum ${"+".join(f"a_{{{n}}}" for n in range(60))}$ and {"ACGT" * 40}
  answer: |
    $$\\left({"+".join("abcdefghijklmnopqrst")}\\right)^2 = {" = ".join(["x^2+y^2"] * 12)}$$
- id: table
  question: |
    | Name | Use | Cost |
    | --- | :-: | --: |
    | Ridge | {"shrinks every weight " * 8} | $\\frac12$ |
  answer: |
    ```
    total = {" + ".join(["a_long_name"] * 14)}
    ```
"""
