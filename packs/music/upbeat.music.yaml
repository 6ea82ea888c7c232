about: Bright synthesisers over a dance beat, in A major.
words: [upbeat, energetic, dance, party, pop, synth, electronic, jingle, intro, outro, theme,
  exciting, lively, fast, workout]
near: [synthwave, heavy metal, disco, techno, rock, funky, hip hop, beat, game, chiptune, montage, sport, commercial,
  podcast]
tempo: 122
chords: A E F#m D A E D E F#m D A E F#m D E E
cadence: E A
room: 0.25
echo: 0.9
parts:
  - instrument: keys
    pitch: A3
    notes: c - . c - . c -
    ending: c - . c - . c - | c - - - - - - -
    gain: -1
    pan: [-0.3, 0.3]
  - instrument: synth
    pitch: E2
    low: 500
    notes: 1 . 1 8 . 1 8 1
    ending: 1 . 1 8 . 1 8 1 | 1 - - - - - - -
    gain: -2
  - instrument: synth
    notes: >-
      C#5 - . E5 - . C#5 - | B4 - - - . . G#4 B4 | C#5 - . A4 - . F#4 - | A4 - - - . . . . |
      C#5 - . E5 - . A5 - | G#5 - - - E5 - - - | F#5 - . D5 - . A4 - | B4 - - - . . . . |
      . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
      A4 - . C#5 - . F#5 - | F#5 - . D5 - . A4 - | G#4 - . B4 - . E5 - | E5 - - - B4 - - -
    ending: B4 - . E5 - . G#5 - | A5 - - - - - - -
    gain: -3
    pan: 0.2
  - instrument: kick
    notes: x .
    ending: x . x . x . x . | x . . . . . . .
    gain: -5
  - instrument: snare
    notes: . . x .
    ending: . . x . . . x x | . . . . . . . .
    gain: -13
  - instrument: shaker
    notes: . x
    ending: . x . x . x . x | . . . . . . . .
    gain: -18
    pan: -0.4
