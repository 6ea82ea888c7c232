about: 'Ambience: air conditioning, and typing far off.'
words: [office]
loop: 16
level: -45
room: 0.8
parts:
  - {instrument: air, pitch: 200, low: 1000}
  - {wave: noise, pitch: 1700, q: 4, low: 3000, decay: 0.04, at: [1, 6.2, 11.5], times: 14,
     every: 0.12, scatter: 0.1, vary: 3, pan: 0.5, gain: -6}
