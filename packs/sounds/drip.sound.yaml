about: Three drops of water.
words: [drip, droplet, plop, plink, water drop, leak]
level: -27
room: 0.4
parts:
  - {instrument: bubble, pitch: 950, decay: 0.13, times: 3, every: 0.6, vary: 2}
