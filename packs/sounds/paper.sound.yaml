about: A page that is turned.
words: [paper, page, rustle, page turn, crumple, scribble]
near: [leaves, cloth, unwrap, envelope, write, sweep]
level: -31
parts:
  - {wave: noise, pitch: 2800, q: 0.8, low: 7000, glide: [-4, 3, -2], length: 0.5,
     swell: [0.2, 0.6, 1, 0.1], flutter: [70, 0.9], attack: 0.03}
