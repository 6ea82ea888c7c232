about: Two plain beeps.
words: [beep, bleep, blip, boop, scanner, monitor, pitido, microwave beep]
near: [reverse, forklift, scan, signal]
level: -25
parts:
  - {pitch: 1000, length: 0.13, attack: 0.005, release: 0.01, at: [0, 0.26]}
