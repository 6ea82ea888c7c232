about: A slow creak of wood.
words: [scrape, creak, door creak, creak open, hinge, floorboard]
level: -26
room: 0.25
parts:
  - {wave: saw, pitch: 45, glide: [0, 7, 5, 14, 18, 11], formants: [620, 1150, 1900], q: 14,
     length: 1.1, attack: 0.1, release: 0.1, flutter: [18, 0.5]}
