place: meadow
cast:
  ada: {body: person, x: 0.36}
  rex: {body: dog, x: 0.62}
script:
  - together:
      - {who: ada, say: "Morning, Rex!", mood: happy}
      - {who: ada, does: wave_hello}
      - {who: rex, enter: right, for: 1.8}
  - {who: rex, jump: 5}
  - together:
      - {who: rex, say: Woof!, mood: happy}
      - {who: rex, does: wag}
