about: 'Ambience: a deep drone, with bleeps.'
words: [spaceship, space, control room, ufo]
loop: 16
level: -43
room: 0.6
echo: 1.2
parts:
  - {instrument: air, pitch: 110, q: 3, low: 500}
  - {pitch: 110, partials: [1, 1.5, 2], attack: 1, release: 1, tremolo: [0.25, 0.4], gain: -3}
  - {notes: E6 B6, step: 0.1, length: 0.05, attack: 0.008, times: 4, scatter: 2.5, vary: 4,
     pan: [-0.6, -0.6, 0.6, 0.6], gain: -12}
