name: Knock
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  cock: {torso: -2, head: 3, left: [side, 0.52, -0.2, fist, 30]}
  rap: {torso: -4, head: 3, left: [side, 0.84, -0.14, fist, 0]}
about:
  summary: Raps with the knuckles.
  purpose: For a door.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [bang_table, listen]
