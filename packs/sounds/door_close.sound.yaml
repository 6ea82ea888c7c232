about: A door that is shut gently.
words: [door close, door shut, shut]
near: [close]
level: -28
room: 0.2
echo: 0.35
parts:
  - {instrument: wood, pitch: 135, decay: 0.2}
  - {wave: noise, pitch: 1700, partials: [1, 1.9], q: 5, decay: 0.05, at: 0.04, gain: -6}
