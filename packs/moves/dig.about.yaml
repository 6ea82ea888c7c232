name: Dig
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: determined
posture: standing
poses:
  poise: {torso: -8, head: -10, right: [chest, 0.1, 0.3, grip, 0], left: [chest, 0.44, 0.5, grip, 0]}
  drive: {torso: -30, head: 2, dx: -8, crouch: 0.14, right: [chest, 0.2, 0.66, grip, 0], left: [chest, 0.44, 0.88, grip, 0]}
  lever: {torso: -20, head: 2, dx: -16, crouch: 0.22, right: [chest, -0.04, 0.8, grip, 0], left: [chest, 0.5, 0.76, grip, 0]}
  toss: {torso: 5, head: 6, right: [chest, 0.3, 0.6, grip, 0], left: [chest, 0.74, 0.1, grip, 0]}
about:
  summary: Drives a spade in, levers it, and throws the earth.
  purpose: For a garden or a treasure.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [sweep, pull]
