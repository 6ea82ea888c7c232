about: Something small that is set down.
words: [tap, set down, put down, clack]
level: -31
room: 0.1
echo: 0.3
parts:
  - {instrument: wood, pitch: 330, decay: 0.08}
  - {wave: noise, pitch: 1800, decay: 0.025, gain: -8}
