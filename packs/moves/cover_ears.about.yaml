name: Cover ears
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: worried
posture: any
poses:
  dip: {torso: 3, brows: 1}
  clamp: {torso: -5, head: -6, sy: -0.03, left ear: 26, right ear: 26, eyes: shut, right: [head, 1, 0.08, open, 20], left: [head, 1, 0.08, open, 20]}
about:
  summary: Clamps both hands over the ears.
  purpose: For a din.
  try:
    - {text: Hold it longer., with: {hold: 2.5}}
  related: [cover_eyes, wince]
