about: A steady piano and a light pulse for explaining things, in D major.
words: [corporate, inspiring, inspirational, uplifting, motivational, optimistic, hopeful,
  positive, professional, explainer, tutorial, modern, neutral]
near: [business, tech, news, training, documentary, educational, presentation, science, curious]
tempo: 104
chords: D Bm G A D Bm G A Em G D A Em G Asus A
cadence: A D
room: 0.35
echo: 1.4
parts:
  - instrument: piano
    pitch: A3
    notes: c - - c - - c -
    ending: c - - c - - c - | c - - - - - - -
    pan: -0.2
  - instrument: marimba
    pitch: G3
    notes: 8 5 10 5 8 5 12 5
    ending: 8 5 10 5 8 5 12 5 | 8 - - - . . . .
    gain: -4
    pan: 0.35
  - instrument: bass
    pitch: E2
    notes: 1 - - - - - 1 -
    ending: 1 - - - - - 1 - | 1 - - - - - - -
    gain: -3
  - instrument: kick
    notes: x . . .
    ending: x . . . x . . . | x . . . . . . .
    gain: -9
  - instrument: shaker
    notes: . . x x
    ending: . . x x . . x x | . . . . . . . .
    gain: -20
    pan: -0.4
