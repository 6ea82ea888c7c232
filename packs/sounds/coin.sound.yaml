about: A coin, as in a game.
words: [coin, point, score, collect, pickup]
near: [money, gold]
level: -25
parts:
  - {wave: square, low: 4000, notes: C6 G6 - - - - -, step: 0.07, decay: 0.7}
