about: Wah, wah, wah, waaah.
words: [sad trombone, trombone, womp, wah wah]
near: [disappointment, failure, game over]
room: 0.2
parts:
  - {instrument: brass, notes: D4 - - . C#4 - - . C4 - -, step: 0.11, low: 500,
     sweep: [1, 3.2, 1.2], attack: 0.05}
  - {instrument: brass, pitch: B3, at: 1.32, length: 1.1, low: 500,
     sweep: [1, 3.2, 2.4, 1.6, 0.8], vibrato: [6, 0.4], attack: 0.05, release: 0.15}
