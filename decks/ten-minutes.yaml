title: Machine learning in 10 minutes
include: [../cards]
select: {priority: 1, tags: [quick]}
outputs:
  anki:
  cards:
  html:
