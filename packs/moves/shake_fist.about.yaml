name: Shake fist
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: angry
posture: any
poses:
  fist: {torso: -6, head: 9, left: [side, 0.54, -0.3, fist, 20]}
  jab: {torso: -8, head: 10, left: [side, 0.7, -0.26, fist, 0]}
about:
  summary: Shakes a fist in the air.
  purpose: For a threat, or a curse on the sky.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [glare, roar]
