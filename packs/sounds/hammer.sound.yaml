about: A hammer or a gavel, three times.
words: [hammer, gavel, mallet, chop, axe]
near: [construction, build, nail, chisel]
room: 0.3
parts:
  - {instrument: wood, pitch: 420, decay: 0.09, times: 3, every: 0.42}
  - {wave: noise, pitch: 2200, decay: 0.03, times: 3, every: 0.42, gain: -5}
