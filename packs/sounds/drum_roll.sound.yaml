about: A snare roll, and a cymbal.
words: [drum roll, drumroll, redoble]
near: [drum]
room: 0.25
parts:
  - {instrument: snare, times: 48, every: 0.038, scatter: 0.006, vary: 0.5, fade: [0.3, 0.5, 1],
     gain: -2}
  - {instrument: cymbal, at: 1.86, gain: -2}
  - {instrument: kick, at: 1.86, gain: -3}
