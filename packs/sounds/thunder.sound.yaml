about: A clap of thunder that rolls away.
words: [thunder, thunderclap, thunder rumble, thunder crash, lightning, trueno]
near: [storm]
room: 0.5
echo: 1.8
level: -22
parts:
  - {wave: noise, pitch: 900, q: 0.5, low: 3500, glide: [0, -18], decay: 1.2, attack: 0.01,
     flutter: [35, 0.8], gain: -2}
  - {wave: noise, pitch: 110, q: 0.7, low: 450, length: 3.5, attack: 0.15,
     swell: [1, 0.6, 0.8, 0.3, 0], flutter: [9, 0.8], at: [0.05, 0.15], pan: [-0.6, 0.6]}
