# Artwork as editors save it: gradients, clips, group opacity and a blur.
duration: 10
place: ./hangar.svg
cast:
  a: {body: ./robot.svg, x: 0.14}
  b: {body: ./robot.svg, x: 0.38, height: 420}
  c: {body: ./robot.svg, x: 0.63, height: 600}
  d: {body: ./robot.svg, x: 0.86, height: 480}
script:
  - {who: a, does: ./flail.move, speed: 0.8}
  - {who: b, does: ./flail.move, speed: 0.9}
  - {who: c, does: ./flail.move, speed: 1}
  - {who: d, does: ./flail.move, speed: 1.1}
