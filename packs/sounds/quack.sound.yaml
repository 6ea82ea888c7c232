about: A duck.
words: [quack, duck]
near: [duckling, squawk, cluck, caw, chicken, crow, seagull]
level: -26
parts:
  - {instrument: throat, pitch: 240, formants: [1100, 2300], sweep: [0.7, 1.1, 0.9],
     glide: [1, 0, -4], length: 0.15, at: [0, 0.26]}
