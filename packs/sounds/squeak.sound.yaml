about: A rubber toy, or a mouse.
words: [squeak, mouse squeak, rubber duck, squeal]
near: [mouse, rat, hamster]
level: -26
parts:
  - {pitch: 1700, partials: [1, 2, 3], strengths: [1, 0.3, 0.1], glide: [0, 5, 6, 3],
     length: 0.13, attack: 0.02, at: [0, 0.22], vary: 1}
