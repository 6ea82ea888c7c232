about: A keyboard.
words: [typing, keyboard, typewriter, keystroke, keys clack, keyboard click]
level: -29
room: 0.1
parts:
  - {wave: noise, pitch: 2000, partials: [1, 0.25], strengths: [1, 1], q: 4, decay: 0.04,
     attack: 0.0005, times: 20, every: 0.105, scatter: 0.08, vary: 3}
