about: Dun, dun, duuun.
words: [dun dun, dramatic sting, dramatic chord, suspense sting, shock sting, dramatic reveal]
room: 0.45
echo: 1.5
level: -22
parts:
  - {instrument: brass, notes: Eb3+Eb4 - . C3+C4 - . F#2+F#3+C4+F#4 - - - - - - - - -, step: 0.13}
  - {instrument: tom, notes: Eb2 . . C2 . . F#2, step: 0.13, length: 0.9, decay: 1, gain: -4}
