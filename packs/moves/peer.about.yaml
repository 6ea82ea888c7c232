name: Peer
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: sceptical
posture: any
poses:
  shade: {torso: -9, head: 10, gaze: [1, 0], right: [head, 0.42, -0.19, open, 64]}
  further: {torso: -17, head: 18, gaze: [1, 0], right: [head, 0.42, -0.19, open, 64], dx: 8, turn: 0.7}
about:
  summary: Shades the eyes, and searches the distance.
  purpose: For looking out for someone.
  try:
    - {text: Hold it longer., with: {hold: 2.1}}
  related: [look_around, listen]
