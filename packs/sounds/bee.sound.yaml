about: An insect that flies by.
words: [bee, bee buzz, fly buzz, mosquito, wasp, insect]
level: -29
parts:
  - {wave: saw, pitch: 220, formants: [700, 2200], q: 2, glide: [0, 1, -1, 2, 0, -2],
     vibrato: [7, 0.3], swell: [0, 0.7, 0.5, 1, 0.5, 0], length: 2}
