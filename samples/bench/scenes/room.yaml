# The actors of office.yaml, standing in the room that the first release has too.
duration: 10
place: room
cast:
  a: {body: person, x: 0.14}
  b: {body: kid, x: 0.86}
  c: {body: monster, x: 0.63}
  d: {body: dog, x: 0.5, facing: right}
script:
  - {who: a, does: ./flail.move, speed: 0.8}
  - {who: b, does: ./flail.move, speed: 0.9}
  - {who: c, does: ./flail.move, speed: 1.0}
  - {who: d, does: ./flail.move, speed: 1.1}
