title: Machine learning
include: [../cards]
outputs:
  anki:
  json:
  moodle: {variants: 10}
  canvas: {variants: 10}
