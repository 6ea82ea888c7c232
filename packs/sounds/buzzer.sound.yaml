about: The buzzer for a wrong answer.
words: [buzzer, buzz, wrong, wrong answer, error, incorrect, denied, bzzt]
near: [fail, mistake]
level: -24
parts:
  - {wave: saw, pitch: 117, partials: [1, 1.06], strengths: [1, 0.7], low: 1500, length: 0.6,
     attack: 0.008}
