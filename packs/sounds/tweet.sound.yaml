about: A small bird.
words: [tweet, chirp, cheep, peep, bird chirp]
level: -28
room: 0.2
parts:
  - {pitch: 3100, glide: [-4, 4, 0], length: 0.07, attack: 0.01, release: 0.015,
     at: [0, 0.14, 0.5, 0.64, 0.78], vary: 1}
