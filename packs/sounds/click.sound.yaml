about: A switch, or a button.
words: [click, mouse click, switch, button, flick, lock]
near: [press, lever, toggle, plug]
level: -30
parts:
  - {wave: noise, pitch: 2600, partials: [1, 0.4], q: 5, decay: 0.025, attack: 0.0005,
     at: [0, 0.07], fade: [1, 0.6]}
