about: A deep hit that marks a moment.
words: [bass boom, bass drop, vine boom, impact, dramatic boom, bass hit]
room: 0.5
echo: 1.6
level: -22
parts:
  - {pitch: 58, partials: [1, 2, 3, 4.1], glide: [7, 0, -1, -2, -2, -2], decay: 1.6}
  - {wave: noise, pitch: 300, low: 900, decay: 0.7, gain: -2}
