about: An alarm clock's quick beeps.
words: [alarm, alarm clock, smoke alarm, alarm beep, alarm ring, alarm blare, detector, alarma, fire alarm, car alarm]
near: [warning]
level: -25
parts:
  - {pitch: 1760, partials: [1, 3], strengths: [1, 0.1], length: 0.07, release: 0.008,
     attack: 0.004, at: [0, 0.85, 1.7], times: 4, every: 0.125}
