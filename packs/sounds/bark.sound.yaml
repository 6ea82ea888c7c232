about: A dog, twice.
words: [bark, woof, dog, ruff, arf, guau]
near: [puppy, yap]
room: 0.2
level: -24
parts:
  - {instrument: throat, pitch: 300, formants: [650, 1300], sweep: [0.7, 1.2, 0.7],
     glide: [-3, 4, -7], flutter: [150, 0.6], length: 0.14, at: [0, 0.32]}
  - {wave: noise, pitch: 800, q: 2, low: 2500, decay: 0.25, attack: 0.015, at: [0, 0.32],
     gain: -8}
