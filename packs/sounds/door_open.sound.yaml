about: A latch, and a door that swings.
words: [door open, open door, latch, unlock]
near: [door, gate, drawer, lid, puerta]
level: -28
room: 0.2
echo: 0.35
parts:
  - {wave: noise, pitch: 1500, partials: [1, 2.1], q: 6, decay: 0.06, at: [0, 0.09], vary: 3}
  - {wave: noise, pitch: 300, low: 900, length: 0.4, swell: [0, 1, 0], at: 0.1, gain: -7}
