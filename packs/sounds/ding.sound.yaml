about: A small bell, struck once.
words: [ding, bell, desk bell, service bell, ping, timer, microwave, elevator, campana, timbre]
near: [bicycle bell, triangle]
room: 0.15
parts:
  - {instrument: bell, pitch: A6, decay: 1.6}
