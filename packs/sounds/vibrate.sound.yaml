about: A phone that buzzes on a table.
words: [vibrate, vibration, phone buzz, phone vibrate, cell buzz, pocket buzz]
level: -26
parts:
  - {wave: saw, pitch: 165, formants: [420], q: 1.5, low: 1100, length: 0.38, attack: 0.03, release: 0.05,
     glide: [-2, 0, 0, 0, 0], at: [0, 0.6]}
