about: A frog.
words: [ribbit, frog, croak, toad]
level: -27
parts:
  - {wave: saw, notes: F2 . A2 -, step: 0.08, formants: [750, 1700], q: 9, tremolo: [42, 0.9],
     attack: 0.01, at: [0, 0.6]}
