about: A beating heart.
words: [heartbeat, heart, pulse, heart pound, heart thump]
level: -26
parts:
  - {pitch: 62, partials: [1, 2, 3], notes: x x, step: 0.24, glide: [6, 0, -2], decay: 0.22,
     attack: 0.008, times: 4, every: 0.8}
