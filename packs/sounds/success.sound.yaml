about: Four quick notes that say "right".
words: [success, correct, right answer, correct answer, win, level up, achievement, complete,
  approved]
room: 0.2
parts:
  - {instrument: marimba, notes: C5 E5 G5 C6, step: 0.085, length: 0.7}
  - {instrument: celesta, pitch: C6, at: 0.255, gain: -5}
