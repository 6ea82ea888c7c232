about: An owl.
words: [hoot, owl]
near: [coo, pigeon, dove, cuckoo]
level: -27
room: 0.4
echo: 1.2
parts:
  - {pitch: 390, partials: [1, 2], strengths: [1, 0.06], notes: x - . x . x - - -, step: 0.13,
     glide: [-1, 0.5, 0, -1], attack: 0.05, release: 0.08}
