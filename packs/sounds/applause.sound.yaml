about: A small audience that claps.
words: [applause, applaud, clapping, ovation, aplausos, crowd cheer]
near: [cheer, hooray, celebrate, audience]
room: 0.5
echo: 0.9
level: -25
parts:
  - {wave: noise, pitch: 1400, q: 2, low: 6000, decay: 0.05, attack: 0.0005, times: 330,
     every: 0.009, scatter: 0.25, vary: 8, fade: [0.6, 1, 1, 0.7, 0.1],
     pan: [-0.7, 0.2, 0.7, -0.3, 0]}
