# Twenty actors, and a camera that never rests.
duration: 10
place: park
ground: 0.96
cast:
  a: {body: person, x: 0.06, y: 0.8, height: 400, facing: front, controller: {gravity: 0}}
  b: {body: dog, x: 0.154, y: 0.8, height: 210, facing: left, controller: {gravity: 0}}
  c: {body: monster, x: 0.248, y: 0.8, height: 320, facing: right, controller: {gravity: 0}}
  d: {body: kid, x: 0.342, y: 0.8, height: 310, facing: front, controller: {gravity: 0}}
  e: {body: cat, x: 0.436, y: 0.8, height: 170, facing: left, controller: {gravity: 0}}
  f: {body: person, x: 0.53, y: 0.8, height: 400, facing: right, controller: {gravity: 0}}
  g: {body: dog, x: 0.624, y: 0.8, height: 210, facing: front, controller: {gravity: 0}}
  h: {body: monster, x: 0.718, y: 0.8, height: 320, facing: left, controller: {gravity: 0}}
  i: {body: kid, x: 0.812, y: 0.8, height: 310, facing: right, controller: {gravity: 0}}
  j: {body: cat, x: 0.906, y: 0.8, height: 170, facing: front, controller: {gravity: 0}}
  k: {body: monster, x: 0.1, y: 0.96, height: 320, facing: left, controller: {gravity: 0}}
  l: {body: kid, x: 0.194, y: 0.96, height: 310, facing: right, controller: {gravity: 0}}
  m: {body: cat, x: 0.288, y: 0.96, height: 170, facing: front, controller: {gravity: 0}}
  n: {body: person, x: 0.382, y: 0.96, height: 400, facing: left, controller: {gravity: 0}}
  o: {body: dog, x: 0.476, y: 0.96, height: 210, facing: right, controller: {gravity: 0}}
  p: {body: monster, x: 0.57, y: 0.96, height: 320, facing: front, controller: {gravity: 0}}
  q: {body: kid, x: 0.664, y: 0.96, height: 310, facing: left, controller: {gravity: 0}}
  r: {body: cat, x: 0.758, y: 0.96, height: 170, facing: right, controller: {gravity: 0}}
  s: {body: person, x: 0.852, y: 0.96, height: 400, facing: front, controller: {gravity: 0}}
  t: {body: dog, x: 0.946, y: 0.96, height: 210, facing: left, controller: {gravity: 0}}
script:
  - {who: a, does: ./flail.move, speed: 0.8}
  - {who: b, does: ./flail.move, speed: 0.82}
  - {who: c, does: ./flail.move, speed: 0.84}
  - {who: d, does: ./flail.move, speed: 0.86}
  - {who: e, does: ./flail.move, speed: 0.88}
  - {who: f, does: ./flail.move, speed: 0.9}
  - {who: g, does: ./flail.move, speed: 0.92}
  - {who: h, does: ./flail.move, speed: 0.94}
  - {who: i, does: ./flail.move, speed: 0.96}
  - {who: j, does: ./flail.move, speed: 0.98}
  - {who: k, does: ./flail.move, speed: 1.0}
  - {who: l, does: ./flail.move, speed: 1.02}
  - {who: m, does: ./flail.move, speed: 1.04}
  - {who: n, does: ./flail.move, speed: 1.06}
  - {who: o, does: ./flail.move, speed: 1.08}
  - {who: p, does: ./flail.move, speed: 1.1}
  - {who: q, does: ./flail.move, speed: 1.12}
  - {who: r, does: ./flail.move, speed: 1.14}
  - {who: s, does: ./flail.move, speed: 1.16}
  - {who: t, does: ./flail.move, speed: 1.18}
  - {camera: {x: 0.4, y: 0.6, zoom: 1.25}, for: 4}
  - {camera: {x: 0.6, y: 0.6, zoom: 1.25}, for: 3}
  - {camera: {x: 0.5, y: 0.5, zoom: 1}, for: 3}
