about: A beating heart.
words: [heartbeat, heart, pulse, heart pound, heart thump]
level: -26
parts:
  - {pitch: 62, partials: [1, 2, 3], notes: x x, step: 0.24, glide: [6, 0, -2], decay: 0.22,
     attack: 0.008, times: 4, every: 0.8}
  - {wave: noise, pitch: 260, q: 2, low: 600, notes: x x, step: 0.24, decay: 0.12, attack: 0.008,
     times: 4, every: 0.8, gain: -4}
