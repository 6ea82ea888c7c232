about: A machine thinking in bleeps.
words: [computer, robot, beep boop, processing, calculating, loading, glitch]
near: [data, digital, electronic, modem]
level: -26
parts:
  - {wave: square, pitch: 1000, low: 2800, length: 0.05, release: 0.01, times: 14, every: 0.075,
     vary: 9}
