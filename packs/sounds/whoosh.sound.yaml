about: Something that flies past.
words: [whoosh, woosh, swoosh, swish, swoop, zoom, swipe, transition]
near: [fly, throw, dash, flap, wing, rush, spin]
level: -25
parts:
  - {wave: noise, pitch: 500, q: 1.8, low: 4000, glide: [-6, 6, 17, 6, -4],
     swell: [0, 0.3, 1, 0.3, 0], length: 0.5}
