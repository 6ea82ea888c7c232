about: 'Ambience: a fire that crackles.'
words: [fire, crackle, campfire, fireplace, flame, blaze, fuego]
near: [burn, torch]
loop: 10
level: -41
parts:
  - {instrument: air, pitch: 170, low: 900, flutter: [7, 0.5]}
  - {wave: noise, pitch: 2400, q: 1.5, low: 7000, decay: 0.014, attack: 0.0005, times: 80,
     scatter: 1, vary: 12, pan: [-0.3, 0.3, 0], gain: -3}
