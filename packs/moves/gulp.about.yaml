name: Gulp
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: worried
posture: any
poses:
  tuck: {torso: 2, head: -9, sy: -0.03, mouth: A, right: [mouth, -0.06, 0.3, grip, 20]}
  swallow: {torso: 4, head: 8, sy: 0.03, brows: 1, right: [mouth, 0.04, 0.32, grip, 10]}
about:
  summary: Swallows hard, with a finger in the collar.
  purpose: For one who has just understood the trouble they are in.
  try:
    - {text: Hold it longer., with: {hold: 1.9}}
  related: [wince, wipe_brow]
