about: A harp, soft strings and a flute, in F major.
words: [calm, gentle, soft, peaceful, quiet, relaxing, soothing, warm, tender, serene, slow,
  background, ambient, suave, tranquila]
near: [flute, piano, harp, acoustic, romantic, love, nature, pastoral, classical, heartwarming,
  meditation]
tempo: 72
chords: F Am Bb C F Dm Bb C Dm Bb Gm C
cadence: C7 F
room: 0.5
echo: 1.8
parts:
  - instrument: harp
    pitch: F2
    notes: 1 5 8 10 12 10 8 5
    length: 1.4
    ending: 1 5 8 10 12 10 8 5 | 1+5+8+10 . . . . . . .
    strum: 0.04
    pan: -0.25
  - instrument: strings
    pitch: A3
    step: 4
    notes: c
    ending: c | c
    low: 900
    gain: -7
    pan: [-0.5, 0.5]
  - instrument: flute
    step: 1
    notes: >-
      A4 - C5 - | E5 - - C5 | D5 - F5 D5 | C5 - - . |
      A4 - C5 F5 | F5 - E5 D5 | D5 - Bb4 - | G4 - - . |
      . . . . | . . . . | Bb4 - D5 - | C5 - G4 -
    ending: Bb4 - G4 - | F4 - - .
    gain: -3
    pan: 0.25
