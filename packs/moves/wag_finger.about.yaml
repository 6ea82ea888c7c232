name: Wag finger
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [scold]
set: any
mood: glare
posture: any
poses:
  wag: {torso: -7, head: 4, left: [side, 0.54, -0.08, point, 30]}
  tick: {torso: -8, head: 2, left: [side, 0.66, 0, point, -10]}
about:
  summary: Wags a finger.
  purpose: For a telling-off.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [shake_head, halt]
