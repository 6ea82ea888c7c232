about: Trumpets that announce someone.
words: [fanfare, trumpet, bugle, herald, trumpet blast]
near: [brass, victory, triumph]
room: 0.4
echo: 1.3
level: -22
parts:
  - {instrument: brass, notes: G4 . G4 G4 C5 - - . G4 . C5 . E5 - - - - - -, step: 0.11}
  - {instrument: brass, notes: E4 . E4 E4 G4 - - . E4 . G4 . C4+G4+C5 - - - - - -, step: 0.11,
     gain: -3}
