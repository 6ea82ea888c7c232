about: 'Ambience: crickets at night, or after a joke.'
words: [cricket, cricket chirp, awkward silence, grillos]
near: [night, cicada]
loop: 12
level: -42
room: 0.4
parts:
  - {instrument: air, pitch: 250, low: 800, gain: -12}
  - {pitch: 4300, notes: x x x, step: 0.034, length: 0.014, attack: 0.006, release: 0.01,
     times: 20, scatter: 0.04, pan: -0.5}
  - {pitch: 3850, notes: x x x x, step: 0.03, length: 0.012, attack: 0.006, release: 0.01,
     at: 0.2, times: 14, scatter: 0.08, pan: 0.6, gain: -6}
