about: A cow.
words: [moo, cow]
near: [cattle, bleat, baa, neigh, bray, groan, moan]
level: -25
parts:
  - {instrument: throat, pitch: 125, formants: [380, 800], sweep: [0.6, 1, 1.2, 0.8],
     glide: [-3, 1, 1, -3], length: 1.1, attack: 0.15, release: 0.2}
