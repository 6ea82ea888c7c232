packs: [packs]
size: vertical
place: transparent
cast:
  ada: {body: kid, x: 0.2, height: 700, voice: none}
script:
  - {who: ada, walk: 0.6, for: 2}
  - {place: space, transition: fade}
  - wait: 1
