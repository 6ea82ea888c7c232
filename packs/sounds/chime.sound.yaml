about: Three bright bells, rising.
words: [chime, bright chime, wind chime]
near: [harp, tinkle, jingle, bright]
room: 0.3
echo: 1.2
parts:
  - {instrument: celesta, notes: C6 E6 G6, step: 0.13, length: 1.4, pan: [-0.3, 0, 0.3]}
