about: A small bell, struck once.
words: [bell, desk bell, service bell, ping, timer, microwave, elevator, campana, timbre]
near: [shop bell, bicycle bell, triangle]
room: 0.15
parts:
  - {instrument: bell, pitch: A6, decay: 1.6}
