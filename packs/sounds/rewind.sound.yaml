about: A tape that is wound back.
words: [rewind, tape, fast forward]
near: [backwards]
level: -27
parts:
  - {wave: saw, pitch: 900, formants: [1600, 2800], q: 3, glide: [-4, 5], length: 0.05,
     attack: 0.01, times: 30, every: 0.04, vary: 7, fade: [0.5, 1, 1]}
  - {wave: noise, pitch: 1500, q: 4, glide: [0, 12], length: 1.2, attack: 0.2, gain: -8}
