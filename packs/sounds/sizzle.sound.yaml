about: A frying pan, or steam.
words: [fizzle, sizzle, fry, hiss, steam, fizz, spray, extinguisher]
near: [static, cook, snake, shower, espresso]
level: -29
parts:
  - {wave: noise, pitch: 5000, low: 9000, length: 1.5, attack: 0.08, release: 0.6,
     flutter: [60, 0.4]}
  - {wave: noise, pitch: 3500, q: 2, decay: 0.012, times: 60, every: 0.03, scatter: 0.1, vary: 7,
     gain: -7}
