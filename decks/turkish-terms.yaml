title: Machine learning terms, with Turkish
include: [../cards]
select: {types: [definition]}
translations: [tr]
outputs:
  cram:
