about: A slide whistle, rising.
words: [slide whistle, slide up, whistle up, rise]
near: [grow, stretch, inflate]
level: -26
parts:
  - {instrument: flute, pitch: 600, glide: [0, 7, 19], length: 0.55}
