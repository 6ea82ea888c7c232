about: A cartoon blow.
words: [punch, pow, whack, wham, smack, slap, kick, thwack, bam]
near: [hit, fight, whip]
parts:
  - {pitch: 110, glide: [12, 0, -5], decay: 0.2}
  - {wave: noise, pitch: 1300, q: 0.7, low: 5000, glide: [0, -12], decay: 0.13}
