title: Bayesian methods
include: [../cards/2-bayesian]
outputs:
  anki:
  cram:
  workbook:
