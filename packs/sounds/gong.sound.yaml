about: A gong that blooms and dies away.
words: [gong]
room: 0.3
parts:
  - {pitch: 110, partials: [1, 1.52, 2.03, 2.71, 3.36, 4.18, 5.43, 6.8],
     strengths: [1, 0.7, 0.8, 0.6, 0.5, 0.4, 0.3, 0.2], decay: 4, damping: 0.3, attack: 0.01,
     tremolo: [3, 0.2]}
  - {wave: noise, pitch: 900, partials: [1, 1.4, 2.1, 2.9], q: 25, decay: 3, attack: 0.4,
     gain: -9}
