name: Whistle
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  fro: {torso: 5, head: 9, mouth: F, brows: 0.8, gaze: [-0.6, -1], right: [hip, 0.04, 0, relaxed, -20], left: [hip, 0.04, 0, relaxed, -20]}
  to: {torso: -1, head: 9, mouth: F, brows: 0.8, gaze: [0.2, -1], right: [hip, 0.04, 0, relaxed, -20], left: [hip, 0.04, 0, relaxed, -20], dx: 6}
about:
  summary: Rocks to and fro with pursed lips, looking at the sky.
  purpose: For a tune, or for looking innocent.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [sway, look_around]
