about: 'Ambience: the air of a quiet room.'
words: [room tone, quiet room]
near: [indoors]
loop: 8
level: -50
parts:
  - {instrument: air, pitch: 160, low: 700}
