about: Bubbling liquid.
words: [bubble, boil, gurgle, glug, simmer, blub]
near: [pour, potion, brew, slurp, flush]
level: -27
parts:
  - {instrument: bubble, pitch: 480, times: 32, every: 0.055, scatter: 0.1, vary: 8,
     fade: [0.6, 1, 1, 0.4], pan: [-0.3, 0.3]}
