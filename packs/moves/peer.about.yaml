name: Peer
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: sceptical
posture: any
poses:
  shade: {torso: -9, head: 10, gaze: [1, 0], left: [head, 0.75, -0.17, open, 50, over]}
  further: {torso: -17, head: 18, gaze: [1, 0], left: [head, 0.75, -0.17, open, 50, over], dx: 8, turn: 0.7}
about:
  summary: Shades the eyes, and searches the distance.
  purpose: For looking out for someone.
  try:
    - {text: Hold it longer., with: {hold: 2.1}}
  related: [look_around, listen]
