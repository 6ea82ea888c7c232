about: 'Ambience: birds, and a breeze.'
words: [birds, birdsong, birds sing, birds chirp, forest, pajaros]
near: [nature, park, garden, morning, jungle, rooster]
loop: 20
level: -40
room: 0.5
echo: 1
parts:
  - {instrument: air, pitch: 500, low: 1800, flutter: [0.4, 0.5], gain: -10}
  - {pitch: 3300, notes: x x x, step: 0.13, length: 0.06, glide: [-4, 3, 0], attack: 0.012,
     release: 0.015, times: 5, scatter: 2.5, vary: 2, pan: -0.6}
  - {notes: G7 - . E7 - -, step: 0.11, glide: [0.5, 0, -0.5], attack: 0.04, at: 1.5, times: 3,
     scatter: 3, vary: 1, pan: 0.6, gain: -3}
  - {pitch: 4200, length: 0.55, vibrato: [17, 2], tremolo: [17, 0.9], glide: [1, -2],
     attack: 0.15, release: 0.1, at: 3, times: 3, scatter: 3, vary: 2, pan: 0.2, gain: -6}
