name: Write
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [scribble]
set: any
posture: any
poses:
  start: {torso: -4, head: -14, gaze: [0.5, 1], right: [chest, 0.6, 0.36, grip, -10], left: [chest, 0.46, 0.5, open, -10]}
  stroke: {torso: -4, head: -14, gaze: [0.5, 1], right: [chest, 0.74, 0.42, grip, -26], left: [chest, 0.46, 0.5, open, -10]}
about:
  summary: Scribbles on a pad held in the other hand.
  purpose: For taking notes.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [type, think]
