packs: [packs]
place: room
title: Tea time
cast:
  ada: {body: kid, x: 0.35, voice: none, colors: {shirt: tomato}}
  rex: {body: dog, x: 0.7, facing: left, voice: none}
props:
  cake: {x: 0.5}
  ball: {x: 0.12}
  balloon: {x: 0.9}
  bone: {x: 0.6, tilts: true}
script:
  - wait: 3
  - {who: ada, hold: balloon}
  - {who: rex, hold: bone}
  - wait: 1
  - together:
      - {who: ada, say: "Is that cake for me?", mood: surprised, for: 1.5}
      - {who: rex, say: Certainly not., mood: angry, for: 1.5}
  - {camera: {follow: ada, zoom: 2.4}, for: 1}
  - {who: ada, say: "Not even a crumb?", mood: sad, for: 1.5}
  - {place: space, transition: fade}
  - together:
      - {who: ada, does: wave_hello}
      - {caption: "Later, a long way off", stay: 2}
