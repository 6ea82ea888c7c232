about: A short tune that opens or closes a show.
words: [sting, stinger, outro sting, intro sting, short jingle, logo, ident]
room: 0.3
echo: 1.1
level: -22
parts:
  - {instrument: marimba, notes: G4 C5 E5 G5 . D5 G5 . C6, step: 0.14, length: 0.8}
  - {instrument: keys, notes: C3+E4+G4 - - - G2+D4+B4 - - - C3+E4+G4+C5 - - - - - - -, step: 0.14,
     gain: -3}
