"""PDFs through LaTeX.

Each layout (`cram`, `cards`, `workbook`, `exam`) arranges the pieces that `wording` makes of a
question, with the commands of its template in tex/. A `manuscript` gathers them into one source,
`engine` compiles it, and `log` traces what went wrong back to the cards.
"""
