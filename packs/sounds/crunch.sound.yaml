about: Three bites of something crisp.
words: [crunch, chomp, munch, bite, chew, nom]
near: [eat, gravel]
level: -27
parts:
  - {wave: noise, pitch: 1700, q: 1.5, low: 6000, decay: 0.03, at: [0, 0.35, 0.7], times: 10,
     every: 0.012, scatter: 0.02, vary: 9}
