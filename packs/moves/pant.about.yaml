name: Pant
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: worried
posture: any
poses:
  blow: {torso: -27, head: 14, dx: -16, crouch: 0.054, sy: -0.02, tail: 20, left ear: 16, right ear: 16, mouth: C, right: [chest, -0.04, 0.95, open, -30], left: [chest, -0.04, 0.95, open, -30]}
  suck: {torso: -22, head: 17, dx: -16, crouch: 0.054, sy: 0.015, tail: 20, left ear: 16, right ear: 16, mouth: D, right: [chest, -0.04, 0.95, open, -30], left: [chest, -0.04, 0.95, open, -30]}
about:
  summary: Doubled over and heaving for breath.
  purpose: For the end of a run.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [wipe_brow, sigh]
