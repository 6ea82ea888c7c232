name: Hands up
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [surrender]
set: any
mood: worried
posture: any
poses:
  dip: {sy: -0.025}
  up: {torso: 6, head: -3, dx: -8, sy: 0.02, brows: 0.8, right: [side, 0.62, -0.44, open, 10], left: [side, 0.64, -0.48, open, 10]}
about:
  summary: Throws up both hands, palms out.
  purpose: For surrender, or "it wasn't me".
  try:
    - {text: Hold it longer., with: {hold: 2.5}}
  related: [halt, shrug]
