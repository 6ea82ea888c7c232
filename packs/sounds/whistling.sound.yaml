about: Someone who whistles a few idle notes.
words: [whistle]
near: [hum tune]
level: -27
room: 0.2
parts:
  - {notes: G6 - E6 G6 A6 - G6 - E6 - D6 E6 C6 - -, step: 0.15, glide: [-0.7, 0, 0, 0, 0],
     vibrato: [5.5, 0.15], attack: 0.04, release: 0.04}
