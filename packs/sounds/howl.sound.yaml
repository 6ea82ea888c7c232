about: A wolf, or a ghost.
words: [howl, wolf]
near: [ghost, wail, coyote]
level: -27
room: 0.5
echo: 1.6
parts:
  - {pitch: 420, partials: [1, 2, 3], strengths: [1, 0.25, 0.06], glide: [-6, 2, 3, 3, 1, -3],
     vibrato: [5, 0.15], length: 1.8, attack: 0.25, release: 0.4}
