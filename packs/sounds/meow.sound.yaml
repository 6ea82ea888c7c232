about: A cat.
words: [yowl, meow, miaow, mew, cat, miau]
near: [kitten]
level: -26
parts:
  - {instrument: throat, pitch: 560, formants: [1000, 2200], sweep: [0.8, 1.4, 1.1, 0.6],
     glide: [-2, 3, 2, -4], length: 0.65, attack: 0.08, release: 0.12}
