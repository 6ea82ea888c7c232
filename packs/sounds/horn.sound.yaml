about: A car's horn, twice.
words: [horn, honk, car horn, toot, car honk, bocina]
near: [goose]
level: -25
room: 0.2
parts:
  - {wave: saw, notes: G4+B4 . G4+B4 - -, step: 0.13, formants: [800, 2000], q: 2, low: 3500,
     attack: 0.012}
