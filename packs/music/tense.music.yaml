about: A low pulse, slow drums and held strings, in C minor.
words: [tense, tension, suspense, suspenseful, ominous, dark, scary, spooky, eerie, creepy,
  dramatic, sinister, menacing, mysterious, mystery, slow drums, horror]
near: [frightening, drums, thriller, danger, villain, urgent, serious, organ, haunted, countdown]
tempo: 88
chords: Cm Cm Ab G Cm Cm Db G Fm Cm Ab G
cadence: G Cm
room: 0.5
echo: 1.8
parts:
  - instrument: pizzicato
    pitch: F2
    notes: 1 1 1 1 1 1 8 1
    ending: 1 1 1 1 1 1 8 1 | 1 - - - . . . .
    gain: -1
  - instrument: strings
    pitch: G3
    step: 4
    notes: c
    ending: c | c
    attack: 0.15
    release: 0.2
    swell: [0.5, 1, 0.7]
    tremolo: [7, 0.25]
    gain: -1
    pan: [-0.5, 0.5]
  - instrument: tom
    pitch: F2
    notes: 1 - - - . . . 1
    decay: 1.1
    ending: 1 - - - 1 - 1 1 | 1 - - - . . . .
    gain: -3
  - instrument: celesta
    step: 2
    notes: >-
      . . | G5 Eb5 | . . | D5 B4 |
      . . | G5 C6 | Ab5 F5 | G5 - |
      . . | Eb5 - | . . | D5 -
    ending: D5 B4 | C5+Eb5+G5 -
    gain: -7
    pan: 0.3
