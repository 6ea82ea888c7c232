about: A twig, or fingers.
words: [snap, crack, finger snap]
near: [rip, tear]
room: 0.2
level: -26
parts:
  - {wave: noise, pitch: 2100, partials: [1, 0.45], q: 3, decay: 0.06, attack: 0.0005}
