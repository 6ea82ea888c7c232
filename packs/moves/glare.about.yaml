name: Glare
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: glare
posture: any
poses:
  draw: {torso: 3, head: 3}
  stare: {torso: -9, head: 1, left ear: 18, right ear: 18, brows: -0.6, right: [hip, 0.12, 0.14, fist, 0], left: [hip, 0.12, 0.14, fist, 0]}
  closer: {torso: -12, head: 3, left ear: 18, right ear: 18, brows: -0.6, right: [hip, 0.12, 0.14, fist, 0], left: [hip, 0.12, 0.14, fist, 0]}
about:
  summary: Lowers the head and stares, fists clenched.
  purpose: For anger that says nothing.
  try:
    - {text: Hold it longer., with: {hold: 2.5}}
  related: [raise_eyebrow, shake_fist]
