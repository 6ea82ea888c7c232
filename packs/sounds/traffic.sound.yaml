about: 'Ambience: cars that pass some way off.'
words: [traffic, street, city, road, cars pass]
loop: 18
level: -41
parts:
  - {instrument: air, pitch: 130, low: 600, flutter: [0.5, 0.3], gain: -3}
  - {wave: noise, pitch: 550, low: 1600, glide: [2, 2, -3], swell: [0, 0.3, 1, 0.3, 0], length: 5,
     times: 4, scatter: 2, vary: 3, pan: [-0.5, 0.5]}
