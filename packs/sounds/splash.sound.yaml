about: Something that falls in water.
words: [splash, sploosh, splosh, dive, chapuzon]
near: [puddle, water, spill, swim]
room: 0.2
parts:
  - {wave: noise, pitch: 1600, q: 0.6, low: 6000, decay: 1.1, attack: 0.02, flutter: [40, 0.6]}
  - {pitch: 160, glide: [0, 12], decay: 0.2, gain: -4}
  - {instrument: bubble, pitch: 900, at: 0.1, times: 22, every: 0.03, scatter: 0.1, vary: 10,
     fade: [1, 0.2], pan: [-0.4, 0.4], gain: -6}
