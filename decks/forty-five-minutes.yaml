title: Machine learning in 45 minutes
include: [../cards]
select: {priority: 1}
outputs:
  anki:
  cram: {fold: true}
  html:
