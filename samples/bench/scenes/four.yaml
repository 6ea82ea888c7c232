# Four actors with every joint moving, and a still camera.
vars: {seconds: 10, place: meadow}
duration: ${seconds}
place: ${place}
cast:
  a: {body: person, x: 0.14}
  b: {body: dog, x: 0.38, facing: right}
  c: {body: monster, x: 0.63}
  d: {body: kid, x: 0.86, facing: left}
script:
  - {who: a, does: ./flail.move, speed: 0.8}
  - {who: b, does: ./flail.move, speed: 0.9}
  - {who: c, does: ./flail.move, speed: 1.0}
  - {who: d, does: ./flail.move, speed: 1.1}
