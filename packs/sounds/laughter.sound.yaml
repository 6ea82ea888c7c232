about: A few cartoon voices that laugh.
words: [laugh track, canned laughter, audience laugh, crowd laugh]
near: [laugh, laughter, giggle, chuckle, risas]
room: 0.5
level: -27
parts:
  - {instrument: throat, notes: D4 D4 C#4 C4 B3 A3, step: 0.19, length: 0.1, glide: [1, -2],
     times: 7, every: 0.09, scatter: 0.2, vary: 7, fade: [1, 0.5], pan: [-0.5, 0.1, 0.5, -0.2, 0]}
  - {wave: noise, pitch: 1100, q: 2, low: 3000, length: 1.7, attack: 0.1, swell: [1, 0.8, 0],
     tremolo: [5, 0.5], gain: -10}
