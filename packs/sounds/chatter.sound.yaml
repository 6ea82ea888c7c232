about: 'Ambience: people who talk far off.'
words: [chatter, murmur, crowd, crosstalk, hubbub, cafe, restaurant]
near: [market, party, people, voices, whisper, mutter]
loop: 14
level: -41
room: 1.8
echo: 1
parts:
  - {instrument: throat, pitch: 125, formants: [480, 1200], sweep: [0.8, 1.3, 0.9, 1.2, 0.7],
     glide: [1, 2, -1, 0, -3], flutter: [9, 1], low: 1100, length: 0.7, attack: 0.1, release: 0.15,
     times: 70, scatter: 0.4, vary: 4, pan: [-0.7, 0.3, 0.7, -0.2]}
  - {instrument: throat, pitch: 215, formants: [560, 1500], sweep: [1.2, 0.8, 1.3, 0.7],
     glide: [0, 3, 0, -2], flutter: [10, 1], low: 1200, length: 0.55, attack: 0.1, release: 0.15,
     times: 70, scatter: 0.4, vary: 3, pan: [0.6, -0.4, -0.7, 0.1], gain: -2}
  - {instrument: air, pitch: 450, low: 1400, flutter: [5, 0.4], gain: -2}
