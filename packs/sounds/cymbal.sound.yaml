about: A cymbal.
words: [cymbal, cymbal crash]
level: -26
parts:
  - {instrument: cymbal}
