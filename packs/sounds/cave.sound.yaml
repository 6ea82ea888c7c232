about: 'Ambience: hollow air, and drips that echo.'
words: [cave, cavern, dungeon]
near: [tunnel, echo, cellar]
loop: 16
level: -44
room: 1.2
echo: 2.5
parts:
  - {instrument: air, pitch: 140, q: 4, low: 500, flutter: [0.4, 0.4]}
  - {instrument: bubble, pitch: 1200, times: 6, scatter: 2, vary: 5, pan: [-0.6, 0.5, 0],
     gain: -1}
