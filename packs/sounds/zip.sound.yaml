about: A quick rising zip.
words: [zip, zipper, zing, whizz]
level: -26
parts:
  - {wave: saw, pitch: 130, glide: [0, 10, 22], formants: [1800, 3200], q: 3, length: 0.25,
     attack: 0.02}
