name: Tilt head
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  wonder: {torso: -4, turn: -0.4, brows: 0.9, mouth: F, left ear: -12, right ear: 12}
about:
  summary: Tips the head to one side.
  purpose: For curiosity, or a question not understood.
  try:
    - {text: Hold it longer., with: {hold: 2.3}}
  related: [scratch_head, think]
