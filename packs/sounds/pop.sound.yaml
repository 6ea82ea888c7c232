about: A cork, or a bubble.
words: [pop, cork, bubble pop, balloon pop, appear, bloop]
near: [confetti, balloon, burst]
level: -26
parts:
  - {pitch: 380, glide: [0, 14, 19], decay: 0.11}
  - {wave: noise, pitch: 1500, decay: 0.015, gain: -14}
