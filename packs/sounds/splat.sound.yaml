about: Something wet that hits.
words: [splat, squish, squelch, splatter, squash]
near: [mud, slime, pie]
level: -25
parts:
  - {wave: noise, pitch: 1500, q: 2.5, glide: [5, -10, -16], decay: 0.35, flutter: [90, 0.8]}
  - {pitch: 120, glide: [7, -5], decay: 0.13, gain: -4}
