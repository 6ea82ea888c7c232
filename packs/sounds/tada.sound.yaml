about: Two bright chords.
words: [tada, ta da, ta dah, reveal, voila]
room: 0.35
echo: 1.1
level: -22
parts:
  - {instrument: brass, notes: G4+B4+D5 . C4+G4+C5+E5 - - - - - - -, step: 0.08}
  - {instrument: cymbal, at: 0.16, gain: -12}
