# One second a place, for a contact sheet.
size: 960x540
cast:
  a: {body: person, x: 0.17, facing: right}
  b: {body: kid, x: 0.4}
  c: {body: dog, x: 0.62, facing: left}
  d: {body: monster, x: 0.85}
script:
  - place: meadow
  - together:
      - {who: a, does: wave_hello, blend: 0}
      - {who: b, does: cheer, blend: 0}
      - {who: c, does: wag, blend: 0}
      - {who: d, does: hop, blend: 0}
    for: 1
  - place: park
  - together:
      - {who: a, does: think, blend: 0}
      - {who: b, does: point, blend: 0}
      - {who: c, does: sit, blend: 0}
      - {who: d, does: peck, blend: 0}
    for: 1
  - place: beach
  - together:
      - {who: a, does: groove, blend: 0}
      - {who: b, does: clap, blend: 0}
      - {who: c, does: laugh, blend: 0}
      - {who: d, does: cheer, blend: 0}
    for: 1
  - place: city
  - together:
      - {who: a, does: shrug, blend: 0}
      - {who: b, does: look_around, blend: 0}
      - {who: c, does: cower, blend: 0}
      - {who: d, does: nod, blend: 0}
    for: 1
  - place: room
  - together:
      - {who: a, does: bow, blend: 0}
      - {who: b, does: sit, blend: 0}
      - {who: c, does: sleep, blend: 0}
      - {who: d, does: slump, blend: 0}
    for: 1
  - place: space
  - together:
      - {who: a, does: laugh, blend: 0}
      - {who: b, does: cry, blend: 0}
      - {who: c, does: bow, blend: 0}
      - {who: d, does: cower, blend: 0}
    for: 1
