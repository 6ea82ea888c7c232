about: Horns over a march, in G major.
words: [adventure, adventurous, heroic, epic, triumphant, bold, brave, grand, majestic, royal,
  action, march, victorious]
near: [orchestral, cinematic, quest, battle, chase, medieval, pirate, superhero, western, anthem]
tempo: 112
chords: G G C D G Em F D Em C G D Em C Dsus D
cadence: D G
room: 0.45
echo: 1.6
parts:
  - instrument: strings
    pitch: G3
    attack: 0.02
    release: 0.1
    length: 0.16
    notes: c . c c c . c c
    ending: c . c c c . c c | c . . . . . . .
    gain: -3
    pan: [-0.4, 0.4]
  - instrument: bass
    pitch: E2
    notes: 1 - - - 5 - 1 -
    ending: 1 - - - 5 - 1 - | 1 - - - - - - -
    gain: -3
  - instrument: brass
    low: 1100
    notes: >-
      G4 - - D4 G4 - B4 - | D5 - - - - - B4 - | C5 - - B4 C5 - E5 - | D5 - - - - - . . |
      G4 - - D4 G4 - B4 - | E5 - - - B4 - G4 - | A4 - - G4 A4 - C5 - | A4 - - - - - . . |
      . . . . . . . . | . . . . . . . . | B3 - - - D4 - G4 - | F#4 - - - - - . . |
      G4 - - F#4 G4 - B4 - | C5 - - - G4 - E4 - | G4 - - - A4 - - - | F#4 - - - D4 - - .
    ending: D4 - F#4 - A4 - D5 - | G4+B4+D5 - - - - - . .
    pan: 0.15
  - instrument: snare
    step: 0.25
    notes: x . . . x . x x x . . . x . x .
    ending: x . . . x . x x x . x x x x x x | x . . . . . . . . . . . . . . .
    gain: -15
    pan: -0.2
