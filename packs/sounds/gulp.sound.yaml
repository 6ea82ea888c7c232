about: A nervous swallow.
words: [gulp, swallow]
near: [drink, sip, hiccup, burp]
level: -27
parts:
  - {pitch: 190, partials: [1, 2], glide: [6, -4, 0, 11], swell: [1, 0.3, 1, 0.5], length: 0.2,
     attack: 0.01}
