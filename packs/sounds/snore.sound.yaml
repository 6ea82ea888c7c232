about: Two snores.
words: [snore, zzz, ronquido]
near: [sleep, purr]
level: -28
parts:
  - {wave: saw, pitch: 38, formants: [350, 900], q: 4, glide: [0, 4], swell: [0.1, 1, 0.6],
     flutter: [30, 0.4], length: 0.8, release: 0.1, at: [0, 2]}
  - {wave: noise, pitch: 1500, q: 5, low: 3000, glide: [0, -7], swell: [0, 1, 0], length: 0.8,
     at: [1, 3], gain: -8}
