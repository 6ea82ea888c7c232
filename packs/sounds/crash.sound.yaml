about: Things that fall in a heap.
words: [crash, clatter, smash, collision, topple]
near: [wreck, tumble, rattle, break]
room: 0.35
level: -22
parts:
  - {wave: noise, pitch: 200, low: 1500, decay: 0.5}
  - {wave: noise, pitch: 2500, q: 0.6, low: 6000, decay: 0.9, gain: -2}
  - {instrument: metal, pitch: 600, decay: 0.35, times: 10, every: 0.08, scatter: 0.08, vary: 9,
     fade: [1, 0.2], pan: [-0.4, 0.3, 0], gain: -2}
