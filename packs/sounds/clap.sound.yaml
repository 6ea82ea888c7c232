about: One clap of the hands.
words: [high five, single clap, one clap, hand clap]
room: 0.3
echo: 0.4
level: -28
parts:
  - {wave: noise, pitch: 1300, q: 2, low: 6000, decay: 0.07, attack: 0.0005, at: [0, 0.008]}
