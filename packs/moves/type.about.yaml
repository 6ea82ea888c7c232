name: Type
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  one: {torso: -5, head: -4, gaze: [0.8, 0.4], right: [chest, 0.8, 0.52, relaxed, -30], left: [chest, 0.5, 0.4, relaxed, -6]}
  other: {torso: -5, head: -4, gaze: [0.8, 0.4], right: [chest, 0.78, 0.4, relaxed, -6], left: [chest, 0.52, 0.52, relaxed, -30]}
about:
  summary: The hands patter on a keyboard.
  purpose: For work at a desk.
  try:
    - {text: Go on for twice as long., with: {times: 12}}
  related: [write, rummage]
