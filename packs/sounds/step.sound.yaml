about: One soft footfall.
words: [footfall, one step]
level: -37
parts:
  - {wave: noise, pitch: 220, q: 1.5, low: 1100, decay: 0.11, attack: 0.004}
  - {wave: noise, pitch: 1300, low: 3000, decay: 0.05, at: 0.015, gain: -11}
