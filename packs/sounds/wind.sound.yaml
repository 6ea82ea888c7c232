about: 'Ambience: gusts of wind.'
words: [wind, breeze, gust, wind howl, wind blow, wind whistle, gale, blizzard, viento]
near: [hurricane, tornado, desert, tumbleweed]
loop: 16
level: -41
parts:
  - {instrument: air, pitch: 320, q: 1.5, low: 1500, glide: [0, 5, 1, 8, 2, -2, 4, 0],
     flutter: [0.6, 0.6]}
  - {instrument: air, pitch: 650, q: 14, low: 1500, glide: [0, 4, 1, 6, 2, -1, 3, 0],
     flutter: [0.4, 0.9], gain: -7}
