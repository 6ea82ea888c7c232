about: Glass that shatters.
words: [shatter, glass break, glass smash, glass crash, window break, window smash, plate break,
  vase]
room: 0.25
level: -24
parts:
  - {wave: noise, pitch: 4000, low: 9000, decay: 0.35}
  - {instrument: metal, pitch: 3200, decay: 0.2, times: 26, every: 0.025, scatter: 0.1, vary: 7,
     fade: [1, 0.5, 0.15], pan: [-0.5, 0.4, 0]}
