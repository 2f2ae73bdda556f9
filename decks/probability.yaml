title: Probability review
include: [../cards/1-probability]
outputs:
  anki:
  cram:
  workbook:
