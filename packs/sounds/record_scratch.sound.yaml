about: A record that is stopped by hand.
words: [record scratch, scratch, needle, vinyl]
level: -24
parts:
  - {wave: saw, pitch: 220, partials: [1, 1.34, 1.77], glide: [-8, 14, -12, 8, 19, -14],
     formants: [900, 2000], q: 2, sweep: [0.6, 1.6, 0.5, 1.2, 1.8, 0.4], length: 0.42,
     attack: 0.01}
  - {wave: noise, pitch: 1300, q: 3, low: 5000, glide: [-8, 14, -12, 8, 19, -14], length: 0.42,
     attack: 0.01, gain: -2}
