about: 'A till: a clatter and a bell.'
words: [cash register, register, till, ka ching, cha ching, kaching, cash]
near: [sale, pay, checkout]
room: 0.15
parts:
  - {wave: noise, pitch: 1800, q: 3, decay: 0.07, at: [0, 0.05, 0.11], vary: 4, gain: -7}
  - {instrument: bell, notes: C7+E7, length: 1.2, at: 0.18}
