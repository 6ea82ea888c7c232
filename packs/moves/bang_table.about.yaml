name: Bang table
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: angry
posture: any
poses:
  high: {torso: 6, head: 5, sy: 0.025, left: [side, 0.56, -0.36, fist, 20]}
  bang: {torso: -12, head: 4, sy: -0.03, mouth: C, left: [side, 0.72, 0.56, fist, -10]}
about:
  summary: Brings a fist down hard.
  purpose: For the end of patience.
  try:
    - {text: Go on for twice as long., with: {times: 2}}
  related: [stomp, knock]
