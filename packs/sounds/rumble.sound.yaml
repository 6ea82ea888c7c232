about: The ground, or a stomach.
words: [rumble, earthquake, stomach, tummy, stomach growl, grumble]
near: [shake, avalanche, roll]
level: -26
parts:
  - {wave: noise, pitch: 100, partials: [1, 2.6], q: 2, low: 600, length: 1.6, attack: 0.3, release: 0.6,
     flutter: [16, 0.8], glide: [0, 5, -2, 3]}
