about: A puff of smoke.
words: [poof, puff, vanish, disappear]
near: [smoke, dust, blow, sigh]
level: -27
parts:
  - {wave: noise, pitch: 900, low: 2500, glide: [0, -16], decay: 0.55, attack: 0.02}
