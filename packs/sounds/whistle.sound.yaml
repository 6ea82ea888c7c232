about: A referee's whistle.
words: [referee, whistle blow, coach whistle, train whistle]
near: [kettle]
level: -26
room: 0.2
parts:
  - {pitch: 2500, vibrato: [38, 0.7], tremolo: [38, 0.5], length: 0.6, attack: 0.02}
  - {wave: noise, pitch: 2500, q: 6, length: 0.6, attack: 0.02, gain: -12}
