about: A pan, or a pipe.
words: [clang, clank, metal, pan, anvil, sword]
near: [pot, armour, armor, chain]
room: 0.25
parts:
  - {instrument: metal, pitch: 430, decay: 1.1}
  - {wave: noise, pitch: 3000, decay: 0.04, gain: -12}
