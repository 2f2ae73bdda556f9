title: Decision theory
include: [../cards/4-decision]
outputs:
  anki:
  cram:
  workbook:
