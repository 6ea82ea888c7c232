about: Something heavy and soft that lands.
words: [thud, thump, bump, clunk, thunk, plonk, stomp, whump, flop, plaf, pum]
near: [fall, drop, land, collapse, trip]
room: 0.15
echo: 0.3
level: -24
parts:
  - {pitch: 75, partials: [1, 2.2], glide: [9, 0, -2, -3], decay: 0.3}
  - {wave: noise, pitch: 260, low: 900, decay: 0.16, gain: -1}
