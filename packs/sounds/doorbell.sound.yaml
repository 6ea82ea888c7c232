about: Ding-dong.
words: [doorbell, door bell, ding dong, doorbell ring, door chime]
room: 0.2
parts:
  - {instrument: celesta, notes: E5 C5, step: 0.5, length: 1.8, decay: 2.2}
