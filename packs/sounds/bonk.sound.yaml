about: A cartoon knock on the head.
words: [bonk, boink, donk, conk, doink]
room: 0.15
parts:
  - {pitch: 420, partials: [1, 2.3, 3.9], glide: [5, 0, -2, -3], decay: 0.3}
