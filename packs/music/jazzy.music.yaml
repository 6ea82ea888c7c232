about: A walking bass, soft keys and vibes, in F major.
words: [jazz, jazzy, lounge, swing, smooth, cool, chill, mellow, lofi, lo fi, elevator music,
  hold music, muzak, laid back]
near: [cafe, coffee, bossa nova, saxophone, blues, groovy, cooking, noir, restaurant, radio]
tempo: 108
swing: 0.33
chords: Fmaj7 Dm7 Gm7 C7 Am7 D7 Gm7 C7 Bbmaj7 Am7 Gm7 C7
cadence: C7 F6
room: 0.3
echo: 1.1
parts:
  - instrument: bass
    pitch: E2
    notes: 1 - 3 - 5 - 3 -
    decay: 1.6
    ending: 1 - 3 - 5 - 1 - | 1 - - - - - - -
  - instrument: keys
    pitch: G3
    notes: c - - c - - . .
    ending: c - - c - - . . | c - - - - - - -
    gain: -1
    pan: -0.3
  - instrument: vibes
    notes: >-
      . . A4 C5 E5 - C5 - | D5 - - A4 - - . . | . . Bb4 D5 F5 - D5 - | E5 - - C5 - - . . |
      . . C5 E5 G5 - E5 - | F#5 - - D5 - - C5 - | Bb4 - D5 - F5 - - D5 | E5 - - - . . . . |
      . . . . . . . . | . . . G4 C5 - A4 - | . . . . . . . . | . . . A4 G4 - - -
    ending: G5 - E5 - Bb4 - G4 - | A4+F5 - - - - - - -
    gain: -2
    pan: 0.3
  - instrument: shaker
    decay: 0.2
    length: 0.2
    notes: x . x x
    ending: x . x x x . x x | x . . . . . . .
    gain: -18
    pan: 0.2
