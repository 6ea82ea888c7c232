about: A machine that starts.
words: [power up, power on, boot, start up, charge, switch on]
level: -26
parts:
  - {wave: saw, pitch: 110, glide: [0, 14, 24], low: 500, sweep: [1, 5], length: 0.9, attack: 0.2,
     release: 0.15, tremolo: [16, 0.3]}
