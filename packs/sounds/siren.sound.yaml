about: A siren that rises and falls.
words: [siren, police, ambulance, fire engine, fire truck, klaxon, red alert, sirena]
level: -25
room: 0.3
parts:
  - {pitch: 800, partials: [1, 2, 3], strengths: [1, 0.2, 0.15], vibrato: [0.75, 4], length: 2.4,
     attack: 0.3, release: 0.6}
