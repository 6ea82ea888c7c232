about: A car that revs and leaves.
words: [engine, vroom, rev, car, motorbike, motorcycle, truck, engine roars, car roars, van roars, bus roars, truck roars]
near: [bus, drive, tractor, train, plane, helicopter]
level: -25
parts:
  - {wave: saw, pitch: 45, partials: [1, 0.5, 2.02], glide: [0, 12, 5, 15, 19], low: 600,
     sweep: [1, 1.8, 1.2, 2, 1], flutter: [40, 0.4], length: 2, attack: 0.1, release: 0.6}
