title: Machine learning on one sheet
include: [../cards]
select: {priority: 1}
outputs:
  cram: {pages: 2}
