about: A magic shimmer.
words: [twinkly, ting, sparkle, magic, twinkle, shimmer, glitter, spell, wand, fairy, glow, gleam]
near: [shine, dream, star, transform, flashback]
room: 0.5
echo: 1.4
level: -25
parts:
  - {instrument: celesta, notes: C6 D6 E6 G6 A6 C7 D7 E7 G7, step: 0.055, length: 0.7,
     pan: [-0.4, 0.4]}
