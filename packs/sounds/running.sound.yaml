about: Someone running.
words: [running, running footstep, scamper, scurry, patter, sprint]
near: [gallop, chase]
level: -27
parts:
  - {wave: noise, pitch: 300, q: 2, low: 1800, decay: 0.09, times: 12, every: 0.17, vary: 2,
     fade: [1, 1, 0.4]}
