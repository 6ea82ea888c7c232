about: A door that is slammed.
words: [slam, door slam, door bang, slam shut, portazo]
room: 0.4
level: -22
parts:
  - {instrument: wood, pitch: 80, decay: 0.35}
  - {wave: noise, pitch: 450, q: 0.6, low: 3000, decay: 0.22}
  - {wave: noise, pitch: 1900, q: 6, decay: 0.06, at: [0.02, 0.08], gain: -12}
