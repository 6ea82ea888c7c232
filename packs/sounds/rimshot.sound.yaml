about: Ba-dum-tss, after a joke.
words: [rimshot, rim shot, ba dum, badum, ba dum tss]
near: [joke, punchline]
room: 0.2
parts:
  - {instrument: tom, notes: G3 D3, step: 0.15, length: 0.3}
  - {instrument: snare, gain: -6}
  - {instrument: cymbal, at: 0.45, decay: 1, gain: -3}
