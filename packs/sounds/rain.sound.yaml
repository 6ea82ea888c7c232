about: 'Ambience: steady rain.'
words: [rain, drizzle, downpour, raindrop, rain patter, rain fall, lluvia]
loop: 10
level: -38
parts:
  - {instrument: air, pitch: 2200, q: 0.5, low: 6000}
  - {wave: noise, pitch: 2600, q: 4, low: 7000, decay: 0.02, times: 450, scatter: 0.2, vary: 10,
     pan: [-0.8, 0.3, 0.8, -0.3], gain: -4}
