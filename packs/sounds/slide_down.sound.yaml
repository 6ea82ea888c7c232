about: A slide whistle, falling.
words: [slide down, whistle down, slide whistle down, falling whistle, plummet]
near: [slip, shrink, deflate]
level: -26
parts:
  - {instrument: flute, pitch: 1800, glide: [0, -7, -19], length: 0.8}
