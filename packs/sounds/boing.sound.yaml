about: A spring.
words: [boing, spring, bounce, sproing, twang, trampoline]
near: [jump, hop, wobble]
level: -24
parts:
  - {wave: saw, pitch: 150, glide: [-3, 4, 6, 7], vibrato: [15, 2], formants: [600, 1300], q: 3,
     sweep: [0.7, 1.4, 1.5], decay: 1.1}
