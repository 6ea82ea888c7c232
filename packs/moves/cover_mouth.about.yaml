name: Cover mouth
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: surprised
posture: any
poses:
  dip: {torso: -2, head: -3}
  oops: {torso: 5, head: -3, sy: 0.02, brows: 1, mouth: A, right: [mouth, 0, 0.03, open, 30]}
about:
  summary: A hand claps over the mouth.
  purpose: For a secret let slip.
  try:
    - {text: Hold it longer., with: {hold: 2.4}}
  related: [gasp, shush]
