name: Write
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [scribble]
set: any
posture: any
poses:
  start: {torso: -4, head: -14, gaze: [0.5, 1], right: [chest, 0.4, 0.4, grip, -10], left: [chest, 0.44, 0.52, open, -10]}
  stroke: {torso: -4, head: -14, gaze: [0.5, 1], right: [chest, 0.5, 0.44, grip, -26], left: [chest, 0.44, 0.52, open, -10]}
about:
  summary: Scribbles on a pad held in the other hand.
  purpose: For taking notes.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [type, think]
