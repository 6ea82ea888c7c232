about: A machine that dies.
words: [power down, power off, shut down, shutdown, power cut, blackout]
level: -26
parts:
  - {wave: saw, pitch: 440, glide: [0, -16, -32], low: 2200, sweep: [1, 0.15], length: 1.1,
     attack: 0.01, swell: [1, 0.8, 0.1]}
