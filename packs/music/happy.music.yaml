about: A strummed ukulele and a marimba, in C major.
words: [happy, cheerful, cheery, upbeat, sunny, playful, fun, joyful, bright, lighthearted,
  bouncy, jolly, ukulele, alegre, feliz, upbeat ukulele]
near: [light, guitar, guitarra, banjo, folk, kids, children, summer, birthday, whistling, country]
tempo: 116
chords: C F C G C F G C Am F C G Am F G G7
cadence: G7 C
room: 0.25
echo: 1
parts:
  - instrument: ukulele
    pitch: C4
    notes: c - c c - c c c
    ending: c - c c - c c c | c - - - - - - -
    pan: -0.3
  - instrument: bass
    pitch: E2
    notes: 1 - - . 5 - - .
    ending: 1 - - . 5 - - . | 1 - - - - - - -
    gain: -3
  - instrument: marimba
    notes: >-
      E5 - G5 - E5 D5 C5 - | A4 - C5 - F5 - - - | E5 - G5 - E5 D5 C5 - | D5 - - - . . G4 - |
      E5 - G5 - E5 D5 C5 - | A4 - C5 - F5 - A5 - | G5 - - F5 D5 - B4 - | C5 - - - . . . . |
      E5 - - - C5 - - - | . . . . . . . . | E5 - - - G5 - - - | . . . . . . . . |
      C5 - E5 - A5 - - - | A5 - F5 - C5 - - - | B4 - D5 - G5 - - - | F5 - - - D5 - - -
    ending: G5 - F5 - D5 - B4 - | C5 - - - - - - -
    gain: -1
    pan: 0.3
  - instrument: shaker
    notes: x
    ending: x x x x x x x x | x . . . . . . .
    gain: -19
    pan: 0.4
