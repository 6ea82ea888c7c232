name: Scratch head
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: thinking
posture: any
poses:
  scratch: {torso: 2, head: -5, right: [head, 0.95, -0.14, relaxed, 30]}
  higher: {torso: 2, head: -5, right: [head, 0.9, -0.24, relaxed, 50]}
about:
  summary: Scratches behind the ear, looking up for an answer.
  purpose: For puzzlement.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [think, tilt_head]
