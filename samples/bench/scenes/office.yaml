# A still shot of four actors, three of them seated behind furniture that hides their legs.
duration: 10
place: office
cast:
  a: {body: person, spot: chair_1}
  b: {body: kid, spot: chair_2}
  c: {body: monster, spot: chair_3}
  d: {body: dog, x: 0.5, facing: right}
script:
  - {who: a, does: ./flail.move, speed: 0.8}
  - {who: b, does: ./flail.move, speed: 0.9}
  - {who: c, does: ./flail.move, speed: 1.0}
  - {who: d, does: ./flail.move, speed: 1.1}
