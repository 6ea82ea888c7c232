name: Hammer
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: determined
posture: any
poses:
  high: {torso: -3, head: -9, gaze: [0.7, 0.8], right: [chest, 0.7, -0.16, grip, 30], left: [chest, 0.56, 0.7, grip, 0]}
  hit: {torso: -8, head: -9, gaze: [0.7, 0.8], right: [chest, 0.84, 0.46, grip, -20], left: [chest, 0.56, 0.7, grip, 0]}
about:
  summary: Steadies a nail, and hits it.
  purpose: For building or mending.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [knock, bang_table]
