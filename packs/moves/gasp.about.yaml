name: Gasp
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: surprised
posture: any
poses:
  dip: {torso: -3, head: -4, sy: -0.03}
  start: {torso: 9, head: 4, dx: -12, sy: 0.035, tail: -24, left ear: -8, right ear: -8, brows: 1, right: [mouth, -0.12, 0.26, open, 10], left: [side, 0.44, 0.3, open, 30]}
about:
  summary: Starts back with a hand at the open mouth.
  purpose: For sudden news, good or bad.
  try:
    - {text: Hold it longer., with: {hold: 2.2}}
  related: [flinch, cover_mouth]
