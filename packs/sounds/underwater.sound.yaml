about: 'Ambience: deep water, with bubbles.'
words: [underwater, submarine, deep sea]
loop: 14
level: -41
room: 0.7
echo: 1.2
parts:
  - {instrument: air, pitch: 150, q: 1.5, low: 400, flutter: [1, 0.5]}
  - {instrument: bubble, pitch: 420, at: [1, 5.5, 10], times: 7, every: 0.1, scatter: 0.15,
     vary: 7, pan: [-0.4, 0.4], gain: -3}
