name: Flap
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  up: {sy: -0.015, right: [side, 0.9, -0.42, open, -26], left: [side, 0.9, -0.42, open, -26]}
  down: {sy: 0.03, head: 4, right: [side, 0.6, 0.78, open, 30], left: [side, 0.6, 0.78, open, 30]}
about:
  summary: Beats the arms like wings.
  purpose: For a bird, or one who would like to be.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [fly, flail]
