about: An electric bell, ringing for two seconds.
words: [school bell, class bell, fire bell]
room: 0.25
level: -25
parts:
  - {instrument: bell, pitch: 1050, decay: 0.7, times: 40, every: 0.045}
