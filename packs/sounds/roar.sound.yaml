about: A big animal.
words: [roar, growl, lion, dragon, dinosaur, snarl]
near: [monster, bear, tiger, beast]
room: 0.3
parts:
  - {instrument: throat, pitch: 80, formants: [450, 950], q: 3, sweep: [0.7, 1.3, 1.1, 0.6],
     glide: [-3, 4, 2, -6], flutter: [55, 0.8], vibrato: [31, 1.2], length: 1.2, attack: 0.1,
     release: 0.3}
  - {wave: noise, pitch: 600, low: 1800, swell: [0.2, 1, 0.7, 0], flutter: [40, 0.6], length: 1.4,
     attack: 0.1, gain: -4}
