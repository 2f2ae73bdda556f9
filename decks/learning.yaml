title: Learning basics
include: [../cards/3-learning]
outputs:
  anki:
  cram:
  workbook:
