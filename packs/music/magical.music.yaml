about: A music box in waltz time, in E flat major.
words: [magical, whimsical, dreamy, enchanted, fairy tale, lullaby, wonder, bedtime, music box,
  twinkly, fantasy]
near: [waltz, christmas, winter, storybook, space, celestial, chimes, bells]
tempo: 96
beats: 3
chords: Eb Gm Ab Eb Cm Ab Fm Bb Eb Gm Ab Abm Eb Cm Fm Bb7
cadence: Bb7 Eb
room: 0.6
echo: 2
parts:
  - instrument: harp
    pitch: Ab2
    notes: 1 5 8 10 8 5
    length: 1.2
    ending: 1 5 8 10 8 5 | 1+5+8+10 . . . . .
    strum: 0.05
    gain: -1
    pan: -0.3
  - instrument: strings
    pitch: Bb3
    step: 3
    notes: c
    ending: c | c
    low: 900
    gain: -9
    pan: [-0.5, 0.5]
  - instrument: celesta
    step: 1
    notes: >-
      G5 - Bb5 | D6 - Bb5 | C6 - Eb6 | Bb5 - - |
      G5 - C6 | Eb6 - C6 | Ab5 G5 F5 | F5 - - |
      G5 - Bb5 | D6 - Bb5 | C6 - Eb6 | B5 - Ab5 |
      G5 - Bb5 | G5 - Eb5 | F5 - Ab5 | D5 - F5
    ending: Ab5 F5 D5 | Eb5+G5+Eb6 - -
    pan: 0.25
