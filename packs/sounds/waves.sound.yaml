about: 'Ambience: waves on a beach.'
words: [waves, waves lap, waves crash, ocean, sea, surf, beach, olas]
loop: 18
level: -39
parts:
  - {instrument: air, pitch: 220, low: 900, gain: -9}
  - {wave: noise, pitch: 600, q: 0.5, low: 3500, glide: [-10, 0, 7, 10, 12, 12],
     swell: [0, 0.5, 1, 0.5, 0.2, 0], length: 7, times: 3, scatter: 0.8, vary: 2,
     pan: [-0.3, 0.3, 0]}
