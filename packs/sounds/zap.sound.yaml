about: A ray gun, or a spark.
words: [zap, laser, pew, spark, electric, ray gun, short circuit]
near: [shock, teleport, beam]
level: -25
parts:
  - {wave: saw, pitch: 2000, glide: [0, -20, -32], low: 4000, decay: 0.45, vibrato: [60, 1]}
