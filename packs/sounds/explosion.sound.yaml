about: A cartoon explosion.
words: [explosion, explode, kaboom, boom, bang, blast, bomb, cannon, firework]
near: [gunshot, gun, erupt]
room: 0.3
echo: 1.2
level: -21
parts:
  - {wave: noise, pitch: 300, q: 0.5, low: 3500, sweep: [1, 0.2, 0.1], glide: [0, -18],
     decay: 2.2, flutter: [25, 0.4]}
  - {pitch: 55, glide: [12, 0, -3, -5], decay: 1, gain: -4}
