about: A sharp breath.
words: [gasp, inhale]
near: [breath, pant, sniff]
level: -29
parts:
  - {wave: noise, pitch: 1100, partials: [1, 1.5, 2.5], q: 5, low: 4000, glide: [-2, 2],
     swell: [0.2, 1, 0.7], length: 0.3, attack: 0.04, release: 0.05}
