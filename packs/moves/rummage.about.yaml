name: Rummage
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: concerned
posture: any
poses:
  one: {torso: -24, head: -6, dx: -12, crouch: 0.08, gaze: [0.5, 1], tail: -16, right: [chest, 0.5, 0.8, relaxed, -20], left: [chest, 0.44, 0.44, relaxed, -40]}
  other: {torso: -27, head: -6, dx: -12, crouch: 0.08, gaze: [0.5, 1], tail: -16, right: [chest, 0.5, 0.44, relaxed, -40], left: [chest, 0.44, 0.8, relaxed, -20], turn: 0.4}
about:
  summary: Bends over, and digs about with both hands.
  purpose: For a bag, a box or a drawer.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [dig, look_around]
