about: A ticking clock.
words: [clock, tick, tick tock, countdown, stopwatch, timer tick, reloj]
level: -30
room: 0.2
parts:
  - {instrument: wood, notes: D6 A5, step: 0.5, decay: 0.04, times: 3, every: 1}
