about: Plucked strings on tiptoe and a clarinet, in D minor.
words: [sneaky, spy, mischievous, mischief, sly, stealth, heist, detective, quirky, comic, comedy,
  silly, funny, tiptoe, suspicious]
near: [pizzicato, clarinet, cartoon, goofy, circus, secret agent, caper, awkward]
tempo: 104
swing: 0.25
chords: Dm Dm Gm A7 Dm Dm Bb A7 Gm Dm Bb A7
cadence: A7 Dm
room: 0.3
echo: 1
parts:
  - instrument: pizzicato
    pitch: G2
    notes: 1 . 5 . 8 . 5 .
    ending: 1 . 5 . 8 . 5 . | 1 - - - . . . .
  - instrument: pizzicato
    pitch: A3
    notes: . . c . . . c .
    ending: . . c . . . c . | c - - - . . . .
    gain: -5
    pan: -0.35
  - instrument: clarinet
    notes: >-
      D4 . F4 . A4 . . G#4 | A4 . F4 . D4 . . . | G4 . Bb4 . D5 . . D5 | C#5 - - . A4 . . . |
      D4 . F4 . A4 . . G#4 | A4 . D5 . F5 . . . | F5 . D5 . Bb4 . . Bb4 | A4 - - . . . . . |
      . . . . . . . . | . . . E4 F4 . D4 . | . . . . . . . . | . . . F4 E4 . C#4 .
    ending: A4 . G4 . E4 . C#4 . | D4 - - . . . . .
    gain: -2
    pan: 0.3
  - instrument: shaker
    notes: . . x . . . x x
    ending: . . x . . . x x | . . . . . . . .
    gain: -20
