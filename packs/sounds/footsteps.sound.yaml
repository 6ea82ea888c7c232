about: Someone walking.
words: [footstep, step, walk, pasos]
near: [tiptoe, march, feet, stair, hoof, shuffle]
level: -28
room: 0.2
parts:
  - {wave: noise, pitch: 220, q: 2, low: 1300, decay: 0.12, times: 6, every: 0.48, vary: 2}
  - {wave: noise, pitch: 1400, low: 3500, decay: 0.05, at: 0.02, times: 6, every: 0.48, vary: 2,
     gain: -9}
