name: Gasp
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: surprised
posture: any
poses:
  dip: {torso: -3, head: -4, sy: -0.03}
  start: {torso: 9, head: 4, dx: -12, sy: 0.035, tail: -24, left ear: -8, right ear: -8, brows: 1, right: [chest, 0.3, 0.14, open, 20], left: [side, 0.5, 0.1, open, 10]}
about:
  summary: Starts back with a hand at the open mouth.
  purpose: For sudden news, good or bad.
  try:
    - {text: Hold it longer., with: {hold: 2.2}}
  related: [flinch, cover_mouth]
