about: 'Ambience: running water.'
words: [stream, river, brook, creek, running water, trickle, fountain, waterfall]
loop: 10
level: -40
parts:
  - {instrument: air, pitch: 1300, low: 4000, flutter: [12, 0.3], gain: -2}
  - {instrument: bubble, pitch: 950, decay: 0.05, times: 500, scatter: 0.1, vary: 11,
     pan: [-0.6, 0.2, 0.6, -0.2]}
