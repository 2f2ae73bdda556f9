"""A small project with each kind of thing that a build keeps."""

from io import BytesIO

from PIL import Image

WORDS = """\
bank: test
title: Words
cards:
  - {id: cat, type: definition, term: cat, definition: a pet that purrs, tags: [pet]}
  - {id: dog, type: definition, term: dog, definition: a pet that barks, tags: [pet]}
  - {id: sky, type: cloze, text: 'The {{c1::sky}} is {{c2::blue}}.'}
  - {id: flag, question: 'Whose flag? ![a flag](flag.png) ![a pole](pole.svg)', answer: Mali}
"""
SUMS = """\
bank: test
title: Sums
cards:
  - id: double
    type: computed
    vars: {n: 'between(2, 12)'}
    question: What is twice <<n>>?
    answer: 2*n
    checks: [answer - n == n]
"""
HALVES = """\
bank: test
title: Halves
cards:
  - id: half
    type: computed
    vars: {n: 'between(1, 900)'}
    question: What is half of $\\N = <<n>>$?
    hints: [Divide.]
    answer: n/2
    checks: [answer + answer == n]
"""
FILES = {
    "cardproof.yaml": "seed: 1\nvariants: 3\nwords: {en: {answer: Reply}}\nmacros: {N: n}\n",
    "cards/halves.yaml": HALVES,
    "cards/words.yaml": WORDS,
    "cards/sums.yaml": SUMS,
    "cards/pole.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"/>',
    "decks/all.yaml": "title: All\ninclude: [../cards]\noutputs: {anki: , json: , moodle: }\n",
    "decks/pets.yaml": "include: [../cards]\nselect: {tags: [pet]}\noutputs: {anki: , html: }\n",
}


def png(colour):
    Image.new("RGB", (4, 4), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()
