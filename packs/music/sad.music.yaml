about: A slow piano and a violin, in A minor.
words: [sad, mournful, melancholy, sorrowful, sombre, somber, tragic, lonely, gloomy, wistful,
  emotional, bittersweet, triste]
near: [violin, cello, funeral, nostalgic, farewell, grief, blue]
tempo: 66
chords: Am F C G Dm Am F E Am Dm Esus E
cadence: E Am
room: 0.55
echo: 2
parts:
  - instrument: piano
    pitch: F2
    notes: 1 5 8 10 - 8 5 -
    length: 1.3
    ending: 1 5 8 10 - 8 5 - | 1+5+8+10 - - - - - - -
    strum: 0.04
    pan: -0.2
  - instrument: strings
    pitch: G3
    step: 4
    notes: c
    ending: c | c
    low: 800
    gain: -8
    pan: [-0.5, 0.5]
  - instrument: violin
    step: 1
    notes: >-
      E5 - - D5 | C5 - A4 - | G4 - C5 E5 | D5 - - . |
      F5 - - E5 | E5 - C5 - | A4 - C5 A4 | G#4 - - . |
      . . . . | . . A4 D5 | B4 - - - | G#4 - B4 -
    ending: B4 - G#4 - | A4 - - .
    gain: -2
    pan: 0.25
