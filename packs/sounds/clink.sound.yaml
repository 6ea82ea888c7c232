about: Glasses that touch.
words: [clink, glass clink, cup, spoon, cutlery, dish, keys jingle]
near: [glass, bottle, plate, keys, toast]
level: -27
room: 0.2
parts:
  - {instrument: bell, notes: D7+F7, strum: 0.012, length: 0.6, decay: 0.6}
